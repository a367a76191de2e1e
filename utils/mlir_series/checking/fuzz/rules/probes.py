"""Uses of an index in which a false fact about it would change what is printed."""

from ..arrays import require
from ..builder import Builder
from ..ir import INDEX, Value
from ..slices import Slice
from . import control, linalg, scalars, tensors

_ROOM = 10


def relative(b: Builder, index: Value) -> Value:
    """An index or a size that `index` is computed from, and so may be mistaken for."""
    names = b.ancestors(index)
    values = [v for v in b.at.pool if v.name in names and (v.type == INDEX or None in v.type.shape)]
    require(values)
    value = b.rng.choice(values)
    return value if value.type == INDEX else scalars.dim(b, value, value.type.shape.index(None))


def _move(b: Builder, index: Value) -> None:
    """Read a tensor at one index and write it at a related one, once or in a loop."""
    offsets = b.rng.sample([index, relative(b, index)], 2)
    source, target = (Slice([offset], [1], [1], [0]) for offset in offsets)

    def step(b: Builder, whole: Value) -> Value:
        return linalg.move_slice(b, whole, source, target)

    whole = tensors.numbered(b, [_ROOM])
    scalars.show(b, step(b, whole) if b.chance(0.5) else control.loop(b, [whole], step)[-1])


def _clamp(b: Builder, index: Value) -> None:
    """Bound an index on one side. With a bound on the other, its cast can be narrowed."""
    for name, limit in (("min", 100), ("max", -100)):
        scalars.show(b, scalars.clamp(b, index, name, limit))


def probe(b: Builder, index: Value) -> None:
    b.rng.choice((_move, _move, _clamp))(b, index)
