"""Compiling a kernel, from MLIR or from C, to a library that can be timed."""

import ctypes
import functools
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mlir_series.process import Arg, run

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Pipeline:
    """The passes from TOSA to the LLVM dialect; the same for every MLIR."""

    canonicalize: bool = True
    identity_layout: bool = True

    def __str__(self) -> str:
        layout = " function-boundary-type-conversion=identity-layout-map"
        return (
            "builtin.module("
            "func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,"
            f"tosa-to-tensor),{'canonicalize,' if self.canonicalize else ''}"
            "one-shot-bufferize{bufferize-function-boundaries"
            f"{layout if self.identity_layout else ''}}},"
            "convert-linalg-to-loops,convert-vector-to-scf,expand-strided-metadata,lower-affine,"
            "convert-scf-to-cf,convert-vector-to-llvm,finalize-memref-to-llvm,"
            "convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,"
            "convert-index-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)"
        )


@dataclass(frozen=True)
class Mlir:
    """One build of MLIR."""

    name: str
    opt: Path
    translate: Path
    runtime: Path


def _load(clang: Path, *args: Arg, stdin: bytes = b"") -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(prefix="series-bench-") as directory:
        library = Path(directory, "kernel.so")
        options = ["-O3", "-march=native", "-shared", "-fPIC", "-Wno-override-module"]
        run(clang, *options, _HERE / "repeat.c", *args, "-o", library, stdin=stdin)
        return ctypes.CDLL(str(library))


@functools.cache
def from_mlir(clang: Path, mlir: Mlir, source: str, pipeline: Pipeline) -> ctypes.CDLL:
    lowered = run(mlir.opt, f"--pass-pipeline={pipeline}", stdin=source.encode())
    llvm_ir = run(mlir.translate, "--mlir-to-llvmir", stdin=lowered)
    # LLVM 22 has a new spelling for this attribute; one backend compiles every contender.
    llvm_ir = llvm_ir.replace(b"captures(none)", b"nocapture")
    # As in an executable: the C interface may inline the function that it wraps.
    llvm_ir = llvm_ir.replace(b"\ndefine ", b"\ndefine dso_local ")
    runtime: list[Arg] = [mlir.runtime, "-Xlinker", f"-rpath={mlir.runtime.parent}"]
    return _load(clang, *runtime, "-x", "ir", "-", stdin=llvm_ir)


@functools.cache
def from_c(clang: Path, source: str, macros: tuple[str, ...]) -> ctypes.CDLL:
    return _load(clang, _HERE / source, *(f"-D{macro}" for macro in macros))
