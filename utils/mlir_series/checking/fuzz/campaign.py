"""Trying many programs, and blaming each fault on the series or on stock MLIR."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from ...building import stock as stock_mlir
from ...line import Line
from ...system.process import SeriesError, print_table, run, say, write_if_changed
from . import batch, grammar, pipelines, rewrites
from .changes import changes
from .judge import NO_END, Case, Compiler, Kind, Verdict
from .passes import Passes
from .shrink import shrink

# A time counts as a fault only if it is above both of these.
_SLOW_SECONDS = 2
_SLOW_RATIO = 5
# The programs for one start of each tool.
_BATCH = 50
# Memory that is new or freed holds no right value by chance.
_POISON = "GLIBC_TUNABLES=glibc.malloc.perturb=85:glibc.malloc.tcache_count=0"


def make_case(seed: int, release: int, subject: str | None = None) -> Case:
    rng = random.Random(seed)
    if release < 21:
        program = grammar.program(rng)
        return Case(program, pipelines.choose(rng, program.mlir(plain=False)))
    subjects = grammar.choose_subjects(rng, subject)
    program = grammar.program(rng, subjects, is_strict=True)
    return Case(program, rewrites.choose(rng, program.mlir(plain=False), subjects))


@dataclass(frozen=True)
class Finding:
    seed: int
    verdict: Verdict
    stock: Verdict | None = None
    """Stock's verdict on the same case, if the tested tool has a fault."""
    reproducer: str | None = None
    suspects: str = ""
    """For a wrong value or a crash, the steps without any one of which the program is right."""

    @property
    def summary(self) -> str:
        """What faults of one cause are likely to have in common."""
        kind, detail = self.verdict.kind, self.verdict.detail
        text = kind.value if kind is Kind.WRONG else f"{kind.value}, {detail[:100]}"
        return f"{text}; needs {self.suspects}" if self.suspects else text

    @property
    def is_ours(self) -> bool:
        if self.stock is None:
            return False
        # To stop where the tested tool goes on to a wrong value is not the same fault.
        is_worse = self.verdict.kind is Kind.WRONG and self.stock.kind is not Kind.WRONG
        return self.stock.kind is Kind.RIGHT or is_worse

    def __str__(self) -> str:
        is_alike = self.stock and self.stock.kind is self.verdict.kind
        stock = "has it too" if is_alike else self.stock and self.stock.kind.value
        return (
            f"seed {self.seed}: {self.verdict.kind.value}, {self.verdict.detail} (stock: {stock})"
        )


@dataclass(frozen=True)
class Trial:
    tested: Compiler
    stock: Compiler
    subject: str | None = None

    def case(self, seed: int) -> Case:
        return make_case(seed, self.tested.release, self.subject)

    def _only_inlining_saves_stock(self, case: Case, ours: Verdict) -> bool:
        """Whether a region kept by `no_inline` meets a fault of a pass that stock has too."""
        if ours.kind is not Kind.INVALID or "no_inline" not in case.program.mlir(plain=False):
            return False
        name, _, message = ours.detail.partition(": ")
        kept = self.tested.before(case, name).replace("no_inline", "")
        if self.stock.complaint(name, kept) != message:
            return False
        return replace(self.tested, plain=True).judge(case).kind is Kind.RIGHT

    def _judge_stock(self, cases: Sequence[Case], ours: Sequence[Verdict]) -> list[Verdict]:
        """Stock is not right if it only skips a transform that it cannot do."""
        verdicts = self.stock.judge_all(cases)
        doubted = []
        for i, case in enumerate(cases):
            if verdicts[i].kind is not Kind.RIGHT:
                continue
            if self._only_inlining_saves_stock(case, ours[i]):
                verdicts[i] = ours[i]
            elif any(step.script for step in case.steps):
                doubted.append(i)
        strict = self.tested.insisting([cases[i] for i in doubted])
        for i, verdict in zip(doubted, self.stock.judge_all(strict), strict=True):
            verdicts[i] = verdict
        return verdicts

    def _time(self, seed: int, case: Case, verdict: Verdict) -> Finding:
        """The finding for a case that prints the right values."""
        seconds = verdict.seconds
        if seconds > _SLOW_SECONDS:
            seconds = min(seconds, self.tested.judge(case).seconds)
        if seconds > _SLOW_SECONDS:
            (stock,) = self._judge_stock([case], [verdict])
            if stock.kind is Kind.RIGHT and seconds > _SLOW_RATIO * stock.seconds:
                slow = Verdict(Kind.SLOW, f"over {_SLOW_RATIO} times stock's time")
                return Finding(seed, slow, stock)
        return Finding(seed, verdict)

    def _examine_all(self, seeds: Sequence[int], cases: Sequence[Case]) -> list[Finding]:
        verdicts = self.tested.judge_all(cases)
        faulty = [i for i, verdict in enumerate(verdicts) if verdict.kind is not Kind.RIGHT]
        stock = iter(self._judge_stock([cases[i] for i in faulty], [verdicts[i] for i in faulty]))
        return [
            self._time(seed, case, verdict)
            if verdict.kind is Kind.RIGHT
            else Finding(seed, verdict, next(stock))
            for seed, case, verdict in zip(seeds, cases, verdicts, strict=True)
        ]

    def _examine(self, seed: int, case: Case) -> Finding:
        return self._examine_all([seed], [case])[0]

    def _with_suspects(self, finding: Finding, case: Case) -> Finding:
        if finding.verdict.kind not in (Kind.WRONG, Kind.CRASH) or finding.verdict == NO_END:
            return finding
        names = sorted({step.name for step in case.steps if step.optional})
        verdicts = self.tested.judge_all(
            [replace(case, steps=[s for s in case.steps if s.name != name]) for name in names]
        )
        needed = [name for name, v in zip(names, verdicts, strict=True) if v.kind is Kind.RIGHT]
        return replace(finding, suspects=" and ".join(needed))

    def examine(self, seeds: Sequence[int]) -> list[Finding]:
        cases = [self.case(seed) for seed in seeds]
        return list(map(self._with_suspects, self._examine_all(seeds, cases), cases))

    def changes(self, seed: int) -> list[tuple[str, bool]]:
        return list(changes(self.tested, self.case(seed)))

    def shrink(self, first: Finding) -> Finding:
        """The fault on a small case. Once no other hides it, the blame may move."""

        def fails(case: Case) -> bool:
            if first.verdict == NO_END:
                job = self.tested.job(case)
                return batch.run(self.tested.opt, job, _SLOW_SECONDS).status is None
            if first.verdict.kind is Kind.SLOW:
                return self._examine(first.seed, case).verdict.kind is Kind.SLOW
            verdict = self.tested.judge(case)
            if verdict.signature != first.verdict.signature:
                return False
            if first.stock and first.stock.kind is not Kind.RIGHT:
                return True
            return self._judge_stock([case], [verdict])[0].kind is Kind.RIGHT

        case = shrink(self.case(first.seed), fails)
        last = self._examine(first.seed, case)
        if last.stock is None:
            # The fault comes and goes, as a read of unwritten memory does.
            last = first
        is_alike = last.stock and last.stock.signature == last.verdict.signature
        compiler = self.stock if is_alike else self.tested
        reproducer = compiler.reproducer(case, str(last))
        return replace(last, reproducer=reproducer, suspects=first.suspects)


