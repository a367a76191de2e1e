"""The first step of every build: tell the launcher which units may be reused."""

import json
import shutil
import time
from pathlib import Path

from . import baseline, proof
from .git import Repo
from .launcher import PLAN, STAMP, Plan
from .layout import CACHE, ROOT
from .process import SeriesError, say, write_if_changed

# Code built with assertions needs what only an assertion build of these defines: a symbol
# from the first, and from the others the checks that upstream's unit tests expect.
_NEED_ASSERTIONS = [
    "mlir/lib/Dialect/Transform/IR/TransformDialect.cpp",
    "mlir/lib/IR/BuiltinAttributes.cpp",
    "mlir/lib/Interfaces/DataLayoutInterfaces.cpp",
    "mlir/test/lib/Dialect/Test/TestAttributes.cpp",
]

_TABLEGEN_SOURCES = (
    "mlir/include/mlir/TableGen/",
    "mlir/lib/Support/IndentedOstream.cpp",
    "mlir/lib/TableGen/",
    "mlir/lib/Tools/mlir-tblgen/",
    "mlir/tools/mlir-tblgen/",
)


def _ccache_environment() -> dict[str, str] | None:
    if not shutil.which("ccache"):
        return None
    # Paths relative to the checkout let another clone use the same objects.
    return {"CCACHE_DIR": str(CACHE / "objects"), "CCACHE_BASEDIR": str(ROOT)}


def write(build: Path, tree: Path, archives: str, ar: str, assume_proved: bool) -> None:
    """Write the plan. Without `archives`, everything is compiled."""
    plan = Plan(
        tree=str(tree),
        archives=archives,
        ar=ar,
        ccache=_ccache_environment(),
        time=time.time(),
        changed=[],
        compile=[*_NEED_ASSERTIONS],
        baseline=None,
    )
    shared = {}
    if archives:
        changes, recorded = proof.Changes.of(Repo(tree)), proof.load()
        plan["changed"], shared = changes.files, changes.shared
        if edited := [name for name in changes.files if name.startswith(_TABLEGEN_SOURCES)]:
            raise SeriesError(
                f"{edited[0]} is part of mlir-tblgen, and this build runs Debian's; "
                "build with --from-source"
            )
        if proof.covers(recorded, changes):
            plan["compile"] += recorded["compile"] if recorded and shared else []
        elif assume_proved:
            say("warning: trusting a missing or stale reuse proof; the binary may be wrong")
            plan["compile"] += recorded["compile"] if recorded else []
            shared = {"assumed": "proved"}
        else:
            say(
                "warning: the reuse proof is missing or stale, so each unit that a changed "
                "header reaches is compiled; `utils/series prove` renews it"
            )
            plan["baseline"] = str(baseline.ensure())
    # Objects reused on the proof's word depend on the stamp. It leaves out the edited .cpp
    # files, so that an edit to one rebuilds that one only.
    stamp = [archives, shared, plan["compile"], plan["baseline"]]
    write_if_changed(build / PLAN, json.dumps(plan).encode())
    write_if_changed(build / STAMP, json.dumps(stamp).encode())
    write_if_changed(build / "bin" / "mlir-opt.patches", Repo(tree).describe().encode())
