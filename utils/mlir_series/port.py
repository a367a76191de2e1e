"""Trying the series against LLVM 22, of which there are binaries and headers but no source."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import build, lit, patches, testing, toolchain
from .layout import TREE
from .process import print_table, say


def _errors(compiler: list[str], name: str) -> list[str]:
    done = subprocess.run([*compiler, TREE / name], capture_output=True, text=True, check=False)
    return list(dict.fromkeys(re.findall(r"error: (.*)", done.stderr)))


def _row(patch: Path, directory: Path, compiler: list[str]) -> list[str]:
    tests = lit.run_on_stock(directory, toolchain.stock_peer(), testing.filter_for(patch.stem))
    added = patches.added_files(patch)
    tests = {name: passed for name, passed in tests.items() if f"mlir/test/{name}" in added}
    units = [name for name in added if name.endswith(".cpp")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        errors = list(pool.map(partial(_errors, compiler), units))
    for name, found in zip(units, errors, strict=True):
        if found:
            say("\n  ".join([f"{name} does not compile:", *found]))
    for name in filter(tests.__getitem__, tests):
        say(f"stock 22 passes {name}")
    compiling = f"{errors.count([])} of {len(units)}" if units else ""
    return [patch.stem, f"{sum(tests.values())} of {len(tests)}", compiling]


def port(chosen: list[Path], directory: Path) -> None:
    testing.require_plain_paths(TREE, directory)
    build.configure(directory, build.Mode())
    # The work tree comes last, so it supplies only the headers that 22 does not have.
    includes = [*toolchain.peer_headers(), TREE / "mlir/include"]
    includes.append(TREE / "third-party/unittest/googletest/include")
    compiler = [str(toolchain.find().tool("clang++")), "-std=c++17", "-fsyntax-only"]
    compiler += ["-Werror=deprecated-declarations", *(f"-I{path}" for path in includes)]
    rows = [_row(patch, directory, compiler) for patch in chosen]
    print_table(["Patch", "New lit tests that 22 passes", "New C++ files that compile"], rows, 2)
