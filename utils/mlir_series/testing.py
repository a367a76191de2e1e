"""Running check-mlir, the examples and the tooling's own tests."""

import os
import re
import subprocess
from collections import Counter
from pathlib import Path

from . import build, lit, patches
from .process import SeriesError, say


def compile_pattern(text: str, complaint: str = "is no regular expression") -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise SeriesError(f"{text} {complaint}: {error}") from None


def filter_for(selection: str) -> str:
    """A lit filter for the tests of the patch called `selection`, or else `selection`."""
    patch = patches.find(selection)
    if patch is None:
        return compile_pattern(selection, "is no patch, and no regular expression").pattern
    choices = []
    for name in patches.files(patch):
        if name.startswith("mlir/test/"):
            choices.append(f"^MLIR :: {re.escape(name.removeprefix('mlir/test/'))}$")
        elif name.startswith("mlir/unittests/"):
            directory = Path(name).parent.relative_to("mlir/unittests")
            choices.append(f"^MLIR-Unit :: {re.escape(str(directory))}/")
    if not choices:
        raise SeriesError(f"{patch.name} has no tests")
    return "|".join(choices)


def require_plain_paths(*paths: Path) -> None:
    if any(re.search(r"\s", str(path)) for path in paths):
        raise SeriesError(
            "upstream's lit tests do not work in a path with spaces; move the checkout"
        )


def test(directory: Path, mode: build.Mode, selection: str | None) -> bool:
    """Run the selected tests, print their totals, and return whether all passed."""
    require_plain_paths(mode.tree, directory)
    pattern = filter_for(selection) if selection else ""
    build.build(directory, mode, "check-mlir-build-only")
    results: Counter[lit.Outcome] = Counter()
    broken = False
    for target in ["check-mlir"] if mode.builds_llvm else ["check-mlir", "check-series"]:
        report = directory / f"{target}.json"
        report.unlink(missing_ok=True)
        options = f"--allow-empty-runs --output={report} {os.environ.get('LIT_OPTS', '')}"
        environment = {**os.environ, "LIT_OPTS": options, "LIT_FILTER": pattern or ".*"}
        say(f"running {target}")
        done = subprocess.run(["ninja", "-C", directory, target], env=environment, check=False)
        broken |= done.returncode != 0
        if report.exists():
            results.update(outcome for _, outcome in lit.read_report(report))
    if not results and not broken:
        raise SeriesError(f"no patch is called {selection}, and no test's name matches it")
    print(", ".join(f"{results[outcome]} {outcome.value}" for outcome in lit.Outcome))
    return not broken
