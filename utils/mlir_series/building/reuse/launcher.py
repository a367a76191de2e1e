"""The compiler launcher: take stock's object where the plan allows it, else compile.

CMake runs this module for every unit, with the arguments `BUILD_DIR COMPILER ARGS...`.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

from .unit import Twin, Unit, record_path

PLAN = "reuse/plan.json"
STAMP = "reuse/stamp"
_PREFIX = "CMakeFiles/series-prefix.dir/cmake_pch.hxx"


class Plan(TypedDict):
    tree: str
    archives: str
    ar: str
    ccache: str | None
    environment: dict[str, str]
    """For ccache."""
    time: float
    """When `changed` was read. A file that is newer may have been edited since."""
    changed: list[str]
    added: list[str]
    """Those of `changed` that the base does not have."""
    compile: list[str]
    baseline: str | None
    """Where to look each unit up, when no proof vouches for those outside `compile`."""
    suspects: list[str] | None
    """With `baseline`, the only units whose code a changed header is taken to change."""


def _write_depfile(unit: Unit, inputs: Iterable[str]) -> None:
    def escape(path: str) -> str:
        return path.replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$")

    rule = f"{escape(unit.object)}: {' '.join(map(escape, inputs))}\n"
    Path(unit.option("-MF")).write_text(rule)


def _edited_meanwhile(unit: Unit, paths: Iterable[str], plan: Plan) -> bool:
    """Whether a source was saved during this build, which Ninja would not notice next time."""
    sources = (unit.local(path) for path in paths if path.startswith("<tree>"))
    return any(os.path.getmtime(source) >= plan["time"] for source in sources)


def _is_unchanged(unit: Unit, plan: Plan) -> bool:
    """Whether the unit has the base's code. Tells Ninja which files that answer rests on."""
    if unit.name in plan["changed"] or unit.name in plan["compile"]:
        return False
    if _edited_meanwhile(unit, [unit.portable(unit.source)], plan):
        return False
    if plan["baseline"] is None:
        _write_depfile(unit, [unit.source, os.path.join(unit.build, STAMP)])
        return True
    baseline = Path(plan["baseline"])
    if not record_path(baseline, unit).exists():
        return False
    twin = Twin(baseline, unit)
    if not twin.same_flags():
        return False
    trusted = plan["suspects"] is not None and unit.name not in plan["suspects"]
    if trusted or (
        twin.same_files(plan["changed"]) and not _edited_meanwhile(unit, twin.includes, plan)
    ):
        _write_depfile(unit, map(unit.local, twin.includes))
        return True
    depfile = ["-MD", "-MT", unit.object, "-MF", unit.option("-MF")]
    return twin.same_code(None, *depfile)


def _reuse(unit: Unit, plan: Plan) -> bool:
    archive = unit.archive(plan["archives"]) if plan["archives"] else None
    if not archive or not _is_unchanged(unit, plan):
        return False
    member = subprocess.run(
        [plan["ar"], "p", archive, os.path.basename(unit.object)], capture_output=True, check=False
    )
    if member.returncode or not member.stdout:
        return False
    Path(unit.object).write_bytes(member.stdout)
    return True


def main(build: str, *command: str) -> int:
    plan: Plan = json.loads(Path(build, PLAN).read_bytes())
    unit = Unit(command, plan["tree"], build)
    try:
        if _reuse(unit, plan):
            return 0
    except subprocess.CalledProcessError as error:
        return error.returncode  # The preprocessor has printed the diagnostic.
    # Assertions in upstream's files would double the time of some passes. One such object is
    # enough, as the linker may take its copies of inline functions for the whole program.
    if plan["archives"] and unit.name not in plan["added"]:
        command += ("-DNDEBUG",)
        if "-DSERIES_TAKES_PREFIX" in command:  # See llvm/Precompile.cmake.
            command += ("-fpch-deps", "-include", os.path.join(build, _PREFIX))
            # With that option GCC crashes when it only preprocesses, so ccache must not ask it to.
            os.environ["CCACHE_DEPEND"] = "1"
    if plan["ccache"] is None:
        os.execvp(command[0], command)
    os.execve(plan["ccache"], [plan["ccache"], *command], {**plan["environment"], **os.environ})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
