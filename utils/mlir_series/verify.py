"""Showing that each patch stands alone, and that its tests need it."""

import re
from pathlib import Path

from . import base, build, lit, patches, proof, testing, toolchain, tree
from .git import Repo
from .process import SeriesError, create_once, print_table, say

_TOOLS = ("mlir-opt", "mlir-cpu-runner", "mlir_c_runner_utils", "mlir_runner_utils")


def _check_out(directory: Path, patch: Path) -> None:
    """Make `directory` the base with `patch`, touching only the files that differ."""

    def clone(target: Path) -> None:
        base.repository()("clone", "--quiet", ".", target)

    repo = Repo(create_once(directory, clone))
    with patches.applied(repo, patches.with_dependencies(patch)) as scratch:
        repo("reset", "--quiet", "--hard", repo.fetch_head(scratch))


def _unit_test_targets(source: Path, patch: Path) -> set[str]:
    lists = {
        source / Path(name).with_name("CMakeLists.txt")
        for name in patches.files(patch)
        if name.startswith("mlir/unittests/")
    }
    return {t for path in lists for t in re.findall(r"add_mlir_unittest\((\w+)", path.read_text())}


def _verify_one(patch: Path, directory: Path, mode: build.Mode) -> tuple[list[str], list[str]]:
    """Return the patch's row of the table, and what is wrong with it."""
    say(f"verifying {patch.stem}")
    pattern = testing.filter_for(patch.stem)
    needs = ", ".join(other.stem for other in patches.with_dependencies(patch)[:-1])
    _check_out(mode.tree, patch)
    try:
        build.build(directory, mode, *_TOOLS, *_unit_test_targets(mode.tree, patch))
    except SeriesError:
        return [patch.stem, needs, "no", "", ""], [f"{patch.stem} does not build alone"]

    ours = lit.run_tests(directory / "mlir/test", pattern, verbose=True)
    problems = [f"{patch.stem} alone fails {name}" for name in ours if not ours[name]]
    stock = lit.run_on_stock(directory, toolchain.stock_base(), pattern)
    if all(stock.values()):
        problems.append(f"no test of {patch.stem} fails on stock mlir-opt")
    for name in stock:
        if stock[name] and f"mlir/test/{name}" in patches.added_files(patch):
            say(f"note: stock mlir-opt passes {name}")
    passed = f"{sum(ours.values())} of {len(ours)}"
    failed = f"{len(stock) - sum(stock.values())} of {len(stock)}"
    return [patch.stem, needs, "yes", passed, failed], problems


def verify(chosen: list[Path], directory: Path, from_source: bool) -> None:
    testing.require_plain_paths(directory)
    tree.sync()
    if not from_source and not proof.covers(proof.load(), proof.Changes.of(tree.REPO)):
        raise SeriesError("the reuse proof is stale; run `utils/series prove`, or --from-source")
    mode = build.Mode(from_source, assume_proved=not from_source, tree=directory / "llvm-project")
    results = [_verify_one(patch, directory / "build", mode) for patch in chosen]
    columns = ["Patch", "Applied with", "Builds", "Tests that pass", "Lit tests that stock fails"]
    print_table(columns, (row for row, _ in results), figures=2)
    if problems := [problem for _, found in results for problem in found]:
        raise SeriesError("\n  ".join(["not every patch stands alone:", *problems]))
