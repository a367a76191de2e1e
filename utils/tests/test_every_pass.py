# RUN: %python %s %build
"""Each pass of mlir-opt, over memref.generate and memref.from_elements."""

import re
import subprocess
import unittest

from real import BUILD, LINE

BIN = BUILD / "bin"
RUNTIME = BIN.parent / "lib/libmlir_c_runner_utils.so"

AMONG_LOOPS = """
memref.global @seed : memref<i32> = dense<3>
func.func private @fill(%m: memref<?x2xi32>, %row: memref<2xi32>, %unused: i32, %k: i32) {
  %c0 = arith.constant 0 : index
  %twice = arith.addi %k, %k : i32
  memref.from_elements %k, %twice into %row : memref<2xi32>
  memref.generate %m {
  ^bb0(%i: index, %j: index):
    %scratch = memref.alloca() : memref<i32>
    %old = memref.load %row[%j] : memref<2xi32>
    memref.from_elements %old into %scratch : memref<i32>
    %first = arith.cmpi eq, %i, %c0 : index
    %element = scf.if %first -> i32 {
      %same = memref.load %scratch[] : memref<i32>
      scf.yield %same : i32
    } else {
      %more = arith.addi %old, %twice : i32
      scf.yield %more : i32
    }
    memref.yield %element : i32
  } : memref<?x2xi32>
  return
}
func.func @main() {
  %seed = memref.get_global @seed : memref<i32>
  %k = memref.load %seed[] : memref<i32>
  %n = arith.index_cast %k : i32 to index
  %m = memref.alloc(%n) : memref<?x2xi32>
  affine.for %i = 0 to 3 {
    %row = memref.alloc() : memref<2xi32>
    affine.store %k, %row[1] : memref<2xi32>
    func.call @fill(%m, %row, %k, %k) : (memref<?x2xi32>, memref<2xi32>, i32, i32) -> ()
    %x = affine.load %m[%i, 1] : memref<?x2xi32>
    vector.print %x : i32
    affine.store %k, %row[0] : memref<2xi32>
    memref.from_elements %x, %k into %row : memref<2xi32>
    %y = affine.load %row[0] : memref<2xi32>
    memref.generate %row {
    ^bb0(%j: index):
      %z = arith.addi %x, %y : i32
      memref.yield %z : i32
    } : memref<2xi32>
    %w = affine.load %row[0] : memref<2xi32>
    vector.print %w : i32
  }
  return
}
"""

# Some passes take no module with a global or a loop.
OF_BUFFERS = """
func.func @main() {
  %c1 = arith.constant 1 : index
  %rows = memref.alloca() : memref<2xmemref<2xindex>>
  memref.generate %rows {
  ^bb0(%i: index):
    %row = memref.alloc() : memref<2xindex>
    %next = arith.addi %i, %c1 : index
    memref.from_elements %i, %next into %row : memref<2xindex>
    memref.yield %row : memref<2xindex>
  } : memref<2xmemref<2xindex>>
  %last = memref.load %rows[%c1] : memref<2xmemref<2xindex>>
  %x = memref.load %last[%c1] : memref<2xindex>
  vector.print %x : index
  return
}
"""


def call(tool, text, *options):
    return subprocess.run(
        [BIN / tool, *options], input=text, capture_output=True, errors="replace", timeout=120
    )


def passes():
    listing = call("mlir-opt", "", "--help").stdout.partition("Passes:")[2]
    return re.findall(r"(?m)^ {6}(--[\w-]+)", listing.partition("Pass Pipelines:")[0])


def outcome(source, right, option):
    """What becomes of `source`, from the best outcome to the worst."""
    done = call("mlir-opt", source, option, "--mlir-disable-threading")
    if done.returncode:
        return (1, "refused") if done.returncode == 1 else (2, "crashed")
    if done.stdout.strip() == source.strip():
        return 0, "unchanged"
    lowered = call("mlir-opt", done.stdout, "-memref-lower-init-ops", "-test-lower-to-llvm")
    ran = call(LINE.runner, lowered.stdout, "-entry-point-result=void", f"-shared-libs={RUNTIME}")
    if lowered.returncode or ran.returncode == 1:
        return 0, "meant for another target"
    return (0, "right") if ran.stdout.split() == right.split() else (3, "wrong")


class EveryPass(unittest.TestCase):
    def check(self, program, right):
        """The ops fare no worse than the loops and stores that they stand for."""
        with_ops = call("mlir-opt", program).stdout
        with_loops = call("mlir-opt", program, "-memref-lower-init-ops").stdout
        self.assertEqual(outcome(with_ops, right, "--memref-lower-init-ops"), (0, "right"))
        self.assertGreater(len(passes()), 400)
        for option in passes():
            rank, result = outcome(with_ops, right, option)
            if rank:
                with self.subTest(option, result=result):
                    self.assertLessEqual(rank, outcome(with_loops, right, option)[0])

    def test_among_loops(self):
        self.check(AMONG_LOOPS, "6 12 12 24 12 24")

    def test_a_buffer_of_buffers(self):
        self.check(OF_BUFFERS, "2")


unittest.main()
