"""Trying many programs, and blaming each fault on the series or on stock MLIR."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from ...building import stock as stock_mlir
from ...line import Line
from ...system.process import SeriesError, print_table, run, say, write_if_changed
from . import grammar, pipelines
from .judge import Case, Compiler, Kind, Verdict
from .shrink import shrink

# A time counts as a fault only if it is above both of these.
_SLOW_SECONDS = 2
_SLOW_RATIO = 5


def make_case(seed: int) -> Case:
    rng = random.Random(seed)
    program = grammar.program(rng)
    return Case(program, pipelines.choose(rng, program.mlir(plain=False)))


@dataclass(frozen=True)
class Finding:
    seed: int
    verdict: Verdict
    stock: Verdict | None = None
    """Stock's verdict on the same case, if the tested tool has a fault."""
    reproducer: str | None = None

    @property
    def is_ours(self) -> bool:
        if self.stock is None:
            return False
        # To stop where the tested tool goes on to a wrong value is not the same fault.
        is_worse = self.verdict.kind is Kind.WRONG and self.stock.kind is not Kind.WRONG
        return self.stock.kind is Kind.RIGHT or is_worse

    def __str__(self) -> str:
        stock = "has it too" if not self.is_ours else self.stock and self.stock.kind.value
        return (
            f"seed {self.seed}: {self.verdict.kind.value}, {self.verdict.detail} (stock: {stock})"
        )


@dataclass(frozen=True)
class Trial:
    tested: Compiler
    stock: Compiler

    def _only_inlining_saves_stock(self, case: Case, ours: Verdict) -> bool:
        """Whether a region kept by `no_inline` meets a fault of a pass that stock has too."""
        if ours.kind is not Kind.INVALID or "no_inline" not in case.program.mlir(plain=False):
            return False
        name, _, message = ours.detail.partition(": ")
        kept = self.tested.before(case, name).replace("no_inline", "")
        if self.stock.complaint(name, kept) != message:
            return False
        return replace(self.tested, plain=True).judge(case).kind is Kind.RIGHT

    def _judge_stock(self, case: Case, ours: Verdict) -> Verdict:
        """Stock is not right if it only skips a transform that it cannot do."""
        verdict = self.stock.judge(case)
        if verdict.kind is Kind.RIGHT and self._only_inlining_saves_stock(case, ours):
            return ours
        if verdict.kind is Kind.RIGHT and any(step.script for step in case.steps):
            return self.stock.judge(self.tested.insisting(case))
        return verdict

    def _examine(self, seed: int, case: Case) -> Finding:
        verdict = self.tested.judge(case)
        if verdict.kind is Kind.RIGHT and verdict.seconds < _SLOW_SECONDS:
            return Finding(seed, verdict)
        stock = self._judge_stock(case, verdict)
        if verdict.kind is not Kind.RIGHT:
            return Finding(seed, verdict, stock)
        seconds = min(verdict.seconds, self.tested.judge(case).seconds)
        if stock.kind is Kind.RIGHT and seconds > max(_SLOW_SECONDS, _SLOW_RATIO * stock.seconds):
            return Finding(
                seed, Verdict(Kind.SLOW, f"over {_SLOW_RATIO} times stock's time"), stock
            )
        return Finding(seed, verdict)

    def examine(self, seed: int) -> Finding:
        return self._examine(seed, make_case(seed))

    def shrink(self, first: Finding) -> Finding:
        """The fault on a small case. One that stock's own had hidden may prove to be shared."""

        def fails(case: Case) -> bool:
            if first.verdict.kind is Kind.SLOW:
                return self._examine(first.seed, case).verdict.kind is Kind.SLOW
            verdict = self.tested.judge(case)
            if verdict.signature != first.verdict.signature:
                return False
            if first.stock and first.is_ours and first.stock.kind is not Kind.RIGHT:
                return True
            stock = self._judge_stock(case, verdict)
            return first.stock is not None and stock.kind is first.stock.kind

        case = shrink(make_case(first.seed), fails)
        last = self._examine(first.seed, case)
        if last.stock is None:
            # The fault comes and goes, as a read of unwritten memory does.
            last = first
        compiler = self.tested if last.is_ours else self.stock
        return Finding(last.seed, last.verdict, last.stock, compiler.reproducer(case, str(last)))


def _trial(line: Line, opt: Path) -> Trial:
    prefix = stock_mlir.of(line)
    runner = [str(prefix / "bin" / line.runner), "-O0", "-entry-point-result=void"]
    runner.append(f"-shared-libs={stock_mlir.runtime(prefix)}")
    is_plain = b"memref-lower-init-ops" not in run(opt, "--help")
    tested = Compiler(opt, runner, is_plain, int(line.major))
    return Trial(tested, replace(tested, opt=prefix / "bin/mlir-opt", plain=True))


def fuzz(line: Line, opt: Path, seeds: range, directory: Path, stock_faults: int) -> None:
    """Try the program of each seed. Shrink each fault of ours and `stock_faults` of the others."""
    trial = _trial(line, opt)
    counts: Counter[tuple[Kind, bool]] = Counter()
    seen: set[tuple[Kind, str]] = set()
    with ProcessPoolExecutor() as pool:
        try:
            for number, finding in enumerate(pool.map(trial.examine, seeds), 1):
                kind, signature = finding.verdict.kind, finding.verdict.signature
                is_new = kind is Kind.WRONG or signature not in seen
                is_kept = stock_faults > 0 and is_new and kind not in (Kind.RIGHT, Kind.REFUSAL)
                if finding.is_ours or is_kept:
                    stock_faults -= not finding.is_ours
                    seen.add(signature)
                    finding = trial.shrink(finding)
                    path = (
                        directory / f"{'ours' if finding.is_ours else 'stock'}-{finding.seed}.mlir"
                    )
                    write_if_changed(path, (finding.reproducer or "").encode())
                    print(f"{finding}\n  {path}", flush=True)
                counts[finding.verdict.kind, finding.is_ours] += 1
                if number % 1000 == 0:
                    say(f"{number} of {len(seeds)} programs")
        finally:
            pool.shutdown(cancel_futures=True)

    rows = [
        [k.value, str(counts[k, True]), str(counts[k, False])] for k in Kind if k is not Kind.RIGHT
    ]
    print(f"{counts[Kind.RIGHT, False]} of {len(seeds)} programs printed the right values.\n")
    print_table(["Fault", "Ours", "Stock's too"], rows, figures=2)
    if ours := sum(counts[kind, True] for kind in Kind):
        raise SeriesError(f"{ours} programs show a fault that stock MLIR does not have")
