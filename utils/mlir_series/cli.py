"""The command line of `utils/series`."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from . import line as lines
from .building import build as building
from .building.build import Build
from .building.reuse import plan, prove
from .checking import check, lint, port, testing, verify
from .checking.fuzz import campaign, grammar
from .patches import export, files, pick, rebase, status, tree
from .system.places import ROOT
from .system.process import SeriesError, compile_pattern, say

Args = argparse.Namespace
Parser = argparse.ArgumentParser
AddCommand = Callable[..., Parser]


def _names(text: str) -> list[str]:
    return [name for name in map(str.strip, text.split(",")) if name]


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number, or is negative")
    return int(text)


def _add_line(parser: Parser) -> None:
    # With no default here, a command does not undo an --llvm that stands before it.
    parser.add_argument(
        "--llvm", metavar="N", default=argparse.SUPPRESS, help="the line: 19 (the default) or 21"
    )


def _add_directory(parser: Parser) -> None:
    parser.add_argument(
        "--build-dir",
        type=lambda text: Path(text).resolve(),
        metavar="DIR",
        help="where to build (default: build/, build-21/, or one named after the mode)",
    )
    parser.set_defaults(from_source=False, assume_proved=False, rebased=False, only=[])


def _add_build_options(parser: Parser) -> None:
    _add_directory(parser)
    parser.add_argument(
        "--only",
        type=_names,
        action="extend",
        metavar="SUBJECT,…",
        help="build with these subjects or patches, as they are in patches/, and no others",
    )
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


def _build(args: Args, variant: str = "") -> Build:
    line = args.line
    if args.rebased and args.only:
        raise SeriesError("--only chooses from patches/, so it does not go with --rebased")
    if args.rebased:
        directory = args.build_dir or line.place("build", "rebased")
        return Build(line, directory, from_source=True, other_tree=rebase.finished(line).path)
    for name in args.only:
        files.named(line, name)
    directory = args.build_dir or line.place("build", "only" if args.only else variant)
    return Build(line, directory, args.from_source, args.assume_proved, args.only)


def _make_opt(build: Build, needs_tests: bool = True) -> Path:
    """Without `needs_tests`, spare the user test passes that would have to be compiled first."""
    tool = build.directory / "bin" / "mlir-opt"
    if build.line.conda and not (needs_tests or tool.exists() or build.other_tree):
        tool = tool.with_name("mlir-opt-lean")
    building.make(build, tool.name)
    return tool


def _opt(argv: list[str]) -> NoReturn:
    parser = Parser(prog="utils/series opt", add_help=False, allow_abbrev=False)
    _add_line(parser)
    _add_build_options(parser)
    args, rest = parser.parse_known_args(argv)
    args.line = lines.named(getattr(args, "llvm", None))
    tool = _make_opt(_build(args), any(w.startswith("-") and "test-" in w for w in rest))
    os.execv(tool, [str(tool), *rest])


def _make(args: Args) -> None:
    build = _build(args)
    default = "series-sdk" if build.line.conda and not build.builds_llvm else "mlir-opt"
    building.make(build, *(args.targets or [default]))


def _test(args: Args) -> None:
    if not testing.test(_build(args), args.selection):
        raise SeriesError("tests failed")


def _bench(args: Args) -> NoReturn:
    compile_pattern(args.pattern)
    build = _build(args)
    _make_opt(build)
    options = [args.line.name, build.tree, build.directory, args.pattern, args.chart or ""]
    path = os.pathsep.join(map(str, (ROOT, ROOT / "utils")))
    command = [sys.executable, "-m", "bench", *map(str, options)]
    os.execve(sys.executable, command, {**os.environ, "PYTHONPATH": path})


def _fuzz(args: Args) -> None:
    build = _build(args)
    seeds = range(args.seed, args.seed + args.count)
    output = args.output or build.directory / "fuzz"
    trial = campaign.make_trial(args.line, args.tool or _make_opt(build), args.subject)
    campaign.fuzz(trial, seeds, output, args.stock_faults, sample=args.changes)


def _rebase(args: Args) -> None:
    if args.onto is None:
        args.step(args.line)
    elif not args.source:
        raise SeriesError("name an llvm-project checkout or URL, or set LLVM_PROJECT")
    else:
        (rebase.report if args.report else rebase.start)(args.line, args.source, args.onto)


def _list(args: Args) -> None:
    names = [patch.name for patch in files.listed(args.line)]
    print(json.dumps(files.subjects(args.line) if args.subjects else names))


def _status(args: Args) -> None:
    for line in [args.line] if "llvm" in args else lines.every():
        status.show(line)


def _chosen(args: Args) -> list[str]:
    for name in args.patches:
        files.named(args.line, name)
    return list(args.patches) or files.subjects(args.line)


def _add_building_commands(command: AddCommand) -> None:
    command("opt", "build mlir-opt and run it with all other arguments", None)

    sub = command("build", "build mlir-opt and, on 21, the SDK", _make, builds=True)
    sub.add_argument("targets", nargs="*", help="other Ninja targets")

    summary = "renew the proof of which of stock's objects can be reused"
    _add_directory(command("prove", summary, lambda a: prove.prove(_build(a))))


def _add_checking_commands(command: AddCommand) -> None:
    summary = "run check-mlir, the examples and the tooling's tests"
    sub = command("test", summary, _test, builds=True)
    sub.add_argument(
        "selection", nargs="?", help="a subject, a patch, or a regular expression for lit"
    )

    sub = command("bench", "compare speed with C and with stock MLIR", _bench, builds=True)
    sub.add_argument("pattern", nargs="?", default="", help="a regular expression for the cases")
    sub.add_argument("--chart", type=Path, metavar="SVG", help="also draw the speed-ups")

    sub = command("fuzz", "run random programs through random pipelines", _fuzz, builds=True)
    sub.add_argument("tool", nargs="?", type=Path, help="another mlir-opt to test")
    sub.add_argument("--seed", type=_count, default=0, help="of the first program (default: 0)")
    sub.add_argument("--count", type=_count, default=1000, help="of programs (default: 1000)")
    sub.add_argument(
        "--subject", choices=list(grammar.SUBJECTS), help="only programs about this (from LLVM 21)"
    )
    sub.add_argument(
        "--changes",
        type=_count,
        default=0,
        metavar="N",
        help="count how often each pass changes the IR, in the first N programs",
    )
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

    command("lint", "run the linters", lambda a: lint.lint(_build(a)), builds=True)

    summary = "check that the patches apply and that mlir/ agrees with them"
    command("check", summary, lambda a: check.check(a.line))

    summary = "build and test each subject alone, and see its tests fail on stock"
    sub = command("verify", summary, lambda a: verify.verify(_build(a, "verify"), _chosen(a)))
    sub.add_argument("patches", nargs="*", help="subjects or patches (default: every subject)")
    _add_directory(sub)
    sub.add_argument("--from-source", action="store_true", help="reuse none of stock's objects")

    summary = "try each subject's tests and new C++ files against LLVM 22"
    sub = command("port", summary, lambda a: port.port(_build(a), _chosen(a)))
    sub.add_argument("patches", nargs="*", help="subjects or patches (default: every subject)")
    _add_directory(sub)


def _add_patch_commands(command: AddCommand) -> None:
    command("status", "show each line's patches, and any work that is not exported", _status)

    sub = command("list", "print the names of the patches, as a JSON array", _list)
    sub.add_argument("--subjects", action="store_true", help="those of the subjects instead")

    command("sync", "create or update the line's work tree", lambda a: tree.sync(a.line))

    summary = "fold edits into their patches, and write patches/ and mlir/"
    sub = command("export", summary, lambda a: export.export(a.line, a.into, a.subject))
    sub.add_argument("--into", metavar="PATCH", help="the patch that takes all the edits")
    sub.add_argument("--subject", metavar="NAME", help="on 21, the directory for new commits")

    summary = "commit a subject or a patch, and what it needs, to a checkout's branch"
    sub = command("pick", summary, lambda a: pick.pick(a.line, a.patch, a.checkout))
    sub.add_argument("patch", help="a subject or a patch")
    sub.add_argument("checkout", type=Path)

    sub = command("rebase", "replay the series on another revision, in a tree of its own", _rebase)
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
        ("--export", rebase.write, "write the rebased series to patches/ and mlir/"),
    ):
        steps.add_argument(flag, dest="step", action="store_const", const=step, help=summary)


def _add_cmake_commands(command: AddCommand) -> None:
    def settings(a: Args) -> None:
        other = Path(a.tree) if a.tree else None
        building.write_cmake_settings(Build(a.line, a.build, a.from_source, False, a.only, other))

    sub = command("cmake-settings", None, settings)
    sub.add_argument("build", type=Path)
    sub.add_argument("--from-source", action="store_true")
    sub.add_argument("--only", type=_names, default=[])
    sub.add_argument("--tree")

    def write_plan(a: Args) -> None:
        plan.write(a.line, a.build, a.tree, a.archives, a.ar, a.assume_proved)

    sub = command("cmake-plan", None, write_plan)
    sub.add_argument("build", type=Path)
    sub.add_argument("tree", type=Path)
    sub.add_argument("--archives", default="")
    sub.add_argument("--ar", default="ar")
    sub.add_argument("--assume-proved", action="store_true")


def _parser() -> Parser:
    parser = Parser(
        prog="utils/series", description="Build, test and maintain the MLIR patch series."
    )
    _add_line(parser)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, summary: str | None, run: object, builds: bool = False) -> Parser:
        """Having no summary keeps a command out of --help."""
        if summary:
            sub = commands.add_parser(name, help=summary, description=summary)
        else:
            sub = commands.add_parser(name)
        _add_line(sub)
        if builds:
            _add_build_options(sub)
        sub.set_defaults(run=run)
        return sub

    _add_building_commands(command)
    _add_checking_commands(command)
    _add_patch_commands(command)
    _add_cmake_commands(command)
    return parser


def _dispatch() -> None:
    argv = sys.argv[1:]
    first = argv[0] if argv else ""
    at = 2 if first == "--llvm" else 1 if first.startswith("--llvm=") else 0
    if argv[at : at + 1] == ["opt"]:
        _opt(argv[:at] + argv[at + 1 :])
    args = _parser().parse_args()
    args.line = lines.named(getattr(args, "llvm", None))
    args.run(args)


def main(command: Callable[[], None] = _dispatch) -> int:
    """Run `command`, and turn what stops it into a message and an exit status."""
    try:
        command()
    except (SeriesError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted; running again resumes")
        return 130
    return 0
