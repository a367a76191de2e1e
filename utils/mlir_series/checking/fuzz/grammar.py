"""Random programs that have no undefined behaviour on their inputs."""

import random
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from .arrays import Undefined
from .builder import Builder, Rule
from .ir import INDEX, Op, Program
from .rules import (
    control,
    guards,
    linalg,
    memrefs,
    nests,
    pads,
    probes,
    rows,
    scalars,
    state,
    tensors,
    tosa,
)

TILE_SIZE = "fuzz.tile_size"
"""The attribute of an op that gives a positive index and dominates the rest of its function."""

SUBJECTS: dict[str, list[Rule]] = {
    "state": state.RULES + rows.RULES,
    "bounds": guards.RULES,
    "loops": nests.RULES + pads.RULES,
}
"""The rules that a program may have from LLVM 21 on, besides the common ones."""

_RUNS = 4
_ARGUMENTS = 4
_TEMPERS = (
    (0, 1, 2, 3, 4),
    (1, 1, 2, 3, 5),
    (-1000, -3, -1, 0, 1, 2, 4),
    (-1000, -1000, 0, 2, 3),
    (-1000, -2, 0, 3, 1000),
)


def _tile_size(b: Builder) -> None:
    size = scalars.clamp(b, b.index(), "max", 1)
    if b.chance(0.7):
        size = scalars.clamp(b, size, "min", b.rng.choice((2, 3, 4, 8)))
    op = b.at.region.ops[-1]
    head, colon, type_ = op.text.partition(" : ")
    op.text = f"{head} {{{TILE_SIZE}}}{colon}{type_}"
    scalars.show(b, size)


def _is_used(name: str, ops: list[Op]) -> bool:
    return sum(name in op.names for op in ops) > 1


def choose_subjects(rng: random.Random, required: str | None) -> list[str]:
    main = required or rng.choice([None, *SUBJECTS, *SUBJECTS])
    return [subject for subject in SUBJECTS if subject == main or (main and rng.random() < 0.1)]


def _attempt(rng: random.Random, subjects: Collection[str], is_strict: bool) -> Program:
    # A program that draws on few rules has them meet more often.
    share = rng.choice((0.15, 0.3, 0.6))
    modules = (scalars, tensors, memrefs, linalg, tosa, control)
    rules = [rule for module in modules for rule in module.RULES if rng.random() < share]
    columns = [
        rng.choices(temper, k=_RUNS) for temper in [_TEMPERS[1], *rng.choices(_TEMPERS, k=3)]
    ]
    rng.shuffle(columns)
    if "bounds" in subjects:
        columns.append(rng.choices([0, 1, 3, *guards.HUGE], k=_RUNS))
    inputs = list(zip(*columns, strict=True))
    special = [rule for subject in subjects for rule in SUBJECTS[subject]]
    if special:
        special = rng.choices(special, k=rng.choice((2, 4, 8)))
        rules += rng.choices(special, k=len(rules) // 3 + 1)

    b = Builder(rng, rules or scalars.RULES, inputs)
    b.is_strict = is_strict
    # With a huge tile size, the counter of a loop would wrap.
    huge = list(map(b.hide, b.at.pool[_ARGUMENTS:]))
    _tile_size(b)
    b.at.pool += huge
    if "state" in subjects:
        state.declare(b)
    for _ in range(rng.randint(0, 3)):
        b.attempt(lambda _: tensors.numbered(b, b.sizes()))
    if not set(rules).isdisjoint(memrefs.RULES):
        b.attempt(lambda _: memrefs.create(b, b.sizes()))
    if special:
        for rule in [*rng.choices(special, k=2), *[state.step] * bool(b.globals)]:
            b.statements(0, 1)
            any(b.attempt(rule) for _ in range(3))
        b.statements(0, 2)
    else:
        b.statements(3, 9)

    program = Program(b.at.region, inputs)
    ops = list(program.ops())
    for value in list(b.at.pool):
        # The longer the history of an index, the more an analysis can get wrong about it.
        if value.type == INDEX and b.chance(len(b.ancestors(value)) / 10):
            b.attempt(partial(probes.probe, index=value))
        if "bounds" in subjects and value.type == INDEX and b.chance(0.3):
            b.attempt(partial(guards.probe, index=value))
        is_visible = value.type.kind == "memref" or not _is_used(value.name, ops)
        if b.chance(0.9 if is_visible else 0.3 if value.type == INDEX else 0.15):
            b.attempt(partial(scalars.show, value=value))
    if subjects:
        # An assertion that fails ends the program, so the calls in which none does come first.
        passing = [tuple(env.all(b.at.region.arguments)) for env in b.at.envs]
        inputs.sort(key=lambda row: row not in passing)
        program = replace(program, globals=b.globals, epilogue=state.epilogue(b))
    program.run()
    return program


def program(rng: random.Random, subjects: Collection[str] = (), is_strict: bool = False) -> Program:
    while True:
        try:
            return _attempt(rng, subjects, is_strict)
        except Undefined:
            continue
