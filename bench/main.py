"""Running the benchmarks and printing their table."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from types import ModuleType

from mlir_series.building import stock, toolchain
from mlir_series.line import Line
from mlir_series.patches import files
from mlir_series.system import debian
from mlir_series.system.process import SeriesError, print_table

from . import (
    bounds,
    chart,
    compile_time,
    copies,
    execute_region,
    facts,
    gather,
    init_ops,
    kernels,
    objects,
    pad,
    passes,
    scatter,
    state,
    tables,
    value_bounds,
)
from .native import Mlir

_PEER = "stock 22"

Speedups = defaultdict[str, list[float]]
"""For each group of cases, the peer's times as multiples of ours, where it has one."""


def _stock(name: str, prefix: Path) -> Mlir:
    tools = prefix / "bin"
    return Mlir(name, tools / "mlir-opt", tools / "mlir-translate", stock.runtime(prefix))


def _builds(line: Line, directory: Path) -> list[Mlir]:
    peer = _stock(_PEER, stock.peer())
    debian.install(["time"])
    base = _stock(f"stock {line.name}", stock.of(line))
    return [
        Mlir("ours", directory / "bin/mlir-opt", base.translate, base.runtime, True),
        base,
        peer,
    ]


def _print_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print_table(columns, rows, figures=len(columns) - 2)


def _kernel_row(
    case: kernels.Case, clang: Path, builds: Sequence[Mlir], speedups: Speedups
) -> list[str]:
    seconds, ratios = kernels.measure(case, clang, builds)
    if _PEER in ratios:
        speedups[case.group].append(ratios[_PEER] / ratios["ours"])
    target = f"{case.target}{', missed' if ratios['ours'] > case.target else ''}"
    cells = [f"{ratios[m.name]:.2f}" if m.name in ratios else "not run" for m in builds]
    return [case.group, case.name, f"{seconds * 1e6:.3f}", *cells, target]


def _object_row(
    case: objects.Case, clang: Path, builds: Sequence[Mlir], speedups: Speedups
) -> list[str]:
    (ours, size), *others = (objects.measure(case, clang, mlir) for mlir in builds)
    speedups[case.group].append(others[-1][0] / ours)
    ratios = [ours / seconds for seconds, _ in others]
    target = f"{case.target}{', missed' if max(ratios) > case.target else ''}"
    sizes = [f"{count / 1000:.0f}" for count in (size, others[0][1])]
    return [case.group, case.name, f"{ours:.2f}", *sizes, *(f"{r:.2f}" for r in ratios), target]


def _pass_row(case: passes.Case, builds: Sequence[Mlir], speedups: Speedups) -> list[str]:
    parsing, ours, *others = passes.measure(case, builds)
    if ours.fault:
        raise SeriesError(f"{case.group}, {case.name}: {ours.fault}")
    if not others[-1].fault:
        speedups[case.group].append(others[-1].seconds / ours.seconds)
    figures = [f"{x:.0f}" for x in (parsing.seconds * 1e3, ours.seconds * 1e3, ours.megabytes)]
    ratios = [other.fault or f"{other.seconds / ours.seconds:.1f}" for other in others]
    return [case.group, case.name, *figures, *ratios]


def _compile_time_row(case: passes.Case, builds: Sequence[Mlir]) -> list[str]:
    _, ours, base = passes.measure(case, builds[:2])
    if ours.fault:
        raise SeriesError(f"{case.group}, {case.name}: {ours.fault}")
    ratio = ours.seconds / base.seconds
    target = f"{compile_time.TARGET}{', missed' if ratio > compile_time.TARGET else ''}"
    cells = [base.fault, "none"] if base.fault else [f"{base.seconds * 1e3:.0f}", f"{ratio:.2f}"]
    return [case.group, case.name, f"{ours.seconds * 1e3:.0f}", *cells, target]


def main(
    line: Line, tree: Path, directory: Path, pattern: re.Pattern[str], chart_file: Path | None
) -> None:
    """Print, as Markdown tables, the cases whose name matches."""

    def matches(case: kernels.Case | objects.Case | passes.Case) -> bool:
        return bool(pattern.search(f"{case.group}, {case.name}"))

    def having(**modules: ModuleType) -> list[ModuleType]:
        """Those that measure a subject which the line has."""
        return [m for name, m in modules.items() if files.find(line, name.replace("_", "-"))]

    measured = having(
        tosa_scatter=scatter,
        pad_sides=pad,
        gather_scatter=gather,
        memref_init_ops=init_ops,
        in_place_state=state,
    )
    has_optimizations = bool(having(value_bounds=bounds)) and line.has_stacks
    measured += [bounds] * has_optimizations
    kernel_cases = [case for module in measured for case in module.cases() if matches(case)]
    table_cases = [c for m in having(in_place_state=tables) for c in m.cases(pattern.search)]
    object_cases = [c for m in having(memref_init_ops=init_ops) for c in m.object_cases()]
    object_cases += [c for m in having(strided_copy=copies) for c in m.cases()]
    object_cases = list(filter(matches, object_cases))
    measured = having(value_bounds=value_bounds, execute_region=execute_region)
    pass_cases = [case for module in measured for case in module.cases() if matches(case)]
    measured = having(value_bounds=compile_time)
    time_cases = [c for module in measured for c in module.cases(int(line.major)) if matches(c)]
    time_cases += filter(
        matches, (c for m in having(in_place_state=state) for c in m.compile_time_cases())
    )
    has_facts = pattern.search(facts.NAME) and having(value_bounds=facts)
    has_pass_time = has_optimizations and pattern.search(f"{bounds.NAME}, time")
    every = (kernel_cases, table_cases, object_cases, pass_cases, time_cases)
    if not any((*every, has_facts, has_pass_time)):
        raise SeriesError(f"no benchmark of the {line.name} line matches {pattern.pattern}")
    builds = _builds(line, directory)
    clang = toolchain.find(line).tool("clang")
    speedups: Speedups = defaultdict(list)
    against_stock = [f"{mlir.name} / ours" for mlir in builds[1:]]
    if kernel_cases or table_cases:
        cases = chain(kernel_cases, (make() for make in table_cases))
        _print_table(
            ["Work", "Size", "C, µs", *(f"{mlir.name} / C" for mlir in builds), "Target"],
            (_kernel_row(case, clang, builds, speedups) for case in cases),
        )
    if object_cases:
        _print_table(
            ["Work", "Size", "Ours, s", "Ours, kB", f"Stock {line.name}, kB"]
            + [*(f"Ours / {mlir.name}" for mlir in builds[1:]), "Target"],
            (_object_row(case, clang, builds, speedups) for case in object_cases),
        )
    if pass_cases:
        columns = ["Subject", "Work", "No pass, ms", "Ours, ms", "Ours, MB"]
        _print_table(
            [*columns, *against_stock],
            (_pass_row(case, builds, speedups) for case in pass_cases),
        )
    if time_cases:
        _print_table(
            [
                "Subject",
                "Work",
                "Ours, ms",
                f"Stock {line.name}, ms",
                f"Ours / stock {line.name}",
                "Target",
            ],
            (_compile_time_row(case, builds) for case in time_cases),
        )
    if has_pass_time:
        _print_table(bounds.TIME_COLUMNS, bounds.time_rows(builds[0]))
    if has_facts:
        _print_table(facts.COLUMNS, facts.rows(tree, builds))
    if chart_file and speedups:
        title = f"Times faster than {_PEER}; one dot per case that it finishes"
        chart_file.write_text(chart.draw(title, speedups), encoding="utf-8")
