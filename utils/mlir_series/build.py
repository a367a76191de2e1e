"""Driving CMake and Ninja."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from . import base, toolchain, tree
from .layout import CACHE, PIN, ROOT, TREE
from .process import SeriesError, run, say, write_if_changed


@dataclass(frozen=True)
class Mode:
    from_source: bool = False
    assume_proved: bool = False
    tree: Path = TREE

    @property
    def builds_llvm(self) -> bool:
        """Whether the tree is of another version than the prebuilt LLVM."""
        return self.tree != TREE and base.version_of(self.tree) != PIN.version


def write_cmake_settings(path: Path, from_source: bool) -> None:
    """Do the set-up that the top-level CMakeLists.txt needs, and tell it the results."""
    tools = toolchain.find()
    tree.sync()
    settings = {
        "SERIES_LLVM": tools.llvm,
        "SERIES_STOCK": (None if from_source else toolchain.reusable(tools)) or "",
        "SERIES_DEFAULT_TREE": TREE,
    }
    text = "".join(f"set({name} [==[{value}]==])\n" for name, value in settings.items())
    write_if_changed(path, text.encode())


def _llvm_options(tools: toolchain.Toolchain) -> list[str]:
    """The options of upstream's own build of LLVM and MLIR."""
    return [
        "CMAKE_BUILD_TYPE:STRING=Release",
        "LLVM_ENABLE_ASSERTIONS:BOOL=ON",
        "LLVM_ENABLE_PROJECTS:STRING=mlir",
        "LLVM_TARGETS_TO_BUILD:STRING=host",
        "MLIR_INCLUDE_INTEGRATION_TESTS:BOOL=ON",
        f"LLVM_CCACHE_BUILD:BOOL={'ON' if toolchain.ccache_environment() else 'OFF'}",
        f"LLVM_CCACHE_DIR:STRING={CACHE / 'objects'}",
        *(
            [
                f"CMAKE_C_COMPILER:STRING={tools.tool('clang')}",
                f"CMAKE_CXX_COMPILER:STRING={tools.tool('clang++')}",
                "LLVM_USE_LINKER:STRING=lld",
            ]
            if tools.from_debian
            else []
        ),
    ]


def configure(directory: Path, mode: Mode) -> None:
    """Set everything up, and configure `directory` unless it is in this mode already."""
    tools = toolchain.find()
    tree.sync()
    if tools.from_debian and not mode.from_source:
        toolchain.stock_base()  # Here its progress shows, which inside CMake it would not.
    source = ROOT
    options = [
        f"SERIES_TREE:PATH={mode.tree}",
        f"SERIES_FROM_SOURCE:BOOL={'ON' if mode.from_source else 'OFF'}",
        f"SERIES_ASSUME_PROVED:BOOL={'ON' if mode.assume_proved else 'OFF'}",
    ]
    if mode.builds_llvm:
        say(f"no prebuilt LLVM is version {base.version_of(mode.tree)}: building LLVM too")
        source, options = mode.tree / "llvm", _llvm_options(tools)
    cache = directory / "CMakeCache.txt"
    if (directory / "build.ninja").exists() and cache.exists():
        entries = cache.read_text().splitlines()
        if f"CMAKE_HOME_DIRECTORY:INTERNAL={source}" not in entries:
            raise SeriesError(f"{directory} was configured for another checkout; delete it")
        if all(option in entries for option in options):
            return
    else:
        # What an interrupted configuration has cached cannot be trusted.
        cache.unlink(missing_ok=True)
        shutil.rmtree(directory / "CMakeFiles", ignore_errors=True)
    say(f"configuring {directory}")
    command = ["cmake", "-S", str(source), "-B", str(directory), "-G", "Ninja"]
    command += ["--log-level=WARNING", *(f"-D{option}" for option in options)]
    run(*command, show=True, failure="CMake failed, for the reason above")


def build(directory: Path, mode: Mode, *targets: str) -> None:
    configure(directory, mode)
    failure = "the build stopped, for the reason above; running again resumes it"
    run("ninja", "-C", directory, *targets, show=True, failure=failure)


def generate_headers(directory: Path) -> None:
    """Build every generated header and source, and as little else as possible."""
    listing = run("ninja", "-C", directory, "-t", "targets", "rule", "CUSTOM_COMMAND").decode()
    generated = [
        name
        for name in listing.splitlines()
        if name.startswith("mlir/") and name.endswith((".inc", ".cpp", ".h"))
    ]
    run("ninja", "-C", directory, *generated, show=True, failure="generating the headers failed")
