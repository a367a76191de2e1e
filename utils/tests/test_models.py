# REQUIRES: line-21
# RUN: %python %s %build
"""examples/model-to-llvm.args: the values that models compute, and the memory that they take."""

import math
import re
import subprocess
import unittest

from project import UTILS
from real import BUILD, LINE, output

EXAMPLES = UTILS.parent / "examples"
PIPELINE = f"@{EXAMPLES / 'model-to-llvm.args'}"
RUNTIME = BUILD / "lib/libmlir_c_runner_utils.so"

# These print "( SIZE, ADDRESS )" for each malloc, and "( -1, ADDRESS )" for each free.
TRACE = """
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
func.func @trace(%size: i64, %pointer: !llvm.ptr) {
  %address = llvm.ptrtoint %pointer : !llvm.ptr to i64
  %both = vector.from_elements %size, %address : vector<2xi64>
  vector.print %both : vector<2xi64>
  return
}
llvm.func @traced_malloc(%size: i64) -> !llvm.ptr {
  %pointer = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  func.call @trace(%size, %pointer) : (i64, !llvm.ptr) -> ()
  llvm.return %pointer : !llvm.ptr
}
llvm.func @traced_free(%pointer: !llvm.ptr) {
  %none = arith.constant -1 : i64
  func.call @trace(%none, %pointer) : (i64, !llvm.ptr) -> ()
  llvm.call @free(%pointer) : (!llvm.ptr) -> ()
  llvm.return
}
"""

CACHE_BYTES = 2 * 256 * 4 * 4
TYPES = """
!cache = tensor<2x256x4xi32>
!half = tensor<1x256x4xi32>
!at = tensor<2x1xi32>
!rows = tensor<2x1x4xi32>
"""
SCATTER = "tosa.scatter %old, %at, %rows : (!cache, !at, !rows) -> !cache"
SIGNATURE = "(%cache: !cache, %at: !at, %rows: !rows, %steps: index) -> !cache"

# Each home writes 7 to row 3 of both heads.
MAIN = """
func.func @main() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %steps = arith.constant STEPS : index
  %zero = arith.constant 0 : i32
  %cache = tensor.splat %zero : !cache
  %at = arith.constant dense<3> : !at
  %rows = arith.constant dense<7> : !rows
  %new = call @step(%cache, %at, %rows, %steps) : (!cache, !at, !rows, index) -> !cache
  %written = tensor.extract %new[%c1, %c3, %c3] : !cache
  %kept = tensor.extract %new[%c1, %c1, %c3] : !cache
  vector.print %written : i32
  vector.print %kept : i32
  return
}
"""


def step(body):
    return f"func.func @step{SIGNATURE} {{\n{body}\nreturn %result : !cache\n}}"


def each_token(body):
    return step(f"""
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %result = scf.for %t = %c0 to %steps step %c1 iter_args(%old = %cache) -> !cache {{
        {body}
        scf.yield %new : !cache
      }}""")


def shape(name, *sizes):
    values = f"dense<{list(sizes)}> : tensor<{len(sizes)}xindex>"
    return f"{name} = tosa.const_shape {{values = {values}}} : () -> !tosa.shape<{len(sizes)}>"


HOMES = {
    "argument": step(f"%result = {SCATTER.replace('%old', '%cache')}"),
    "call": each_token("%new = func.call @layer(%old, %at, %rows) : (!cache, !at, !rows) -> !cache")
    + f"""
      func.func private @layer(%old: !cache, %at: !at, %rows: !rows) -> !cache {{
        %new = {SCATTER}
        return %new : !cache
      }}""",
    "execute_region": each_token(f"""
      %first = arith.cmpi eq, %t, %c0 : index
      %new = scf.execute_region -> !cache {{
        cf.cond_br %first, ^end(%old : !cache), ^update
      ^update:
        %updated = {SCATTER}
        cf.br ^end(%updated : !cache)
      ^end(%either: !cache):
        scf.yield %either : !cache
      }}"""),
    "while loop": step(f"""
      %zero = arith.constant dense<0> : tensor<i32>
      %one = arith.constant dense<1> : tensor<i32>
      %count = arith.index_cast %steps : index to i32
      %limit = tensor.from_elements %count : tensor<i32>
      %done, %result = "tosa.while_loop"(%zero, %cache) ({{
      ^bb0(%t: tensor<i32>, %old: !cache):
        %more = tosa.greater %limit, %t : (tensor<i32>, tensor<i32>) -> tensor<i1>
        tosa.yield %more : tensor<i1>
      }}, {{
      ^bb0(%t: tensor<i32>, %old: !cache):
        %new = {SCATTER}
        %next = tosa.add %t, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
        tosa.yield %next, %new : tensor<i32>, !cache
      }}) : (tensor<i32>, !cache) -> (tensor<i32>, !cache)"""),
    "stacked": step(f"""
      {shape("%first", 0, 0, 0)}
      {shape("%second", 1, 0, 0)}
      {shape("%half", 1, 256, 4)}
      %place = arith.constant dense<3> : tensor<1x1xi32>
      %row = arith.constant dense<7> : tensor<1x1x4xi32>
      %k = tosa.slice %cache, %first, %half : (!cache, !tosa.shape<3>, !tosa.shape<3>) -> !half
      %v = tosa.slice %cache, %second, %half : (!cache, !tosa.shape<3>, !tosa.shape<3>) -> !half
      %k1 = tosa.scatter %k, %place, %row : (!half, tensor<1x1xi32>, tensor<1x1x4xi32>) -> !half
      %v1 = tosa.scatter %v, %place, %row : (!half, tensor<1x1xi32>, tensor<1x1x4xi32>) -> !half
      %result = tosa.concat %k1, %v1 {{axis = 0 : i32}} : (!half, !half) -> !cache"""),
}


