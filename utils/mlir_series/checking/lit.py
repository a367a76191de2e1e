"""Running some of upstream's lit suite, with the tools of a build or with stock ones."""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

from ..building.build import Build
from ..system.process import SeriesError

# Stock MLIR never finishes some of the tests.
_STOCK_SECONDS = 20


class Outcome(Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


_OUTCOMES = {
    **dict.fromkeys(("PASS", "XFAIL", "FLAKYPASS"), Outcome.PASSED),
    **dict.fromkeys(("UNSUPPORTED", "SKIPPED"), Outcome.SKIPPED),
}


def read_report(report: Path) -> Iterator[tuple[str, Outcome]]:
    """Each test that lit's filter selected, by its name within its suite."""
    for test in json.loads(report.read_bytes())["tests"]:
        if test["code"] != "EXCLUDED":
            yield test["name"].partition(" :: ")[2], _OUTCOMES.get(test["code"], Outcome.FAILED)


def _run(build: Build, suite: Path, pattern: str, verbose: bool) -> dict[str, bool]:
    """Return whether each test of `suite` that matches, and is supported here, passed."""
    with TemporaryDirectory(prefix="series-") as directory:
        report = Path(directory, "report.json")
        command = [sys.executable, str(build.tree / "llvm/utils/lit/lit.py"), "-sv", str(suite)]
        command += ["--allow-empty-runs", f"--filter={pattern}", f"--output={report}"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if not report.exists():
            raise SeriesError(f"lit could not run {suite}:\n{done.stderr}")
        if verbose and done.returncode:
            print(done.stdout, file=sys.stderr)
        return {
            name: outcome is Outcome.PASSED
            for name, outcome in read_report(report)
            if outcome is not Outcome.SKIPPED
        }


def run_tests(build: Build, pattern: str) -> dict[str, bool]:
    return _run(build, build.directory / "mlir/test", pattern, verbose=True)


def run_on_stock(build: Build, prefix: Path, pattern: str) -> dict[str, bool]:
    """Like `run_tests`, with the MLIR that is installed in `prefix`."""
    with TemporaryDirectory(prefix="series-") as name:
        directory = Path(name)
        for tool in (prefix / "bin").glob("mlir-*"):
            wrapper = directory / tool.name.replace("mlir-runner", build.line.runner)
            command = ["env", f"LD_LIBRARY_PATH={prefix / 'lib'}"]
            command += ["timeout", str(_STOCK_SECONDS), str(tool)]
            wrapper.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            wrapper.chmod(0o755)
        for library in (prefix / "lib").glob("libmlir_*.so.*"):
            (directory / f"{library.name.partition('.')[0]}.so").symlink_to(library)

        # Upstream's configuration, with other directories from where it finds the tools.
        site = (build.directory / "mlir/test/lit.site.cfg.py").read_text()
        settings, load, rest = site.rpartition("lit_config.load_config")
        for key in ("mlir_tools_dir", "mlir_obj_root", "llvm_shlib_dir"):
            settings += f"config.{key} = {name!r}\n"
        (directory / "test").mkdir()
        (directory / "test/Unit").symlink_to(build.directory / "mlir/test/Unit")
        (directory / "test/lit.site.cfg.py").write_text(settings + load + rest)
        return _run(build, directory / "test", f"^(?=MLIR ::)(?:{pattern})", verbose=False)
