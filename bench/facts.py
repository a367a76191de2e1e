"""How many true facts the value bounds analysis proves about the same random programs."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from mlir_series.system.process import run

from .native import Mlir

NAME = "value bounds, facts"
COLUMNS = ("Programs", "Build", "Proved", "Wrong", "Crashes or invalid IR", "Not proved by ours")
CHECKER = "mlir/test/Interfaces/ValueBounds/random-programs.py"
_PROGRAMS = 1000


def rows(tree: Path, builds: Sequence[Mlir]) -> Iterator[list[str]]:
    # conda-forge builds MLIR without its test passes.
    builds = [mlir for mlir in builds if b"reify-value-bounds" in run(mlir.opt, "--help")]
    for title, options in (("all ops", []), ("ops that 19 models", ["--basic"])):
        ours = None
        for mlir in builds:
            arguments = [mlir.opt, "--seed=1", f"--count={_PROGRAMS}", "--json", *options]
            report = json.loads(run(sys.executable, tree / CHECKER, *map(str, arguments)))
            proved, totals = set(report["proved"]), report["totals"]
            ours = proved if ours is None else ours
            broken = sum(totals.get(key, 0) for key in ("crashes", "timeouts", "invalid"))
            counts = (len(proved), totals.get("wrong", 0), broken, len(proved - ours))
            yield [f"{_PROGRAMS}, {title}", mlir.name, *map(str, counts)]
