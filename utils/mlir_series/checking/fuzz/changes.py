"""Finding out which steps of a pipeline do something to a program."""

import re
from collections.abc import Iterator

from . import batch
from .judge import Case, Compiler
from .pipelines import ERASE_SCRIPTS, Step

# Most passes fold and erase dead code on their way. That must not count as their work.
_FOLD = Step(f"{ERASE_SCRIPTS},canonicalize{{enable-patterns=none}}")


def _essence(module: str) -> list[str]:
    """What does not depend on the order of the constants."""
    lines = [line for line in module.splitlines() if "arith.constant" not in line]
    return [re.sub(r"(%c[\w-]+?)_\d+\b", r"\1", line) for line in lines]


def changes(compiler: Compiler, case: Case) -> Iterator[tuple[str, bool]]:
    """The name of each optional step that runs without a fault, and whether it changes the IR."""
    steps = case.steps
    counts = sorted({i + k for i, step in enumerate(steps) if step.optional for k in (0, 1)})
    jobs = {i: compiler.job(Case(case.program, [*steps[:i], _FOLD])) for i in counts}
    after = dict(zip(counts, batch.run_all(compiler.opt, list(jobs.values())), strict=True))
    for i, step in enumerate(steps):
        if step.optional and jobs[i] != jobs[i + 1] and after[i].output and after[i + 1].output:
            yield step.name, _essence(after[i].output) != _essence(after[i + 1].output)
