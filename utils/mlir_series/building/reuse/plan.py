"""The first step of every build: tell the launcher which units may be reused."""

import json
import time
from pathlib import Path

from ...line import Line
from ...patches import base
from ...system.git import Repo
from ...system.process import SeriesError, say, write_if_changed
from .. import toolchain
from . import baseline, proof
from .launcher import PLAN, STAMP, Plan

_TABLEGEN_SOURCES = (
    "mlir/include/mlir/TableGen/",
    "mlir/lib/Support/IndentedOstream.cpp",
    "mlir/lib/TableGen/",
    "mlir/lib/Tools/mlir-tblgen/",
    "mlir/tools/mlir-tblgen/",
)


def _describe(repo: Repo) -> str:
    """The base and the title of each commit above it, for people to read."""
    origin = f"LLVM {base.version_of(repo.path)}"
    if repo.subject("base") != origin:
        origin += f" at {repo('rev-parse', 'base')}"
    lines = [f"{origin}, with:", *repo.subjects()]
    if repo.changed_since("HEAD"):
        lines.append("edits that are in no patch")
    return "\n  ".join(lines) + "\n"


def write(line: Line, build: Path, tree: Path, archives: str, ar: str, assume_proved: bool) -> None:
    """Write the plan. Without `archives`, everything is compiled."""
    plan = Plan(
        tree=str(tree),
        archives=archives,
        ar=ar,
        ccache=toolchain.find(line).ccache,
        environment=toolchain.ccache_environment(),
        time=time.time(),
        changed=[],
        added=[],
        compile=[],
        baseline=None,
        suspects=None,
    )
    shared = {}
    if archives:
        changes, recorded = proof.Changes.of(Repo(tree)), proof.load(line)
        plan["changed"], shared = changes.files, changes.shared
        plan["added"] = Repo(tree).added_since("base")
        if edited := [name for name in changes.files if name.startswith(_TABLEGEN_SOURCES)]:
            raise SeriesError(
                f"{edited[0]} is part of mlir-tblgen, and this build runs stock's; "
                "build with --from-source"
            )
        if assume_proved and tree != line.tree:
            # `verify` builds a part of the series, on the word of the proof of all of it.
            plan["baseline"] = str(baseline.ensure(line))
            plan["suspects"] = recorded["compile"] if recorded else []
            shared = {}
        elif proof.covers(line, recorded, changes):
            plan["compile"] = recorded["compile"] if recorded and shared else []
        elif assume_proved:
            say("warning: trusting a missing or stale reuse proof; the binary may be wrong")
            plan["compile"] = recorded["compile"] if recorded else []
            shared = {"assumed": "proved"}
        else:
            say(
                "warning: the reuse proof is missing or stale, so each unit that a changed "
                f"header reaches is compiled; `utils/series prove{line.option}` renews it"
                if tree == line.tree
                else "the reuse proof is of the whole series, so each unit that a changed "
                "header reaches is compiled"
            )
            plan["baseline"] = str(baseline.ensure(line))
    # Objects reused on the proof's word depend on the stamp. It leaves out the edited .cpp
    # files, so that an edit to one rebuilds that one only.
    stamp = [archives, shared, plan["compile"], plan["baseline"], plan["suspects"]]
    write_if_changed(build / PLAN, json.dumps(plan).encode())
    write_if_changed(build / STAMP, json.dumps(stamp).encode())
    write_if_changed(build / "bin" / "mlir-opt.patches", _describe(Repo(tree)).encode())
