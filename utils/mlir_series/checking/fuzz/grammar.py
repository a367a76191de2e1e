"""Random programs that have no undefined behaviour on their inputs."""

import random
from functools import partial

from .arrays import Undefined
from .builder import Builder
from .ir import INDEX, Op, Program
from .rules import control, linalg, memrefs, probes, scalars, tensors, tosa

TILE_SIZE = "fuzz.tile_size"
"""The attribute of an op that gives a positive index and dominates the rest of its function."""

_RUNS = 4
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


def _attempt(rng: random.Random) -> Program:
    # A program that draws on few rules has them meet more often.
    share = rng.choice((0.15, 0.3, 0.6))
    modules = (scalars, tensors, memrefs, linalg, tosa, control)
    rules = [rule for module in modules for rule in module.RULES if rng.random() < share]
    columns = [
        rng.choices(temper, k=_RUNS) for temper in [_TEMPERS[1], *rng.choices(_TEMPERS, k=3)]
    ]
    rng.shuffle(columns)
    inputs = list(zip(*columns, strict=True))

    b = Builder(rng, rules or scalars.RULES, inputs)
    _tile_size(b)
    for _ in range(rng.randint(0, 3)):
        b.attempt(lambda _: tensors.numbered(b, b.sizes()))
    if not set(rules).isdisjoint(memrefs.RULES):
        b.attempt(lambda _: memrefs.create(b, b.sizes()))
    b.statements(3, 9)

    program = Program(b.at.region, inputs)
    ops = list(program.ops())
    for value in list(b.at.pool):
        # The longer the history of an index, the more an analysis can get wrong about it.
        if value.type == INDEX and b.chance(len(b.ancestors(value)) / 10):
            b.attempt(partial(probes.probe, index=value))
        is_visible = value.type.kind == "memref" or not _is_used(value.name, ops)
        if b.chance(0.9 if is_visible else 0.3 if value.type == INDEX else 0.15):
            b.attempt(partial(scalars.show, value=value))
    program.run()
    return program


def program(rng: random.Random) -> Program:
    while True:
        try:
            return _attempt(rng)
        except Undefined:
            continue
