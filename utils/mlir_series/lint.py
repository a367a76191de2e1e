"""The linters. Upstream's own files are checked only on the lines that the series changes."""

import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import build, debian, toolchain, tree
from .layout import CACHE, PIN, ROOT, TREE
from .process import Arg, SeriesError, create_in_place, run, say

_FROM_CONDA = {"ruff": "ruff=0.16", "mypy": "mypy=2.3", "actionlint": "actionlint=1.7"}


def _conda_tool(name: str) -> Path:
    """The pinned version from conda-forge or, without micromamba, the one on PATH."""
    if not shutil.which("micromamba"):
        if found := shutil.which(name):
            return Path(found)
        raise SeriesError(f"{name} is needed: install it, or install micromamba to have it fetched")

    def install(prefix: Path) -> None:
        say("installing the linters")
        channel = ["--override-channels", "--channel=conda-forge"]
        run("micromamba", "create", "-y", "-p", prefix, *channel, *_FROM_CONDA.values())

    versions = "-".join(_FROM_CONDA.values()).replace("=", "")
    return create_in_place(CACHE / "linters" / versions, install) / "bin" / name


def _check_changed_lines(tools: toolchain.Toolchain) -> None:
    formatter = ["--binary", str(tools.tool("clang-format")), "--extensions=c,cpp,h"]
    command: list[Arg] = [tools.tool("git-clang-format"), *formatter, "--diff", "base"]
    run(*command, cwd=TREE, failure="changed lines of upstream's files need formatting:")


def lint(directory: Path, mode: build.Mode) -> None:
    tools = toolchain.find()
    if tools.from_debian:
        debian.install([f"clang-format-{PIN.major}", f"clang-tidy-{PIN.major}"])
    ruff, mypy, actionlint = map(_conda_tool, _FROM_CONDA)
    build.configure(directory, mode)
    build.generate_headers(directory)

    in_base = set(tree.REPO.paths("ls-tree", "-r", "--name-only", "base"))
    added = [TREE / name for name in tree.REPO.changed_since("base") if name not in in_base]
    cxx = [path for path in added if path.suffix in (".cpp", ".h")]
    own_c = [*ROOT.glob("bench/*.[ch]"), *ROOT.glob("llvm/include/**/*.h")]
    own_python = ["utils", "utils/series", "bench", "examples"]
    added_python = [path for path in added if path.suffix == ".py"]
    # A header is checked with the units that include it.
    headers = "|".join(f"/{path.name}$" for path in cxx if path.suffix == ".h") or "^$"
    tidy: list[Arg] = [tools.tool("clang-tidy"), "-p", directory, "--quiet"]
    tidy += ["--warnings-as-errors=*", f"--header-filter={headers}"]

    commands: list[list[Arg]] = [
        [ruff, "check", "--config=pyproject.toml", *own_python, *added_python],
        [ruff, "format", "--check", *own_python],
        [ruff, "format", "--check", "--line-length=88", *added_python],  # As upstream's black.
        [mypy],
        [actionlint, *ROOT.glob(".github/workflows/*.yml")],
        [tools.tool("clang-format"), "--dry-run", "--Werror", *cxx, *own_c],
        *([*tidy, path] for path in cxx if path.suffix == ".cpp"),
    ]
    checks: list[Callable[[], object]] = [partial(_check_changed_lines, tools)]
    checks += [partial(run, *command, cwd=ROOT, show=True) for command in commands]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = [error for job in list(map(pool.submit, checks)) if (error := job.exception())]
    if failures:
        raise SeriesError("\n".join(map(str, failures)))
    say("the linters found nothing")
