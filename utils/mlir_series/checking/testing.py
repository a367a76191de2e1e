"""Running check-mlir, the examples and the tooling's own tests."""

import os
import re
import subprocess
from collections import Counter
from pathlib import Path

from ..building import toolchain
from ..building.build import Build, make
from ..line import Line
from ..patches import files
from ..system.process import SeriesError, compile_pattern, say
from . import lit


def filter_for(line: Line, selection: str) -> str:
    """A lit filter for the tests of the subject or patch called `selection`, or else that."""
    patches = files.find(line, selection)
    if not patches:
        return compile_pattern(selection, "is no patch, and no regular expression").pattern
    choices = []
    for name in dict.fromkeys(name for patch in patches for name in patch.files):
        if name.startswith("mlir/test/"):
            choices.append(f"^MLIR :: {re.escape(name.removeprefix('mlir/test/'))}$")
        elif name.startswith("mlir/unittests/"):
            directory = Path(name).parent.relative_to("mlir/unittests")
            choices.append(f"^MLIR-Unit :: {re.escape(str(directory))}/")
    if not choices:
        raise SeriesError(f"{selection} has no tests")
    return "|".join(choices)


def require_plain_paths(*paths: Path) -> None:
    if any(re.search(r"\s", str(path)) for path in paths):
        raise SeriesError(
            "upstream's lit tests do not work in a path with spaces; move the checkout"
        )


def test(build: Build, selection: str | None) -> bool:
    """Run the selected tests, print their totals, and return whether all passed."""
    directory = build.directory
    require_plain_paths(build.tree, directory)
    pattern = filter_for(build.line, selection) if selection else ""
    # The examples and the tooling's tests need the prebuilt LLVM, and the whole series.
    is_whole = not build.builds_llvm and not build.only
    make(build, "check-series-build-only" if is_whole else "check-mlir-build-only")
    inherited = {**os.environ, **toolchain.find(build.line).environment}
    results: Counter[lit.Outcome] = Counter()
    broken = False
    for target in ["check-mlir", "check-series"] if is_whole else ["check-mlir"]:
        report = directory / f"{target}.json"
        report.unlink(missing_ok=True)
        options = f"--allow-empty-runs --output={report} {os.environ.get('LIT_OPTS', '')}"
        environment = {**inherited, "LIT_OPTS": options, "LIT_FILTER": pattern or ".*"}
        say(f"running {target}")
        done = subprocess.run(["ninja", "-C", directory, target], env=environment, check=False)
        broken |= done.returncode != 0
        if report.exists():
            results.update(outcome for _, outcome in lit.read_report(report))
    if not results and not broken:
        raise SeriesError(f"no patch is called {selection}, and no test's name matches it")
    print(", ".join(f"{results[outcome]} {outcome.value}" for outcome in lit.Outcome))
    return not broken
