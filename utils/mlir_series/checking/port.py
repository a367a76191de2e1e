"""Trying the series against LLVM 22, of which there are binaries and headers but no source."""

import os
import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ..building import stock, toolchain
from ..building.build import Build, make
from ..patches import files
from ..system.process import print_table, say
from . import lit, testing


def _errors(compiler: list[str], source: Path) -> list[str]:
    done = subprocess.run([*compiler, source], capture_output=True, text=True, check=False)
    return list(dict.fromkeys(re.findall(r"error: (.*)", done.stderr)))


def _row(build: Build, subject: str, compiler: list[str]) -> list[str]:
    tests = lit.run_on_stock(build, stock.peer(), testing.filter_for(build.line, subject))
    added = [name for patch in files.named(build.line, subject) for name in patch.added_files]
    tests = {name: passed for name, passed in tests.items() if f"mlir/test/{name}" in added}
    units = [name for name in added if name.endswith(".cpp")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors = list(pool.map(partial(_errors, compiler), (build.tree / name for name in units)))
    for name, found in zip(units, errors, strict=True):
        if found:
            say("\n  ".join([f"{name} does not compile:", *found]))
    for name in filter(tests.__getitem__, tests):
        say(f"stock 22 passes {name}")
    compiling = f"{errors.count([])} of {len(units)}" if units else ""
    return [subject, f"{sum(tests.values())} of {len(tests)}", compiling]


def port(build: Build, names: Sequence[str]) -> None:
    testing.require_plain_paths(build.tree, build.directory)
    make(build)
    # Ours come last, so they supply only the headers that 22 does not have.
    includes = [*stock.peer_headers(), build.tree / "mlir/include"]
    includes.append(build.directory / "mlir/include")
    unittest = build.tree / "third-party/unittest"
    includes += [unittest / "googletest/include", unittest / "googlemock/include"]
    compiler = [str(toolchain.find(build.line).tool("clang++")), "-std=c++17", "-fsyntax-only"]
    # Other errors must not hide a deprecated call.
    compiler += ["-Werror=deprecated-declarations", "-ferror-limit=0"]
    compiler += [f"-I{path}" for path in includes]
    rows = [_row(build, name, compiler) for name in names]
    print_table(["Patch", "New lit tests that 22 passes", "New C++ files that compile"], rows, 2)
