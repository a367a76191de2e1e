"""Finding, and if need be installing, a line's compiler and LLVM."""

import os
import shutil
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from .. import line as lines
from ..line import Line
from ..system import conda, debian
from ..system.places import CACHE, ROOT
from ..system.process import SeriesError, run

_DEBIAN_PACKAGES = (
    "ca-certificates ccache clang-{0} clang-tools-{0} cmake git lld-{0} llvm-{0} llvm-{0}-dev "
    "llvm-{0}-runtime llvm-{0}-tools libcurl4-openssl-dev libedit-dev libzstd-dev make "
    "ninja-build xz-utils zlib1g-dev"
)


class Origin(Enum):
    DEBIAN = "Debian"
    CONDA = "conda-forge"
    USER = "LLVM_PREFIX"


@dataclass(frozen=True)
class Toolchain:
    llvm: Path
    """LLVM's installation prefix."""
    origin: Origin

    def _which(self, name: str) -> str | None:
        return shutil.which(name, path=self.llvm / "bin") or shutil.which(name)

    def tool(self, name: str) -> Path:
        """A program of this LLVM, or else the one on PATH."""
        found = self._which(name)
        if not found:
            raise SeriesError(f"{name} is needed but is in neither {self.llvm / 'bin'} nor PATH")
        return Path(found)

    def compilers(self, from_source: bool) -> tuple[Path, Path] | None:
        """For C and C++, or None for CMake's choice.

        MLIR derives some type IDs from the compiler's spelling of type names, so objects that
        are linked with stock's must come from the compiler that those do.
        """
        is_gcc = self.origin is Origin.CONDA and not from_source
        c, cxx = ("gcc", "g++") if is_gcc else ("clang", "clang++")
        directory = self.llvm / "bin"
        return (directory / c, directory / cxx) if (directory / cxx).exists() else None

    @property
    def environment(self) -> dict[str, str]:
        """For CMake and Ninja. The system's come first, as the user may run those by hand."""
        if self.origin is not Origin.CONDA:
            return {}
        return {"PATH": f"{os.environ['PATH']}{os.pathsep}{self.llvm / 'bin'}"}

    @property
    def ccache(self) -> str | None:
        return self._which("ccache")


def ccache_environment() -> dict[str, str]:
    # Paths relative to the checkout let another clone use the same objects.
    return {
        "CCACHE_DIR": str(CACHE / "objects"),
        "CCACHE_BASEDIR": str(ROOT),
        "CCACHE_SLOPPINESS": "pch_defines,time_macros",  # For precompiled headers.
    }


def _version(prefix: Path) -> str:
    return run(prefix / "bin" / "llvm-config", "--version").decode().strip()


def _users_prefix(line: Line) -> Path | None:
    """LLVM_PREFIX, unless it is meant for another line."""
    if not (name := os.environ.get("LLVM_PREFIX")):
        return None
    others = {other.version for other in lines.every()} - {line.version}
    return None if _version(Path(name)) in others else Path(name).resolve()


def find(line: Line) -> Toolchain:
    """The LLVM that LLVM_PREFIX names, or else the line's own."""
    if prefix := _users_prefix(line):
        toolchain = Toolchain(prefix, Origin.USER)
    elif line.conda:
        toolchain = Toolchain(conda.environment(f"llvm-{line.version}", line.conda), Origin.CONDA)
    elif debian.available():
        debian.install(_DEBIAN_PACKAGES.format(line.major).split())
        toolchain = Toolchain(Path(f"/usr/lib/llvm-{line.major}"), Origin.DEBIAN)
    else:
        raise SeriesError(
            f"without apt, set LLVM_PREFIX to an installation of LLVM {line.version} "
            "that has its utilities (LLVM_INSTALL_UTILS=ON)"
        )
    if (version := _version(toolchain.llvm)) != line.version:
        raise SeriesError(
            f"wrong LLVM version: {toolchain.llvm} holds {version}, and the series needs "
            f"{line.version}. Set LLVM_PREFIX to an installation of that version"
        )
    return toolchain
