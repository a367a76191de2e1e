"""Compiling a kernel, from MLIR or from C, to a library that can be timed."""

import ctypes
import functools
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mlir_series.system.process import Arg, run

OPTIONS = ("-O3", "-march=native", "-fPIC", "-Wno-override-module")
_HERE = Path(__file__).parent
_MODEL = _HERE.parent / "examples/model-to-llvm.args"


@dataclass(frozen=True)
class Pipeline:
    """The passes from TOSA to the LLVM dialect."""

    canonicalize: bool = True
    identity_layout: bool = True
    init_ops: bool = False
    """Whether a build that has them goes through memref.generate and memref.from_elements."""
    gather_scatter: bool = False
    model: bool = False
    """Whether to run examples/model-to-llvm.args instead."""

    def runs_on(self, mlir: "Mlir") -> bool:
        return mlir.patched or not (self.gather_scatter or self.model)

    def passes(self, mlir: "Mlir") -> str:
        layout = " function-boundary-type-conversion=identity-layout-map"
        init_ops = self.init_ops and mlir.patched
        return (
            "builtin.module("
            f"{'tensor-lower-gather-scatter,' if self.gather_scatter else ''}"
            "func.func(tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,"
            f"tosa-to-tensor),{'canonicalize,' if self.canonicalize else ''}"
            "one-shot-bufferize{bufferize-function-boundaries"
            f"{layout if self.identity_layout else ''}"
            f"{' emit-memref-init-ops},memref-lower-init-ops,' if init_ops else '},'}"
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
    patched: bool = False


def _load(clang: Path, *args: Arg, stdin: bytes = b"") -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(prefix="series-bench-") as directory:
        library = Path(directory, "kernel.so")
        run(clang, *OPTIONS, "-shared", _HERE / "repeat.c", *args, "-o", library, stdin=stdin)
        return ctypes.CDLL(str(library))


def to_llvm_ir(mlir: Mlir, source: str, pipeline: Pipeline) -> bytes:
    option = f"@{_MODEL}" if pipeline.model else f"--pass-pipeline={pipeline.passes(mlir)}"
    lowered = run(mlir.opt, option, stdin=source.encode())
    llvm_ir = run(mlir.translate, "--mlir-to-llvmir", stdin=lowered)
    # One backend compiles every contender, so LLVM 22's new spellings are undone.
    llvm_ir = llvm_ir.replace(b"captures(none)", b"nocapture")
    llvm_ir = llvm_ir.replace(b" nocreateundeforpoison", b"")
    masked = rb"(@llvm\.masked\.(?:load|store)\.[^\n]*?ptr"
    llvm_ir = re.sub(masked + rb") align (\d+) (%\w+)", rb"\1 \3, i32 \2", llvm_ir)
    llvm_ir = re.sub(masked + rb" nocapture), <", rb"\1, i32, <", llvm_ir)
    # As in an executable: the C interface may inline the function that it wraps.
    return re.sub(rb"\ndefine (?!internal )", b"\ndefine dso_local ", llvm_ir)


@functools.cache
def from_mlir(clang: Path, mlir: Mlir, source: str, pipeline: Pipeline) -> ctypes.CDLL:
    llvm_ir = to_llvm_ir(mlir, source, pipeline)
    runtime: list[Arg] = [mlir.runtime, "-Xlinker", f"-rpath={mlir.runtime.parent}"]
    return _load(clang, *runtime, "-x", "ir", "-", stdin=llvm_ir)


@functools.cache
def from_c(clang: Path, source: str, macros: tuple[str, ...]) -> ctypes.CDLL:
    return _load(clang, _HERE / source, *(f"-D{macro}" for macro in macros))
