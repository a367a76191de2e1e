"""Pads, negative ones too, among the ops that they fold with."""

from collections.abc import Sequence

from .. import slices
from ..arrays import Array, Point, require
from ..builder import Builder, Rule
from ..ir import INDEX, INT, Env, Mixed, Type, Value, join, static
from . import linalg, tensors


def _pad(b: Builder, source: Value, padding: Value | None) -> Value:
    """Without `padding`, the value is a constant in the body. A negative amount crops."""
    least = -2 if b.chance(0.2) else 0

    def amount() -> Mixed:
        value = b.find(lambda v: v.type == INDEX and b.holds(lambda e: least <= e[v] <= 3))
        return value if value and b.chance(0.25) else b.rng.choice((0, b.rng.randint(least, 2)))

    low, high = ([amount() for _ in source.type.shape] for _ in range(2))
    if least and b.chance(0.4):
        high = [-x if isinstance(x, int) else y for x, y in zip(low, high, strict=True)]
    parts = zip(source.type.shape, static(low), static(high), strict=True)
    type_ = Type("tensor", tuple(None if None in p else sum(filter(None, p)) for p in parts))
    require(all(size is None or size >= 0 for size in type_.shape))
    with b.region([b.value(INDEX) for _ in low], lambda _: []) as body:
        body.yields = [padding or b.constant(b.rng.randint(-9, 99), INT)]

    def meaning(env: Env) -> Array:
        old, starts = env[source], env.all(low)
        sides = list(zip(old.shape, starts, env.all(high), strict=True))
        require(all(size + min(x, 0) + min(y, 0) >= 0 for size, x, y in sides))

        def element(point: Point) -> object:
            inner = tuple(i - start for i, start in zip(point, starts, strict=True))
            return old[inner] if inner in old.elements else body(env, *point)[0]

        return Array.of(list(map(sum, sides)), element)

    text = f"tensor.pad {source} {'nofold ' * b.chance(0.1)}low[{join(low)}] high[{join(high)}] "
    text += f"{tensors.spell_body(body, 'tensor.yield')} : {source.type} to {type_}"
    return b.define(type_, text, meaning, body)


def _fill(b: Builder, sizes: Sequence[Mixed], x: Value) -> Value:
    dest = b.hide(tensors.empty(b, sizes))
    return b.hide(linalg.named(b, "fill", [x], dest, lambda env, _: env[x], lambda _, __: []))


def _slice(b: Builder, whole: Value) -> Value:
    return tensors.extract_slice(b, whole, slices.choose(b, whole))


def _into_fill(b: Builder, part: Value, padding: Value) -> None:
    """Insert `part` with any strides into a tensor that is filled with `padding`."""
    sizes = tensors.sizes_of(b, part)
    most = [max([1, *(env[size] for env in b.at.envs)]) for size in sizes]
    strides = b.rng.choices((1, 1, 2, 2, -1, -2), k=len(sizes))
    spans = [(count - 1) * abs(stride) for count, stride in zip(most, strides, strict=True)]
    offsets = [b.rng.randint(0, 1) + span * (s < 0) for span, s in zip(spans, strides, strict=True)]
    whole = _fill(b, [span + 2 for span in spans], padding)
    tensors.insert_slice(b, part, whole, slices.Slice(offsets, sizes, strides, range(len(sizes))))


def _padded(b: Builder) -> None:
    padding = b.constant(b.rng.randint(0, 9), INT) if b.chance(0.7) else b.element()
    sizes = [
        b.size(1) if b.chance(0.3) else b.rng.randint(1, 3) for _ in range(b.rng.randint(1, 2))
    ]
    source = b.find(lambda v: v.type.kind == "tensor" and v.type.rank in (1, 2))
    if not source or b.chance(0.5):
        source = _fill(b, sizes, padding) if b.chance(0.2) else tensors.numbered(b, sizes)
    for _ in range(b.rng.choice((1, 1, 2))):
        if b.chance(0.3):
            source = b.hide(_slice(b, source))
        require(source.type.rank)
        source = b.hide(_pad(b, source, padding if b.chance(0.7) else None))
    if b.chance(0.35):
        _into_fill(b, source, padding)
    elif b.chance(0.4):
        _slice(b, source)
    else:
        b.at.pool.append(source)


RULES: list[Rule] = [_padded] * 4
