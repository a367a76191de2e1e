"""Compiling a program with some mlir-opt, running it, and saying what went wrong."""

import re
import shlex
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from . import pipelines
from .ir import Program
from .spelling import respell

_LIMIT_SECONDS = 30
_RUN_SECONDS = 10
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


def _call(command: Sequence[str | Path], text: str, seconds: int) -> tuple[int | None, str, str]:
    """The status, or None if time ran out, and what was written."""
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            errors="replace",
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return None, "", ""
    return done.returncode, done.stdout, done.stderr


def _message(errors: str) -> str:
    found = re.search(r"(?:error|ERROR|Error): (.*)|(Assertion .*|UNREACHABLE.*)", errors)
    return (found[1] or found[2]) if found else "no message"


@dataclass(frozen=True)
class Compiler:
    opt: Path
    runner: Sequence[str]
    """The command that runs a module in the LLVM dialect."""
    plain: bool
    """Whether it lacks the ops and passes of the series."""
    release: int

    def spell(self, case: Case) -> tuple[str, str]:
        """The option and the input."""
        option, scripts = pipelines.spell(case.steps, self.plain)
        source = case.program.mlir(self.plain) + scripts
        return respell(option, self.release), respell(source, self.release)

    def reproducer(self, case: Case, headline: str) -> str:
        option, source = self.spell(case)
        runner = f"{Path(self.runner[0]).name} -O0 -entry-point-result=void"
        runner += " -shared-libs=libmlir_c_runner_utils.so"
        return (
            f"// {headline}\n// Run: mlir-opt {shlex.quote(option)} THIS_FILE | {runner}\n"
            f"// Right: {' '.join(map(str, map(int, case.program.run())))}\n{source}"
        )

    def insisting(self, case: Case) -> Case:
        """`case`, in which the scripts that apply with this compiler must apply with any."""
        steps: list[pipelines.Step] = []
        for step in case.steps:
            strict = replace(step, strict=True)
            option, source = self.spell(Case(case.program, [*steps, strict]))
            applies = step.script and _call([self.opt, option], source, _LIMIT_SECONDS)[0] == 0
            steps.append(strict if applies else step)
        return Case(case.program, steps)

    def before(self, case: Case, name: str) -> str:
        """The program as the last step with the pass `name` gets it."""
        count = max((i for i, step in enumerate(case.steps) if name in step.passes), default=0)
        option, source = self.spell(Case(case.program, case.steps[:count]))
        return _call([self.opt, option], source, _LIMIT_SECONDS)[1]

    def complaint(self, name: str, source: str) -> str:
        """The error of the pass `name` on `source`."""
        return _message(_call([self.opt, f"--{name}"], source, _LIMIT_SECONDS)[2])

    def judge(self, case: Case) -> Verdict:
        option, source = self.spell(case)
        command: list[str | Path] = [self.opt, option, "--mlir-disable-threading"]
        command += ["--mlir-print-ir-after-failure", "--mlir-print-ir-module-scope"]
        start = time.perf_counter()
        status, lowered, errors = _call(command, source, _LIMIT_SECONDS)
        seconds = time.perf_counter() - start
        if status is None:
            return Verdict(Kind.CRASH, f"no end after {_LIMIT_SECONDS} s")
        if status not in (0, 1):
            return Verdict(Kind.CRASH, _message(errors))
        if status:
            return self._failure(errors)

        status, printed, errors = _call(self.runner, lowered, _RUN_SECONDS)
        if status == 1:
            return Verdict(Kind.REFUSAL, f"left unlowered: {_message(errors)}")
        if status != 0:
            return Verdict(Kind.WRONG, "the program crashes or does not end")
        if printed.split() != [str(int(number)) for number in case.program.run()]:
            return Verdict(Kind.WRONG, f"it prints {' '.join(printed.split()[:40])}")
        return Verdict(Kind.RIGHT, seconds=seconds)

    def _failure(self, errors: str) -> Verdict:
        """A pass has failed. That is a refusal if what it left is valid."""
        dump = _DUMP.search(errors)
        if not dump:
            return Verdict(Kind.REFUSAL, f"reading: {_message(errors)}")
        status, _, complaint = _call([self.opt], errors[dump.end() :], _LIMIT_SECONDS)
        is_cause = status and _message(complaint)[:24] == _message(errors)[:24]
        return Verdict(Kind.INVALID if is_cause else Kind.REFUSAL, f"{dump[1]}: {_message(errors)}")
