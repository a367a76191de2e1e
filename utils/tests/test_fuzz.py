# RUN: %python %s %build
"""`utils/series fuzz`, on our mlir-opt and on some that are broken on purpose."""

import hashlib
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from project import LINE, UTILS

from mlir_series import line
from mlir_series.checking.fuzz import batch, pipelines, runner
from mlir_series.checking.fuzz.campaign import make_case, make_trial
from mlir_series.checking.fuzz.judge import Kind

OPT = Path(sys.argv.pop()).resolve() / "bin/mlir-opt"
RELEASE = int(LINE)


def first_right(accept, subject=None):
    """The first seed of a small program that `accept` takes, and that shows no fault."""
    trial = make_trial(line.named(LINE), OPT, subject)
    for seed in range(1000):
        case = trial.case(seed)
        verdicts = (compiler.judge(case) for compiler in (trial.tested, trial.stock))
        is_small = len(list(case.program.ops())) < 60
        if (
            is_small
            and accept(case.program)
            and all(verdict.kind is Kind.RIGHT for verdict in verdicts)
        ):
            return seed
    raise AssertionError("no seed fits")


class Generator(unittest.TestCase):
    def test_the_seeds_of_19_keep_their_cases(self):
        digest = hashlib.sha256()
        for case in (make_case(seed, 19) for seed in range(30)):
            text = case.program.mlir(plain=False), *pipelines.spell(case.steps, plain=False)
            digest.update("".join(text).encode())
        self.assertEqual(digest.hexdigest()[:16], "6ca21010d4b88a6d")

    def check_covers(self, subject, patterns):
        """Each pattern is in some program about `subject`, in its pipeline or in its output."""
        for seed in range(300):
            case = make_case(seed, 21, subject)
            text = [case.program.mlir(plain=False), *pipelines.spell(case.steps, plain=False)]
            text.append(f"stops with {case.program.run().failure}")
            patterns = [pattern for pattern in patterns if not re.search(pattern, "".join(text))]
            if not patterns:
                return
        self.fail(f"nothing matches {patterns}")

    def test_state(self):
        in_callee = r"func private .*\n( .*\n)*? +(ml_program.global_store|tosa.variable_write)"
        old_value_read = (
            r"(%v\d+) = ml_program.global_load (@g\d)(?:.*\n)+?.* into \1\[(?:.*\n)+?"
            r".*global_store \2(?:.*\n)+?.*tensor.extract \1\["
        )
        ops = ["tosa.variable_write", "tosa.gather", "tensor.gather", "tensor.concat"]
        passes = ["pipeline-globals", "gather-rows", "fuse-gathers", "borrow-returned-arguments"]
        self.check_covers("state", [in_callee, old_value_read, *ops, *passes])

    def test_bounds(self):
        ops = ["cf.assert", "affine.if", "scf.while", "vector.mask", "index.cmp"]
        self.check_covers("bounds", [*ops, "stops with failure", "value-bounds-optimizations"])

    def test_loops(self):
        passes = ["peel-front", "coalescing", "collapsing", "parallel-loop-tiling", "hoisting"]
        passes += ["affine-loop-fusion", "parallel-loop-fusion", "affine-loop-unroll"]
        scripts = ["loop.unroll ", "unroll_and_jam", "loop.pipeline", "fuse_sibling"]
        self.check_covers("loops", [*passes, *scripts, r"tensor.pad .*low\[-", "alloca_scope"])


