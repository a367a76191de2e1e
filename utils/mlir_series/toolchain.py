"""Finding, and if need be installing, the compiler, LLVM and the stock MLIR builds."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import debian
from .layout import CACHE, PIN, ROOT
from .process import SeriesError, run, say

_V = PIN.major
_BUILD_PACKAGES = (
    f"ca-certificates ccache clang-{_V} clang-tools-{_V} cmake git lld-{_V} llvm-{_V} "
    f"llvm-{_V}-dev llvm-{_V}-runtime llvm-{_V}-tools libcurl4-openssl-dev libedit-dev "
    "libzstd-dev make ninja-build xz-utils zlib1g-dev"
).split()


@dataclass(frozen=True)
class Toolchain:
    llvm: Path
    """LLVM's installation prefix."""
    from_debian: bool

    def tool(self, name: str) -> Path:
        """A program of this LLVM, or else the one on PATH."""
        found = shutil.which(name, path=self.llvm / "bin") or shutil.which(name)
        if not found:
            raise SeriesError(f"{name} is needed but is in neither {self.llvm / 'bin'} nor PATH")
        return Path(found)


def find() -> Toolchain:
    """The LLVM that LLVM_PREFIX names, or else Debian's."""
    if prefix := os.environ.get("LLVM_PREFIX"):
        toolchain = Toolchain(Path(prefix).resolve(), from_debian=False)
    elif debian.available():
        debian.install(_BUILD_PACKAGES)
        toolchain = Toolchain(Path(f"/usr/lib/llvm-{_V}"), from_debian=True)
    else:
        raise SeriesError(
            f"without apt, set LLVM_PREFIX to an installation of LLVM {PIN.version} "
            "that has its utilities (LLVM_INSTALL_UTILS=ON)"
        )
    version = run(toolchain.llvm / "bin" / "llvm-config", "--version").decode().strip()
    if version != PIN.version:
        raise SeriesError(
            f"wrong LLVM version: {toolchain.llvm} holds {version}, and the series needs "
            f"{PIN.version}. Set LLVM_PREFIX to an installation of that version"
        )
    return toolchain


def ccache_environment() -> dict[str, str] | None:
    if not shutil.which("ccache"):
        return None
    # Paths relative to the checkout let another clone use the same objects.
    return {
        "CCACHE_DIR": str(CACHE / "objects"),
        "CCACHE_BASEDIR": str(ROOT),
        "CCACHE_SLOPPINESS": "pch_defines,time_macros",  # For precompiled headers.
    }


def stock_base() -> Path:
    """The prefix of Debian's unpatched MLIR: its tools, and the archives that are reused."""
    version = run("dpkg-query", "--show", "--showformat=${Version}", f"llvm-{_V}-dev").decode()
    names = (f"libmlir-{_V}", f"libmlir-{_V}-dev", f"mlir-{_V}-tools")
    unpacked = debian.unpack(
        f"mlir-{version.partition(':')[2]}", [f"{name}={version}" for name in names]
    )
    return unpacked / "usr" / "lib" / f"llvm-{_V}"


def stock_peer() -> Path:
    """The prefix of Debian's MLIR 22, the newest release to compare with."""
    libraries = debian.unpack("mlir-22", ["libllvm22", "libmlir-22", "mlir-22-tools"]) / "usr/lib"
    prefix = libraries / "llvm-22"
    # Its programs look for libLLVM in their own prefix and in the system's directories.
    for library in libraries.glob("*-linux-*/libLLVM.so.*"):
        if not (link := prefix / "lib" / library.name).is_symlink():
            link.symlink_to(library)
    return prefix


def peer_headers() -> list[Path]:
    """The include directories of LLVM and MLIR 22."""
    usr = debian.unpack("mlir-22-headers", ["libmlir-22-dev", "llvm-22-dev"]) / "usr"
    return [usr / "lib/llvm-22/include", usr / "include/llvm-22", usr / "include/llvm-c-22"]


def reusable(toolchain: Toolchain) -> Path | None:
    """`stock_base()`, or None, with the reason said, where everything must be compiled."""
    if not toolchain.from_debian:
        say("LLVM_PREFIX is set, so Debian's objects do not fit: building MLIR from source")
        return None
    return stock_base()
