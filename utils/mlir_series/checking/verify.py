"""Showing that each subject stands alone, and that its tests need it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..building import stock
from ..building.build import Build, make
from ..building.reuse import proof
from ..patches import files, tree
from ..system.git import Repo
from ..system.process import SeriesError, print_table, say
from . import lit, testing


def _targets(build: Build, patches: Sequence[files.Patch]) -> list[str]:
    lists = {
        build.tree / Path(name).with_name("CMakeLists.txt")
        for patch in patches
        for name in patch.files
        if name.startswith("mlir/unittests/")
    }
    tests = {t for path in lists for t in re.findall(r"add_mlir_unittest\((\w+)", path.read_text())}
    tools = ["mlir-opt", build.line.runner]
    if any(b"mlir-translate" in patch.content for patch in patches):
        tools.append("mlir-translate")
    return [*tools, "mlir_c_runner_utils", "mlir_runner_utils", *tests]


def _needs_test_passes(build: Build, test: str) -> bool:
    """Whether conda-forge's stock, which lacks them, would fail `test` for that alone."""
    text = (build.tree / "mlir/test" / test).read_text()
    return bool(re.search(r"\btest[-.](?!convergence|analysis-only)[a-z]", text))


def _verify_one(build: Build, name: str) -> tuple[list[str], list[str]]:
    """Return the row of the table for a subject or a patch, and what is wrong with it."""
    say(f"verifying {name}")
    line, patches = build.line, files.named(build.line, name)
    pattern = testing.filter_for(line, name)
    needs = ", ".join(p.name for p in files.with_dependencies(line, patches) if p not in patches)
    make(build)
    try:
        make(build, *_targets(build, patches))
    except SeriesError:
        return [name, needs, "no", "", ""], [f"{name} does not build alone"]

    ours = lit.run_tests(build, pattern)
    problems = [f"{name} alone fails {test}" for test in ours if not ours[test]]
    theirs = lit.run_on_stock(build, stock.of(line), pattern)
    left_out = {test for test in theirs if line.conda and _needs_test_passes(build, test)}
    theirs = {test: theirs[test] for test in theirs if test not in left_out}
    if left_out and not theirs:
        say(f"note: stock mlir-opt lacks the test passes that the tests of {name} need")
    elif all(theirs.values()) and not all("NFC" in patch.title for patch in patches):
        problems.append(f"no test of {name} fails on stock mlir-opt")
    for test in theirs:
        if theirs[test] and any(f"mlir/test/{test}" in patch.added_files for patch in patches):
            say(f"note: stock mlir-opt passes {test}")
    passed = f"{sum(ours.values())} of {len(ours)}"
    failed = f"{len(theirs) - sum(theirs.values())} of {len(theirs)}"
    return [name, needs, "yes", passed, failed], problems


def verify(build: Build, names: Sequence[str]) -> None:
    line = build.line
    testing.require_plain_paths(build.directory)
    tree.sync(line)
    if not build.from_source and not proof.is_current(line, Repo(line.tree)):
        command = f"utils/series prove{line.option}"
        raise SeriesError(f"the reuse proof is stale; run `{command}`, or --from-source")
    build = replace(build, assume_proved=not build.from_source)
    results = [_verify_one(replace(build, only=[name]), name) for name in names]
    columns = ["Patch", "Applied with", "Builds", "Tests that pass", "Lit tests that stock fails"]
    print_table(columns, (row for row, _ in results), figures=2)
    if problems := [problem for _, found in results for problem in found]:
        raise SeriesError("\n  ".join(["not every patch stands alone:", *problems]))
