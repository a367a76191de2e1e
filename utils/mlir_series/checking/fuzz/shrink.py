"""Making a failing case smaller, for as long as it fails."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from .arrays import Undefined
from .ir import Cut, Op, Program
from .judge import Case

_STAND_INS = 2

_T = TypeVar("_T")


def _bisect(items: Sequence[_T], drop: Callable[[Sequence[_T]], bool], fewest: int = 1) -> None:
    """Try to drop each half of `items`, the later one first, or else its halves."""
    middle = len(items) // 2
    for half in (items[middle:], items[:middle]):
        if len(half) >= fewest and not drop(half) and len(half) > 1:
            _bisect(half, drop, fewest)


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
    rejected: set[tuple[object, ...]] = set()

    def adopt(smaller: Case) -> bool:
        nonlocal case
        try:
            smaller.program.run()
        except Undefined:
            return False
        key = (smaller.program.mlir(plain=False), *smaller.steps)
        if key in rejected or not fails(smaller):
            rejected.add(key)
            return False
        case = smaller
        return True

    def size() -> int:
        return len(case.steps) + len(case.program.inputs) + len(list(case.program.ops()))

    def drop_steps(places: Sequence[int]) -> bool:
        return adopt(replace(case, steps=[s for i, s in enumerate(case.steps) if i not in places]))

    def drop_ops(doomed: Sequence[Op]) -> bool:
        if not (left := [op for op in doomed if op not in case.program.cut.removed]):
            return True
        program = _without(case.program, left, case.program.cut)
        return adopt(replace(case, program=_tidied(program)))

    adopt(replace(case, steps=[step.without(" copy-before-write") for step in case.steps]))
    _bisect([*case.program.body.ops, *case.program.epilogue.ops], drop_ops, fewest=2)
    before = size() + 1
    while size() < before:
        before = size()
        _bisect([i for i, step in enumerate(case.steps) if step.optional], drop_steps)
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
