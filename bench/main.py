"""Running the benchmarks and printing their table."""

import re
from pathlib import Path

from mlir_series import debian, toolchain
from mlir_series.process import SeriesError

from . import kernels, pad, scatter
from .native import Mlir


def _stock(name: str, prefix: Path) -> Mlir:
    runtime = next((prefix / "lib").glob("libmlir_c_runner_utils.so.*"))
    return Mlir(name, prefix / "bin" / "mlir-opt", prefix / "bin" / "mlir-translate", runtime)


def _builds(directory: Path) -> list[Mlir]:
    if not debian.available():
        raise SeriesError("the benchmarks compare with Debian's MLIR packages, and need apt")
    base = _stock("stock 19", toolchain.stock_base())
    ours = Mlir("ours", directory / "bin" / "mlir-opt", base.translate, base.runtime)
    return [ours, base, _stock("stock 22", toolchain.stock_peer())]


def main(directory: Path, pattern: re.Pattern[str]) -> None:
    """Print, as a Markdown table, the cases whose name matches."""
    cases = [
        case
        for case in (*scatter.cases(), *pad.cases())
        if pattern.search(f"{case.group}, {case.name}")
    ]
    if not cases:
        raise SeriesError(f"no benchmark matches {pattern.pattern}")
    tools = toolchain.find()
    builds = _builds(directory)
    columns = ["Work", "Size", "C, µs", *(f"{mlir.name} / C" for mlir in builds), "Target"]
    print(f"| {' | '.join(columns)} |\n|---|---|{'--:|' * (len(columns) - 2)}")
    for case in cases:
        seconds, ratios = kernels.measure(case, tools.tool("clang"), builds)
        missed = case.target is not None and ratios[0] > case.target
        cells = [case.group, case.name, f"{seconds * 1e6:.2f}", *(f"{r:.2f}" for r in ratios)]
        cells.append(f"{case.target or ''}{', missed' if missed else ''}")
        print(f"| {' | '.join(cells)} |", flush=True)
