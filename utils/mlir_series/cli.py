"""The command line of `utils/series`."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from . import (
    build,
    check,
    export,
    lint,
    patches,
    pick,
    plan,
    port,
    prove,
    rebase,
    testing,
    tree,
    verify,
)
from .fuzz import campaign
from .layout import REBASED, ROOT, TREE
from .process import SeriesError, say


def _add_directory(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build-dir",
        type=lambda text: Path(text).resolve(),
        metavar="DIR",
        help="where to build (default: build/, build-rebased/ or build-verify/)",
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
    mode.add_argument(
        "--rebased", action="store_true", help="build what `rebase` has left, from source"
    )
    return parser


def _directory(args: argparse.Namespace, default: str = "build") -> Path:
    chosen: Path | None = args.build_dir
    return chosen or ROOT / ("build-rebased" if getattr(args, "rebased", False) else default)


def _mode(args: argparse.Namespace) -> build.Mode:
    if args.rebased:
        return build.Mode(from_source=True, tree=rebase.finished().path)
    return build.Mode(args.from_source, args.assume_proved)


def _test(args: argparse.Namespace) -> None:
    if not testing.test(_directory(args), _mode(args), args.selection):
        raise SeriesError("tests failed")


def _bench(args: argparse.Namespace) -> None:
    sys.path.append(str(ROOT))
    from bench.main import main as run_benchmarks

    pattern = testing.compile_pattern(args.pattern)
    build.build(_directory(args), _mode(args), "mlir-opt")
    run_benchmarks(_directory(args), pattern, args.chart)


def _fuzz(args: argparse.Namespace) -> None:
    if args.tool is None:
        build.build(_directory(args), _mode(args), "mlir-opt")
    tool = args.tool or _directory(args) / "bin" / "mlir-opt"
    seeds = range(args.seed, args.seed + args.count)
    campaign.fuzz(tool, seeds, args.output or _directory(args) / "fuzz", args.stock_faults)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number, or is negative")
    return int(text)


def _add_fuzz_options(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("tool", nargs="?", type=Path, help="another mlir-opt to test")
    sub.add_argument("--seed", type=_count, default=0, help="of the first program (default: 0)")
    sub.add_argument("--count", type=_count, default=1000, help="of programs (default: 1000)")
    sub.add_argument(
        "--stock-faults",
        type=_count,
        default=3,
        metavar="N",
        help="how many faults that stock has too are shrunk and kept (default: 3)",
    )
    sub.add_argument(
        "--output", type=Path, metavar="DIR", help="for the reproducers (default: build/fuzz/)"
    )
    sub.set_defaults(run=_fuzz)


def _rebase(args: argparse.Namespace) -> None:
    if args.onto is None:
        args.step()
    elif not args.source:
        raise SeriesError("name an llvm-project checkout or URL, or set LLVM_PROJECT")
    elif args.report:
        rebase.report(args.source, args.onto)
    else:
        rebase.start(args.source, args.onto)


def _add_user_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    sub = command("list", "print the names of the patches, as a JSON array")
    sub.set_defaults(run=lambda _: print(json.dumps([p.stem for p in patches.listed()])))

    sub = command("pick", "commit a patch, and those it depends on, to a checkout's branch")
    sub.add_argument("patch")
    sub.add_argument("checkout", type=Path)
    sub.set_defaults(run=lambda a: pick.pick(patches.named(a.patch), a.checkout))

    sub = command("rebase", f"replay the series on another revision, in {REBASED.name}/")
    sub.add_argument(
        "source",
        nargs="?",
        default=os.environ.get("LLVM_PROJECT"),
        help="an llvm-project checkout, which is only read, or a URL (default: $LLVM_PROJECT)",
    )
    sub.add_argument("--report", action="store_true", help="only report, even past conflicts")
    steps = sub.add_mutually_exclusive_group(required=True)
    steps.add_argument("--onto", metavar="REF", help="the branch, tag or commit to start from")
    for flag, step, summary in (
        ("--continue", rebase.resume, "go on once a conflict is resolved and added"),
        ("--abort", rebase.abort, "give up a rebase that has stopped"),
        ("--export", rebase.export, "write the rebased series to patches/ and mlir/"),
    ):
        steps.add_argument(flag, dest="step", action="store_const", const=step, help=summary)
    sub.set_defaults(run=_rebase)

    sub = command("verify", "build and test each patch alone, and see its tests fail on stock")
    sub.add_argument("patches", nargs="*", help="the patches (default: all)")
    sub.add_argument("--from-source", action="store_true", help="reuse none of Debian's objects")
    _add_directory(sub)
    sub.set_defaults(
        run=lambda a: verify.verify(_chosen(a), _directory(a, "build-verify"), a.from_source)
    )

    sub = command("port", "try each patch's tests and new C++ files against LLVM 22")
    sub.add_argument("patches", nargs="*", help="the patches (default: all)")
    _add_directory(sub)
    sub.set_defaults(run=lambda a: port.port(_chosen(a), _directory(a)))


def _chosen(args: argparse.Namespace) -> list[Path]:
    return list(map(patches.named, args.patches)) or patches.listed()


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
    sub.set_defaults(run=lambda a: build.build(_directory(a), _mode(a), *a.targets))

    sub = command("test", "run check-mlir, the examples and the tooling's tests", builds=True)
    sub.add_argument("selection", nargs="?", help="a patch, or a regular expression for lit")
    sub.set_defaults(run=_test)

    sub = command("bench", "compare speed with C and with stock MLIR 19 and 22", builds=True)
    sub.add_argument("pattern", nargs="?", default="", help="a regular expression for the cases")
    sub.add_argument("--chart", type=Path, metavar="SVG", help="also draw the speed-ups")
    sub.set_defaults(run=_bench)

    _add_fuzz_options(command("fuzz", "run random programs through random pipelines", builds=True))

    sub = command("lint", "run the linters", builds=True)
    sub.set_defaults(run=lambda a: lint.lint(_directory(a), _mode(a)))

    sub = command("sync", f"create or update the work tree, {TREE.name}/")
    sub.set_defaults(run=lambda _: tree.sync())

    sub = command("export", "fold edits into their patches, and write patches/ and mlir/")
    sub.add_argument("--into", metavar="PATCH", help="the patch that takes all the edits")
    sub.set_defaults(run=lambda a: export.export(a.into))

    sub = command("check", "check that the patches apply and that mlir/ agrees with them")
    sub.set_defaults(run=lambda _: check.check())

    sub = command("prove", "renew the proof of which of Debian's objects can be reused")
    _add_directory(sub)
    sub.set_defaults(run=lambda a: prove.prove(_directory(a)))

    _add_user_commands(command)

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
    build.build(_directory(args), _mode(args), "mlir-opt")
    tool = _directory(args) / "bin" / "mlir-opt"
    os.execv(tool, [str(tool), *rest])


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
