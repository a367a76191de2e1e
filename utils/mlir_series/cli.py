"""The command line of `utils/series`."""

import argparse
import os
import re
import sys
from pathlib import Path

from . import build, check, export, lint, plan, prove, testing, tree
from .layout import ROOT, TREE
from .process import SeriesError, say


def _add_directory(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build-dir",
        type=lambda text: Path(text).resolve(),
        default=ROOT / "build",
        metavar="DIR",
        help="where to build (default: build/)",
    )


def _build_options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    _add_directory(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--from-source", action="store_true", help="compile all of MLIR, with assertions"
    )
    mode.add_argument(
        "--assume-proved",
        action="store_true",
        help="trust a stale reuse proof while iterating; the binary may be wrong",
    )
    return parser


def _mode(args: argparse.Namespace) -> build.Mode:
    return build.Mode(args.from_source, args.assume_proved)


def _test(args: argparse.Namespace) -> None:
    if not testing.test(args.build_dir, _mode(args), args.selection):
        raise SeriesError("tests failed")


def _bench(args: argparse.Namespace) -> None:
    sys.path.append(str(ROOT))
    from bench.main import main as run_benchmarks

    try:
        pattern = re.compile(args.pattern)
    except re.error as error:
        raise SeriesError(f"{args.pattern} is no regular expression: {error}") from None
    build.build(args.build_dir, _mode(args), "mlir-opt")
    run_benchmarks(args.build_dir, pattern)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="utils/series", description="Build, test and maintain the MLIR patch series."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, summary: str, builds: bool = False) -> argparse.ArgumentParser:
        parents = [_build_options()] if builds else []
        return commands.add_parser(name, help=summary, description=summary, parents=parents)

    command("opt", "build mlir-opt and run it with all other arguments")

    sub = command("build", "build build/bin/mlir-opt", builds=True)
    sub.add_argument("targets", nargs="*", default=["mlir-opt"], help="other Ninja targets")
    sub.set_defaults(run=lambda a: build.build(a.build_dir, _mode(a), *a.targets))

    sub = command("test", "run check-mlir, the examples and the tooling's tests", builds=True)
    sub.add_argument("selection", nargs="?", help="a patch, or a regular expression for lit")
    sub.set_defaults(run=_test)

    sub = command("bench", "compare speed with C and with stock MLIR 19 and 22", builds=True)
    sub.add_argument("pattern", nargs="?", default="", help="a regular expression for the cases")
    sub.set_defaults(run=_bench)

    sub = command("lint", "run the linters", builds=True)
    sub.set_defaults(run=lambda a: lint.lint(a.build_dir, _mode(a)))

    sub = command("sync", f"create or update the work tree, {TREE.name}/")
    sub.set_defaults(run=lambda _: tree.sync())

    sub = command("export", "fold edits into their patches, and write patches/ and mlir/")
    sub.add_argument("--into", metavar="PATCH", help="the patch that takes all the edits")
    sub.set_defaults(run=lambda a: export.export(a.into))

    sub = command("check", "check that the patches apply and that mlir/ agrees with them")
    sub.set_defaults(run=lambda _: check.check())

    sub = command("prove", "renew the proof of which of Debian's objects can be reused")
    _add_directory(sub)
    sub.set_defaults(run=lambda a: prove.prove(a.build_dir))

    # CMake calls these two; having no summary keeps them out of --help.
    sub = commands.add_parser("cmake-settings")
    sub.add_argument("file", type=Path)
    sub.add_argument("--from-source", action="store_true")
    sub.set_defaults(run=lambda a: build.write_cmake_settings(a.file, a.from_source))

    sub = commands.add_parser("cmake-plan")
    sub.add_argument("build", type=Path)
    sub.add_argument("tree", type=Path)
    sub.add_argument("--archives", default="")
    sub.add_argument("--ar", default="ar")
    sub.add_argument("--assume-proved", action="store_true")
    sub.set_defaults(run=lambda a: plan.write(a.build, a.tree, a.archives, a.ar, a.assume_proved))
    return parser


def _opt(argv: list[str]) -> None:
    args, rest = _build_options().parse_known_args(argv)
    build.build(args.build_dir, _mode(args), "mlir-opt")
    tool = args.build_dir / "bin" / "mlir-opt"
    os.execv(tool, [tool, *rest])


def main() -> int:
    try:
        if sys.argv[1:2] == ["opt"]:
            _opt(sys.argv[2:])
        else:
            args = _parser().parse_args()
            args.run(args)
    except (SeriesError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted; running again resumes")
        return 130
    return 0