@unittest.skipIf("LLVM_PREFIX" in os.environ, "stock MLIR comes from Debian")
class Fuzz(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory(prefix="series test ")
        self.addCleanup(directory.cleanup)
        self.home = Path(directory.name)

    def fuzz(self, tool, count, seed=0, more=()):
        options = [f"--llvm={LINE}", f"--seed={seed}", f"--count={count}", *more]
        options += ["--stock-faults=0", "--output", self.home / "found"]
        command = [sys.executable, UTILS / "series", "fuzz", tool, *options]
        return subprocess.run(command, capture_output=True, text=True)

    def broken(self, mark, fault):
        """An mlir-opt that runs the shell command `fault` on inputs with `mark`."""
        tool = self.home / "mlir-opt"
        tool.write_text(
            f'#!/bin/sh\nopt={shlex.quote(str(OPT))}\n[ "$1" = --help ] && exec "$opt" --help\n'
            'input=$(cat)\nfeed() { printf "%s\\n" "$input"; }\n'
            f'if feed | grep -q {mark}; then {fault}; else feed | "$opt" "$@"; fi\n'
        )
        tool.chmod(0o755)
        return tool

    def check_finds(self, kind, fault):
        tool = self.broken("arith.minsi", fault)
        # A program prints its tile size, so a wrong one shows.
        is_telling = re.compile(r"arith\.minsi .*fuzz\.tile_size").search
        seed = first_right(lambda program: is_telling(program.mlir(plain=False)))
        done = self.fuzz(tool, 1, seed)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertRegex(done.stdout, rf"seed \d+: {kind}, .*\(stock: right\)")
        found = min(self.home.glob("found/ours-*.mlir")).read_text()
        self.assertRegex(found, r"(?s)// Run: mlir-opt .*arith\.minsi")
        body = found.partition("func.func @f")[2].partition("memref.global")[0]
        self.assertLess(body.count("\n"), 12, found)

    def test_our_mlir_opt_has_no_fault_of_its_own(self):
        done = self.fuzz(OPT, 200)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertGreater(int(re.search(r"(\d+) of 200 programs printed", done.stdout)[1]), 160)

    def test_a_wrong_value(self):
        self.check_finds("wrong value", 'feed | sed s/minsi/xori/ | "$opt" "$@"')

    def test_a_crash(self):
        self.check_finds("crash", "kill -SEGV $$")

    def test_a_refusal(self):
        self.check_finds("refusal", "exit 1")

    @unittest.skipIf(RELEASE < 21, "only later lines have assertions")
    def test_a_lost_failure(self):
        tool = self.broken("cf.assert", 'feed | sed /cf.assert/d | "$opt" "$@"')
        seed = first_right(lambda program: program.run().failure, "bounds")
        trial = make_trial(line.named(LINE), tool, "bounds")
        self.assertIs(trial.tested.judge(trial.case(seed)).kind, Kind.WRONG)

    def test_a_fault_spoils_no_other_job_of_its_batch(self):
        tool = self.broken("@fatal", "kill -SEGV $$")
        texts = [f"func.func private @{name}()" for name in ("a", "", "b", "fatal", "c")]
        jobs = [batch.Job("builtin.module(cse)", text) for text in texts]
        for opt, fatal in ((OPT, 0), (tool, -signal.SIGSEGV)):
            outcomes = batch.run_all(opt, jobs)
            self.assertEqual([outcome.status for outcome in outcomes], [0, 1, 0, fatal, 0])
            self.assertEqual(
                [re.findall(r"@\w+", o.output) for o in outcomes[::2]], [["@a"], ["@b"], ["@c"]]
            )

    def test_a_fault_spoils_no_other_run_of_its_batch(self):
        def module(statement):
            return (
                "module {\nllvm.func @printI64(i64)\nllvm.func @abort()\nllvm.func @main() {\n"
                "%0 = llvm.mlir.constant(7 : i64) : i64\nllvm.call @printI64(%0) : (i64) -> ()\n"
                f"{statement}\nllvm.return\n}}\n}}\n"
            )

        statements = (
            "llvm.call @abort() : () -> ()",
            '"llvm.intr.trap"() : () -> ()',
            "llvm.nonsense",
            "",
        )
        command = make_trial(line.named(LINE), OPT).tested.runner
        aborted, crashed, refused, right = runner.run_all(command, list(map(module, statements)))
        self.assertEqual(aborted, runner.Run(["7"], aborts=True))
        self.assertEqual(crashed, runner.Run(["7"]))
        self.assertIn("llvm.nonsense", refused.refusal)
        self.assertEqual(right, runner.Run(["7"], returns=True))

    def test_changes_are_counted(self):
        done = self.fuzz(OPT, 4, more=["--changes=4"])
        self.assertRegex(done.stdout, r"\| canonicalize \| [1-9]\d* \| [1-9]\d* \|")

    def test_a_missing_tool_is_named(self):
        done = self.fuzz(self.home / "none", 1)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"\Aseries: .*none")


unittest.main()
