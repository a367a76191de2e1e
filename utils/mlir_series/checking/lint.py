"""The linters. Upstream's own files are checked only on the lines that the series changes."""

import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ..building import toolchain
from ..building.build import Build, generate_headers
from ..system import conda, debian
from ..system.git import Repo
from ..system.places import ROOT
from ..system.process import Arg, SeriesError, run, say

_FROM_CONDA = {"ruff": "ruff=0.16", "mypy": "mypy=2.3", "actionlint": "actionlint=1.7"}


def _conda_tool(name: str) -> Path:
    """The pinned version from conda-forge or, with no means to get that, the one on PATH."""
    if not conda.installer() and (found := shutil.which(name)):
        return Path(found)
    return conda.environment("linters", list(_FROM_CONDA.values())) / "bin" / name


def _check_changed_lines(tools: toolchain.Toolchain, tree: Path) -> None:
    formatter = ["--binary", str(tools.tool("clang-format")), "--extensions=c,cpp,h"]
    command: list[Arg] = [tools.tool("git-clang-format"), *formatter, "--diff", "base"]
    run(*command, cwd=tree, failure="changed lines of upstream's files need formatting:")


def _tidy(tools: toolchain.Toolchain, directory: Path, cxx: list[Path]) -> list[Arg]:
    # A header is checked with the units that include it.
    headers = "|".join(f"/{path.name}$" for path in cxx if path.suffix == ".h") or "^$"
    options = ["--quiet", "--warnings-as-errors=*", f"--header-filter={headers}"]
    options.append("--extra-arg=-Wno-unknown-warning-option")  # The commands may be GCC's.
    return [tools.tool("clang-tidy"), "-p", directory, *options]


def _example_commands(build: Build, tools: toolchain.Toolchain) -> list[list[Arg]]:
    """Configure the out-of-tree example against the build, and return how to lint its files."""
    source, directory = ROOT / "examples/out-of-tree", build.directory / "out-of-tree"
    options = [f"-DMLIR_DIR={build.directory}/lib/cmake/mlir", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    options += [
        f"-DCMAKE_CXX_COMPILER={tools.tool('clang++')}",
        f"-DCMAKE_PREFIX_PATH={tools.llvm}",
    ]
    run("cmake", "-S", source, "-B", directory, "-G", "Ninja", *options, env=tools.environment)
    run("ninja", "-C", directory, "MLIRRingOpsIncGen", env=tools.environment)
    tidy = _tidy(tools, directory, list(source.glob("*.h")))
    return [
        [*tidy, f"--config-file={build.tree}/mlir/.clang-tidy", p] for p in source.glob("*.cpp")
    ]


def lint(build: Build) -> None:
    tools, major = toolchain.find(build.line), build.line.major
    if tools.origin is toolchain.Origin.DEBIAN:
        debian.install([f"clang-format-{major}", f"clang-tidy-{major}"])
    ruff, mypy, actionlint = map(_conda_tool, _FROM_CONDA)
    generate_headers(build)

    added = [build.tree / name for name in Repo(build.tree).added_since("base")]
    cxx = [path for path in added if path.suffix in (".cpp", ".h")]
    own_c = [*ROOT.glob("bench/*.[ch]"), *ROOT.glob("llvm/**/*.h"), *ROOT.glob("llvm/*.cpp")]
    own_c += [*ROOT.glob("examples/*/*.h"), *ROOT.glob("examples/*/*.cpp")]
    own_python = ["utils", "utils/series", "bench", "examples"]
    added_python = [path for path in added if path.suffix == ".py"]
    tidy = _tidy(tools, build.directory, cxx)

    commands: list[list[Arg]] = [
        [ruff, "check", "--config=pyproject.toml", *own_python, *added_python],
        [ruff, "format", "--check", *own_python],
        [ruff, "format", "--check", "--line-length=88", *added_python],  # As upstream's black.
        [mypy],
        [actionlint, *ROOT.glob(".github/workflows/*.yml")],
        [tools.tool("clang-format"), "--dry-run", "--Werror", *cxx, *own_c],
        *([*tidy, path] for path in cxx if path.suffix == ".cpp"),
    ]
    if build.line.conda:
        commands += _example_commands(build, tools)
    checks: list[Callable[[], object]] = [partial(_check_changed_lines, tools, build.tree)]
    checks += [partial(run, *command, cwd=ROOT, show=True) for command in commands]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [error for job in list(map(pool.submit, checks)) if (error := job.exception())]
    if failures:
        raise SeriesError("\n".join(map(str, failures)))
    say("the linters found nothing")