def opt(source, *options):
    return output(BUILD / "bin/mlir-opt", *options, stdin=source, text=True)


def attention(table, text):
    """What each token of `text` gives, for one head."""
    for count in range(1, len(text) + 1):
        seen = [table[token] for token in text[:count]]
        scores = [sum(math.tanh(k) * q for k, q in zip(x, seen[-1], strict=True)) for x in seen]
        weights = [math.exp(score) / sum(map(math.exp, scores)) for score in scores]
        yield [sum(w * x[c] ** 2 for w, x in zip(weights, seen, strict=True)) for c in range(4)]


class Models(unittest.TestCase):
    def run_traced(self, source):
        """The lines that a model prints, and the size of each allocation. Each is freed once."""
        lowered = re.sub(r"call @(malloc|free)\(", r"call @traced_\1(", opt(source, PIPELINE))
        lowered = re.sub(r"llvm\.func @(malloc|free)\(.*", "", lowered)
        traced = opt(lowered.replace("module {", "module {" + TRACE), "-test-lower-to-llvm")
        runner = [BUILD / "bin" / LINE.runner, "-entry-point-result=void"]
        lines = output(*runner, f"-shared-libs={RUNTIME}", stdin=traced, text=True).splitlines()
        printed, sizes, live = [], [], set()
        for line in lines:
            if not (event := re.fullmatch(r"\( (-?\d+), (\d+) \)", line)):
                printed.append(line)
            elif event[1] == "-1":
                self.assertIn(event[2], live)
                live.remove(event[2])
            else:
                sizes.append(int(event[1]))
                live.add(event[2])
        self.assertEqual(live, set())
        return printed, sizes

    def test_the_decoder_agrees_with_a_reference(self):
        heads = [
            [[0.5, -1.0, 0.25, 2.0], [1.5, 0.5, -0.5, 0.0], [-0.75, 1.0, 1.25, -0.25]],
            [[-0.5, 0.75, 1.0, 0.5], [0.25, -1.5, 0.0, 1.0], [2.0, 0.25, -1.0, 0.75]],
        ]
        printed, sizes = self.run_traced((EXAMPLES / "decode.mlir").read_text())
        first, second = (attention(table, [0, 2, 1, 1, 0]) for table in heads)
        for line, one, other in zip(printed, first, second, strict=True):
            found = map(float, re.findall(r"[-\d.e]+", line))
            for value, right in zip(found, one + other, strict=True):
                self.assertAlmostEqual(value, right, places=4)
        self.assertLess(max(sizes), 2 * 64 * 4 * 4)

    def test_no_home_copies_the_cache_or_allocates_for_each_token(self):
        for home, functions in HOMES.items():
            with self.subTest(home):
                (printed, sizes), more = (
                    self.run_traced(TYPES + functions + MAIN.replace("STEPS", steps))
                    for steps in ("2", "9")
                )
                self.assertEqual(printed, ["7", "0"])
                self.assertEqual(sum(size >= CACHE_BYTES // 2 for size in sizes), 1)
                self.assertEqual(more, (printed, sizes))

    def test_an_op_that_is_left_over_is_named(self):
        source = """func.func @f() -> index {
          %id = gpu.thread_id x
          return %id : index
        }"""
        command = [BUILD / "bin/mlir-opt", PIPELINE]
        done = subprocess.run(command, input=source, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("'gpu.thread_id'", done.stderr)


unittest.main()
