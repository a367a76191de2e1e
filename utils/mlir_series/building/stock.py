"""Unpatched MLIR, each release in a prefix of its own where no build looks by itself."""

from pathlib import Path

from ..line import Line
from ..system import conda, debian
from ..system.process import SeriesError, run


def _require_apt(what: str) -> None:
    if not debian.available():
        raise SeriesError(f"{what} comes from Debian's packages, and needs apt")


def of(line: Line) -> Path:
    """The prefix of the line's own release: its tools, and the archives that are reused."""
    if line.conda:
        # The packages of LLVM and the C++ library, in the versions that we link.
        shared = [name for name in line.conda if name.startswith(("llvmdev=", "libstdcxx="))]
        return conda.environment(f"mlir-{line.version}", [f"mlir={line.version}", *shared])
    _require_apt(f"stock MLIR {line.major}")
    query = ["dpkg-query", "--show", "--showformat=${Version}", f"llvm-{line.major}-dev"]
    version = run(*query).decode()
    names = (f"libmlir-{line.major}", f"libmlir-{line.major}-dev", f"mlir-{line.major}-tools")
    unpacked = debian.unpack(
        f"mlir-{version.partition(':')[2]}", [f"{name}={version}" for name in names]
    )
    return unpacked / "usr" / "lib" / f"llvm-{line.major}"


def peer() -> Path:
    """The prefix of Debian's MLIR 22, the newest release to compare with."""
    _require_apt("stock MLIR 22")
    libraries = debian.unpack("mlir-22", ["libllvm22", "libmlir-22", "mlir-22-tools"]) / "usr/lib"
    prefix = libraries / "llvm-22"
    # Its programs look for libLLVM in their own prefix and in the system's directories.
    for library in libraries.glob("*-linux-*/libLLVM.so.*"):
        if not (link := prefix / "lib" / library.name).is_symlink():
            link.symlink_to(library)
    return prefix


def peer_headers() -> list[Path]:
    """The include directories of LLVM and MLIR 22."""
    _require_apt("stock MLIR 22")
    usr = debian.unpack("mlir-22-headers", ["libmlir-22-dev", "llvm-22-dev"]) / "usr"
    return [usr / "lib/llvm-22/include", usr / "include/llvm-22", usr / "include/llvm-c-22"]


def runtime(prefix: Path) -> Path:
    """The library that generated code calls."""
    return next((prefix / "lib").glob("libmlir_c_runner_utils.so.*"))
