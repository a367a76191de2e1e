"""Driving CMake and Ninja."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..line import Line
from ..patches import base, files, tree
from ..system.git import Repo
from ..system.places import CACHE, ROOT
from ..system.process import SeriesError, locked, run, say, write_if_changed
from . import stock, toolchain
from .toolchain import Origin, Toolchain


@dataclass(frozen=True)
class Build:
    line: Line
    directory: Path
    from_source: bool = False
    assume_proved: bool = False
    only: Sequence[str] = ()
    """The subjects or patches to build, if not all."""
    other_tree: Path | None = None

    @property
    def tree(self) -> Path:
        return self.directory / "llvm-project" if self.only else self.other_tree or self.line.tree

    @property
    def builds_llvm(self) -> bool:
        """Whether the tree is of another version than the prebuilt LLVM."""
        return bool(self.other_tree) and base.version_of(self.tree) != self.line.version


def _set_up(build: Build) -> tuple[Toolchain, Path | None]:
    """Get the source and the tools. Return those, and the stock MLIR to reuse, if any."""
    tools = toolchain.find(build.line)
    if build.only:
        tree.check_out(build.line, build.only, build.tree)
    elif not build.other_tree:
        tree.sync(build.line)
    can_reuse = not build.from_source and tools.origin is not Origin.USER
    return tools, stock.of(build.line) if can_reuse else None


def write_cmake_settings(build: Build) -> None:
    """Do the set-up that the top-level CMakeLists.txt needs, and tell it the results."""
    tools, reusable = _set_up(build)
    if not reusable and not build.from_source:
        say("LLVM_PREFIX is set, so stock's objects do not fit: building MLIR from source")
    line = build.line
    c, cxx = tools.compilers(build.from_source) or ("", "")
    inputs = [line.pin, line.patches / "series", *(patch.path for patch in files.listed(line))]

    def units(names: list[str]) -> str:
        return ";".join(str(build.tree / name) for name in names if name.endswith(".cpp"))

    settings = {
        "SERIES_LLVM_PREFIX": tools.llvm,
        "SERIES_STOCK": reusable or "",
        "SERIES_STOCK_COMPILER": "GNU" if line.conda else "Clang",
        "SERIES_C_COMPILER": c,
        "SERIES_CXX_COMPILER": cxx,
        "SERIES_TREE": build.tree,
        "SERIES_LINE": line.name,
        "SERIES_SUBJECTS": ",".join(files.subjects(line)),
        "SERIES_INPUTS": ";".join(map(str, inputs)),
        "SERIES_CHANGED": units(Repo(build.tree).changed_since("base")),
        "SERIES_ADDED": units(Repo(build.tree).added_since("base")),
        "SERIES_MIRROR": ROOT / "mlir" if line.mirror else "",
        "SERIES_RUNNER": line.runner,
        "SERIES_SDK": "ON" if line.conda else "OFF",
    }
    text = "".join(f"set({name} [==[{value}]==])\n" for name, value in settings.items())
    write_if_changed(build.directory / "series-settings.cmake", text.encode())


def _llvm_options(tools: Toolchain) -> list[str]:
    """The options of upstream's own build of LLVM and MLIR."""
    options = [
        "CMAKE_BUILD_TYPE:STRING=Release",
        "LLVM_ENABLE_ASSERTIONS:BOOL=ON",
        "LLVM_ENABLE_PROJECTS:STRING=mlir",
        "LLVM_TARGETS_TO_BUILD:STRING=host",
        "MLIR_INCLUDE_INTEGRATION_TESTS:BOOL=ON",
        f"LLVM_CCACHE_BUILD:BOOL={'ON' if tools.ccache else 'OFF'}",
        f"LLVM_CCACHE_DIR:STRING={CACHE / 'objects'}",
    ]
    if tools.origin is not Origin.USER:
        options += [
            f"CMAKE_C_COMPILER:STRING={tools.tool('clang')}",
            f"CMAKE_CXX_COMPILER:STRING={tools.tool('clang++')}",
            "LLVM_USE_LINKER:STRING=lld",
        ]
    return options


def _read_cache(directory: Path) -> dict[str, str]:
    cache = directory / "CMakeCache.txt"
    entries = cache.read_text().splitlines() if cache.exists() else []
    return {key.partition(":")[0]: value for key, _, value in (e.partition("=") for e in entries)}


def _configure(build: Build, tools: Toolchain) -> None:
    directory, line = build.directory, build.line
    source = ROOT
    options = [
        f"SERIES_LLVM:STRING={line.directory}",
        f"SERIES_ONLY:STRING={','.join(build.only)}",
        f"SERIES_OTHER_TREE:PATH={build.other_tree or ''}",
        f"SERIES_FROM_SOURCE:BOOL={'ON' if build.from_source else 'OFF'}",
        f"SERIES_ASSUME_PROVED:BOOL={'ON' if build.assume_proved else 'OFF'}",
    ]
    if build.builds_llvm:
        say(f"no prebuilt LLVM is version {base.version_of(build.tree)}: building LLVM too")
        source, options = build.tree / "llvm", _llvm_options(tools)
    cache = _read_cache(directory)
    if cache.get("CMAKE_HOME_DIRECTORY", str(source)) != str(source):
        raise SeriesError(f"{directory} was configured for another checkout; delete it")
    is_whole = bool(cache) and (directory / "build.ninja").exists()
    if is_whole and cache.get("SERIES_CONFIGURED_LINE", line.name) != line.name:
        raise SeriesError(f"{directory} is a build of another line; choose another directory")
    if is_whole and all(cache.get(o.partition(":")[0]) == o.partition("=")[2] for o in options):
        return
    other_mode = tools.compilers(not build.from_source) or ()
    has_other_compiler = other_mode != tools.compilers(build.from_source) and (
        Path(cache.get("CMAKE_CXX_COMPILER", "")) in other_mode
    )
    # What an interrupted configuration has cached cannot be trusted.
    if not is_whole or has_other_compiler:
        (directory / "CMakeCache.txt").unlink(missing_ok=True)
        shutil.rmtree(directory / "CMakeFiles", ignore_errors=True)
    say(f"configuring {directory}")
    command = ["cmake", "-S", str(source), "-B", str(directory), "-G", "Ninja"]
    command += ["--log-level=WARNING", *(f"-D{option}" for option in options)]
    run(*command, env=tools.environment, show=True, failure="CMake failed, for the reason above")


def make(build: Build, *targets: str) -> None:
    """Set everything up, configure the directory unless it is in this mode, and build."""
    with locked(build.directory / "series.lock"):
        tools, _ = _set_up(build)  # Here its progress shows, which inside CMake it would not.
        _configure(build, tools)
        if targets:
            failure = "the build stopped, for the reason above; running again resumes it"
            command = ["ninja", "-C", str(build.directory), *targets]
            run(*command, env=tools.environment, show=True, failure=failure)


def generate_headers(build: Build) -> None:
    """Build every generated header and source, and as little else as possible."""
    make(build)
    query = ["ninja", "-C", str(build.directory), "-t", "targets", "rule", "CUSTOM_COMMAND"]
    listing = run(*query, env=toolchain.find(build.line).environment).decode().splitlines()
    make(
        build, *(n for n in listing if n.startswith("mlir/") and n.endswith((".inc", ".cpp", ".h")))
    )
