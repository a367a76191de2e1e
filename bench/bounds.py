"""--value-bounds-optimizations: kernels against their versions by hand, and the pass's own time."""

import array
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mlir_series.system.process import SeriesError

from . import kernels, native, passes
from .kernels import Array

NAME = "value bounds optimizations"
_KERNELS = Path(__file__).with_name("bounds_kernels")
_TARGET = 1.1
_TIME_TARGET = 3

Matrix = list[list[int]]


@dataclass(frozen=True)
class _Pipeline(native.Pipeline):
    """Every pass of stock that might help, and then ours if the build has it."""

    def passes(self, mlir: native.Mlir) -> str:
        ours = "value-bounds-optimizations," if mlir.patched else ""
        return (
            "builtin.module(canonicalize,cse,int-range-optimizations,"
            f"scf-for-loop-canonicalization,func.func(affine-simplify-min-max),{ours}"
            "canonicalize,cse,"
            f"transform-preload-library{{transform-library-paths={_KERNELS / 'schedule.mlir'}}},"
            "transform-interpreter,one-shot-bufferize{bufferize-function-boundaries"
            " function-boundary-type-conversion=identity-layout-map},canonicalize,cse,canonicalize,"
            "func.func(buffer-loop-hoisting,promote-buffers-to-stack),"
            "transform-interpreter{entry-point=deallocate},canonicalize,"
            "buffer-deallocation-simplification,bufferization-lower-deallocations,"
            "convert-linalg-to-loops,convert-vector-to-scf{full-unroll},canonicalize,"
            "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-vector-to-llvm,"
            "finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,"
            "convert-cf-to-llvm,convert-ub-to-llvm,reconcile-unrealized-casts)"
        )


def _random(rows: int, columns: int) -> Matrix:
    """Small integers, whose sums are exact in any order."""
    rng = random.Random(rows * columns)
    return [[rng.randint(1, 4) for _ in range(columns)] for _ in range(rows)]


def _array(matrix: Matrix) -> Array:
    data = array.array("f", [x for row in matrix for x in row]).tobytes()
    return Array((len(matrix), len(matrix[0])), data)


def _case(name: str, arguments: Sequence[Array], expected: Matrix) -> kernels.Case:
    return kernels.Case(
        group=NAME,
        name=name,
        target=_TARGET,
        mlir=(_KERNELS / f"{name}.mlir").read_text(),
        pipeline=_Pipeline(),
        c_source="",
        c_macros=(),
        arguments=arguments,
        expected=_array(expected),
        allocates=False,
        by_hand=(_KERNELS / f"{name}-by-hand.mlir").read_text(),
    )


def _matmul(name: str, rows: int, depth: int, columns: int) -> kernels.Case:
    a, b, c = _random(rows, depth), _random(depth, columns), _random(rows, columns)
    product = [
        [c[i][j] + sum(a[i][k] * b[k][j] for k in range(depth)) for j in range(columns)]
        for i in range(rows)
    ]
    return _case(name, [_array(a), _array(b), _array(c)], product)


def cases() -> Iterator[kernels.Case]:
    yield _matmul("masked-matmul", 128, 128, 128)
    yield _matmul("peeled-minsi", 1027, 16, 32)
    image = _random(32, 1000)
    both = [_array(image)] * 2
    yield _case("tile-scratch", both, [[x * x + x for x in row] for row in image])
    taps = [1, 2, 3, 2, 1]
    yield _case(
        "padded-convolution",
        [both[0], Array((len(taps),), _array([taps]).data), both[1]],
        [
            [sum(w * x for w, x in zip(taps, row[j : j + 5], strict=False)) for j in range(1000)]
            for row in image
        ],
    )
    sums = [[x + y for x, y in zip([0, *row], [*row[1:], 0], strict=False)] for row in image]
    yield _case("guarded-stencil", both, sums)


_TILE = """
scf.for %i = %c0 to %n step %c8 {{
  %left = arith.subi %n, %i : index
  %size = arith.minsi %left, %c8 : index
  %mask = vector.create_mask %size : vector<8xi1>
  %v = vector.transfer_read %m[%i], %f, %mask : memref<?xf32>, vector<8xf32>
  %w = arith.addf %v, %v : vector<8xf32>
  %inside = arith.cmpi ult, %i, %n : index
  cf.assert %inside, "outside"
  vector.transfer_write %w, %m[%i], %mask : vector<8xf32>, memref<?xf32>
}}"""
_CHECK = """
%v{next} = arith.addi %v{i}, %c1 : index
%inside{i} = arith.cmpi slt, %v{next}, %n : index
cf.assert %inside{i}, "outside"
%x{i} = memref.load %m[%v{next}] : memref<?xf32>
memref.store %x{i}, %m[%v{i}] : memref<?xf32>"""
TIME_COLUMNS = ("Work", "Ops", "--canonicalize, ms", "The pass, ms", "Ratio", "Target")


def time_rows(ours: native.Mlir) -> Iterator[list[str]]:
    """Whole runs of mlir-opt, on one function."""
    for name, piece, ops in (("masked loops", _TILE, 10), ("a chain of checks", _CHECK, 5)):
        for total in (10_000, 40_000):
            lines = ["func.func @f(%m: memref<?xf32>, %v0: index, %f: f32) {"]
            lines += [f"%c{i} = arith.constant {i} : index" for i in (0, 1, 8)]
            lines += ["%n = memref.dim %m, %c0 : memref<?xf32>"]
            lines += [piece.format(i=i, next=i + 1) for i in range(total // ops)]
            mlir = "\n".join([*lines, "return", "}"])
            option = "--value-bounds-optimizations"
            case = passes.Case(NAME, name, mlir, option, "cf.assert", "--canonicalize")
            base = native.Mlir("canonicalize", ours.opt, ours.translate, ours.runtime)
            _, optimized, canonicalized = passes.measure(case, [ours, base])
            if fault := optimized.fault or canonicalized.fault:
                raise SeriesError(f"{NAME}, {name}: {fault}")
            ratio = optimized.seconds / canonicalized.seconds
            times = [f"{sample.seconds * 1e3:.0f}" for sample in (canonicalized, optimized)]
            target = f"{_TIME_TARGET}{', missed' if ratio > _TIME_TARGET else ''}"
            yield [name, f"{total:,}", *times, f"{ratio:.1f}", target]
