"""Making a failing case smaller, for as long as it fails."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from .arrays import Undefined
from .ir import Cut, Op, Program
from .judge import Case

_STAND_INS = 2


def _without(program: Program, doomed: Sequence[Op], cut: Cut) -> Program:
    """Remove `doomed`, and then each op that uses what is gone."""
    while doomed:
        cut = replace(cut, removed=cut.removed | set(doomed))
        gone = {result.name for op in cut.removed for result in op.results}
        ops = replace(program, cut=cut).ops()
        doomed = [op for op in ops if not gone.isdisjoint(map(cut.rename, op.names))]
    return replace(program, cut=cut)


def _unused(program: Program) -> list[Op]:
    ops = list(program.ops())
    used = {
        program.cut.rename(name)
        for op in ops
        for name in op.names - {result.name for result in op.results}
    }
    return [op for op in ops if op.results and used.isdisjoint(r.name for r in op.results)]


def _tidied(program: Program) -> Program:
    while unused := _unused(program):
        program = _without(program, unused, program.cut)
    return program


def _replacements(program: Program, op: Op) -> Iterator[Program]:
    """`program` without `op` and its users, then with older values in place of its results."""
    yield _without(program, [op], program.cut)
    gone = {result for other in program.cut.removed for result in other.results}
    older = [value for value in reversed(op.visible) if value not in gone]
    choices = [[v for v in older if v.type == result.type][:_STAND_INS] for result in op.results]
    for stand_ins in zip(*choices, strict=False):
        pairs = {result.name: v for result, v in zip(op.results, stand_ins, strict=True)}
        yield _without(program, [op], Cut(program.cut.removed, {**program.cut.forwarded, **pairs}))


def shrink(case: Case, fails: Callable[[Case], bool]) -> Case:
    def adopt(smaller: Case) -> bool:
        nonlocal case
        try:
            smaller.program.run()
        except Undefined:
            return False
        if not fails(smaller):
            return False
        case = smaller
        return True

    def size() -> int:
        return len(case.steps) + len(case.program.inputs) + len(list(case.program.ops()))

    adopt(replace(case, steps=[step.without(" copy-before-write") for step in case.steps]))
    before = size() + 1
    while size() < before:
        before = size()
        for i in reversed(range(len(case.steps))):
            if case.steps[i].optional:
                adopt(replace(case, steps=[*case.steps[:i], *case.steps[i + 1 :]]))
        for op in list(case.program.ops()):
            if op in case.program.ops():
                for program in _replacements(case.program, op):
                    if adopt(replace(case, program=_tidied(program))):
                        break
                    if _unused(program) and adopt(replace(case, program=program)):
                        break
        for row in case.program.inputs:
            if len(case.program.inputs) > 1:
                adopt(replace(case, program=replace(case.program, inputs=[row])))
    return case
