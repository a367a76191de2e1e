"""Compiling a program with some mlir-opt, running it, and saying what went wrong."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from . import batch, pipelines, runner
from .ir import Program
from .passes import Passes
from .spelling import respell

_ERROR = re.compile(r"(?:error|ERROR|Error): (.*)|(Assertion .*|UNREACHABLE.*)")
# Collapsing and pipelining report the loops that they cannot take, and go on.
_HARMLESS = re.compile(r"error: .*(limited functionality testing pass|scheduled before its op).*")
_DUMP = re.compile(r"IR Dump After .* Failed \(([\w-]+)\).*\n")


class Kind(Enum):
    """From the least serious up."""

    RIGHT = "right"
    SLOW = "slow"
    REFUSAL = "refusal"
    INVALID = "invalid IR"
    CRASH = "crash"
    WRONG = "wrong value"


@dataclass(frozen=True)
class Case:
    program: Program
    steps: Sequence[pipelines.Step]


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    detail: str = ""
    seconds: float = 0

    @property
    def signature(self) -> tuple[Kind, str]:
        """What stays the same while a case shrinks."""
        return self.kind, "" if self.kind is Kind.WRONG else re.sub(r"\d+", "", self.detail)[:48]


NO_END = Verdict(Kind.CRASH, f"no end after {batch.LIMIT_SECONDS} s")


def _message(errors: str) -> str:
    found = _ERROR.search(_HARMLESS.sub("", errors))
    return (found[1] or found[2]) if found else "no message"


def _compare(program: Program, run: runner.Run, seconds: float) -> Verdict:
    if run.refusal is not None:
        return Verdict(Kind.REFUSAL, f"left unlowered: {_message(run.refusal)}")
    expected = program.run()
    if not (run.returns or (run.aborts and expected.failure)):
        return Verdict(Kind.WRONG, "the program crashes or does not end")
    if expected.failure and run.returns:
        return Verdict(Kind.WRONG, f"it does not stop with {expected.failure}")
    if list(run.printed) != expected.words:
        return Verdict(Kind.WRONG, f"it prints {' '.join(run.printed[:40])}")
    return Verdict(Kind.RIGHT, seconds=seconds)


@dataclass(frozen=True)
class Compiler:
    opt: Path
    passes: Passes
    runner: Sequence[str]
    """The command that runs a module in the LLVM dialect."""
    plain: bool
    """Whether it lacks the ops of the series."""
    release: int

    def job(self, case: Case) -> batch.Job:
        pipeline, scripts = pipelines.spell(case.steps, self.plain)
        source = case.program.mlir(self.plain) + scripts
        pipeline = self.passes.restrict(respell(pipeline, self.release))
        return batch.Job(pipeline, respell(source, self.release))

    def reproducer(self, case: Case, headline: str) -> str:
        job = self.job(case)
        command = re.sub(r"/\S*/|(?<=\.so)[.\d]+", "", " ".join(self.runner))
        return (
            f"// {headline}\n// Run: mlir-opt {shlex.quote(job.option)} THIS_FILE | {command}\n"
            f"// Right: {' '.join(case.program.run().words)}\n{job.source}"
        )

    def _compile(self, cases: Sequence[Case]) -> list[batch.Outcome]:
        return batch.run_all(self.opt, [self.job(case) for case in cases])

    def insisting(self, cases: Sequence[Case]) -> list[Case]:
        """`cases`, in which the scripts that apply with this compiler must apply with any."""
        probes = [
            Case(case.program, [*case.steps[:i], replace(step, strict=True)])
            for case in cases
            for i, step in enumerate(case.steps)
            if step.script
        ]
        applies = iter(outcome.status == 0 for outcome in self._compile(probes))
        return [
            replace(
                case,
                steps=[replace(s, strict=next(applies)) if s.script else s for s in case.steps],
            )
            for case in cases
        ]

    def before(self, case: Case, name: str) -> str:
        """The program as the last step with the pass `name` gets it."""
        count = max((i for i, step in enumerate(case.steps) if name in step.passes), default=0)
        return batch.run(self.opt, self.job(Case(case.program, case.steps[:count]))).output

    def complaint(self, name: str, source: str) -> str:
        """The error of the pass `name` on `source`."""
        return _message(batch.call([self.opt, f"--{name}"], source).errors)

    def judge(self, case: Case) -> Verdict:
        return self.judge_all([case])[0]

    def judge_all(self, cases: Sequence[Case]) -> list[Verdict]:
        outcomes = self._compile(cases)
        runs = iter(runner.run_all(self.runner, [o.output for o in outcomes if o.status == 0]))
        failures = iter(self._failures([o.errors for o in outcomes if o.status == 1]))

        def verdict(case: Case, outcome: batch.Outcome) -> Verdict:
            if outcome.status == 0:
                return _compare(case.program, next(runs), outcome.seconds)
            if outcome.status == 1:
                return next(failures)
            if outcome.status is None:
                return NO_END
            return Verdict(Kind.CRASH, _message(outcome.errors))

        return list(map(verdict, cases, outcomes))

    def _failures(self, failures: Sequence[str]) -> Iterator[Verdict]:
        """Passes have failed with these errors. That is a refusal if what they left is valid."""
        dumps = [_DUMP.search(errors) for errors in failures]
        jobs = [batch.Job("builtin.module()", dump.string[dump.end() :]) for dump in dumps if dump]
        checks = iter(batch.run_all(self.opt, jobs))
        for message, dump in zip(map(_message, failures), dumps, strict=True):
            if not dump:
                yield Verdict(Kind.REFUSAL, f"reading: {message}")
                continue
            check = next(checks)
            is_cause = check.status and _message(check.errors)[:24] == message[:24]
            yield Verdict(Kind.INVALID if is_cause else Kind.REFUSAL, f"{dump[1]}: {message}")