def make_trial(line: Line, opt: Path, subject: str | None = None) -> Trial:
    release = int(line.major)
    if subject and release < 21:
        raise SeriesError(f"the {line.name} line has no subject {subject}")
    prefix = stock_mlir.of(line)
    runner = ["env", _POISON] if release >= 21 else []
    runner += [str(prefix / "bin" / line.runner), "-O0", "-entry-point-result=void"]
    runner.append(f"-shared-libs={stock_mlir.runtime(prefix)}")

    def compiler(tool: Path) -> Compiler:
        passes = Passes.listed_in(run(tool, "--help").decode())
        return Compiler(
            tool, passes, runner, "memref-lower-init-ops" not in passes.options, release
        )

    return Trial(compiler(opt), compiler(prefix / "bin/mlir-opt"), subject)


def _findings(pool: ProcessPoolExecutor, trial: Trial, seeds: range) -> Iterator[Finding]:
    batches = [seeds[i : i + _BATCH] for i in range(0, len(seeds), _BATCH)]
    for findings in pool.map(trial.examine, batches):
        yield from findings


def _print_changes(pool: ProcessPoolExecutor, trial: Trial, seeds: range) -> None:
    counts = Counter(pair for pairs in pool.map(trial.changes, seeds) for pair in pairs)
    rows = [
        [name, str(counts[name, False] + counts[name, True]), str(counts[name, True])]
        for name in sorted({name for name, _ in counts})
    ]
    print(f"The optional steps of the first {len(seeds)} programs:\n")
    print_table(["Step", "Ran", "Changed the IR"], rows, figures=2)
    print()


def _print_shared(groups: Iterable[Sequence[Finding]]) -> None:
    rows = []
    for group in sorted(groups, key=len, reverse=True):
        seeds = " ".join(str(finding.seed) for finding in group[:3])
        rows.append([group[0].summary.replace("|", r"\|"), seeds, str(len(group))])
    print_table(["Stock's too", "First seeds", "Programs"], rows, figures=1)


def fuzz(
    trial: Trial,
    seeds: range,
    directory: Path,
    stock_faults: int,
    *,
    sample: int = 0,
    workers: int | None = None,
) -> None:
    """Try the program of each seed. Shrink each fault of ours and `stock_faults` of the others.

    For the first `sample` programs, count how often each step changes the IR.
    """
    counts: Counter[tuple[Kind, bool]] = Counter()
    shared: dict[tuple[Kind, str, str], list[Finding]] = {}
    with ProcessPoolExecutor(workers) as pool:
        try:
            if sample:
                _print_changes(pool, trial, seeds[:sample])
            for number, finding in enumerate(_findings(pool, trial, seeds), 1):
                kind, signature = (
                    finding.verdict.kind,
                    (*finding.verdict.signature, finding.suspects),
                )
                is_new = signature not in shared
                is_kept = stock_faults > 0 and is_new and kind not in (Kind.RIGHT, Kind.REFUSAL)
                if finding.is_ours or is_kept:
                    stock_faults -= not finding.is_ours
                    finding = trial.shrink(finding)
                    path = (
                        directory / f"{'ours' if finding.is_ours else 'stock'}-{finding.seed}.mlir"
                    )
                    write_if_changed(path, (finding.reproducer or "").encode())
                    print(f"{finding}\n  {path}", flush=True)
                counts[finding.verdict.kind, finding.is_ours] += 1
                if finding.stock and not finding.is_ours:
                    shared.setdefault(signature, []).append(finding)
                if number % 1000 == 0:
                    say(f"{number} of {len(seeds)} programs")
        finally:
            pool.shutdown(cancel_futures=True)

    rows = [
        [k.value, str(counts[k, True]), str(counts[k, False])] for k in Kind if k is not Kind.RIGHT
    ]
    print(f"{counts[Kind.RIGHT, False]} of {len(seeds)} programs printed the right values.\n")
    print_table(["Fault", "Ours", "Stock's too"], rows, figures=2)
    if shared:
        print()
        _print_shared(shared.values())
    if ours := sum(counts[kind, True] for kind in Kind):
        raise SeriesError(f"{ours} programs show a fault that stock MLIR does not have")
