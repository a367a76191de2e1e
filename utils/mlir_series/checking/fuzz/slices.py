"""The offsets, sizes and strides that tensor slices and memref views share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from .arrays import Array, Point, points, require
from .builder import Builder
from .ir import Env, Mixed, Size, Type, Value, join, static


def _product(*factors: Size) -> Size:
    known = [factor for factor in factors if factor is not None]
    return math.prod(known) if len(known) == len(factors) or 0 in known else None


@dataclass(frozen=True)
class Slice:
    offsets: Sequence[Mixed]
    sizes: Sequence[Mixed]
    strides: Sequence[Mixed]
    kept: Sequence[int]
    """The dimensions that the result has. The others are of size 1."""

    def __str__(self) -> str:
        return f"[{join(self.offsets)}] [{join(self.sizes)}] [{join(self.strides)}]"

    def type_in(self, whole: Type) -> Type:
        shape = tuple(static(self.sizes)[dim] for dim in self.kept)
        if whole.kind == "tensor":
            return Type("tensor", shape)
        identity = [_product(*whole.shape[dim + 1 :]) for dim in range(whole.rank)]
        *strides, offset = whole.layout or (*identity, 0)
        for start, stride in zip(static(self.offsets), strides, strict=True):
            step = _product(start, stride)
            offset = None if offset is None or step is None else offset + step
        strides = [_product(static(self.strides)[dim], strides[dim]) for dim in self.kept]
        return Type("memref", shape, (*strides, offset))

    def verifies_in(self, whole: Type) -> bool:
        """Whether no constant is out of bounds, not even the offset of an empty slice."""
        parts = map(static, (self.offsets, self.sizes, self.strides))
        for limit, start, size, stride in zip(whole.shape, *parts, strict=True):
            if limit is not None and start is not None:
                span = 0 if size is None or stride is None else (size - 1) * stride
                if max(start, start + span) >= limit:
                    return False
        return True

    def places(self, env: Env, whole: Array) -> list[Point]:
        offsets, strides = env.all(self.offsets), env.all(self.strides)
        require(all(0 <= start <= size for start, size in zip(offsets, whole.shape, strict=True)))
        return [
            tuple(map(lambda start, i, stride: start + i * stride, offsets, point, strides))
            for point in points(env.all(self.sizes))
        ]

    def shape(self, env: Env) -> Point:
        return tuple(env[self.sizes[dim]] for dim in self.kept)

    def extract(self, env: Env, whole: Array) -> Array:
        elements = map(whole.__getitem__, self.places(env, whole))
        return Array.of(self.shape(env), lambda _: next(elements))

    def insert(self, env: Env, part: Array, whole: Array) -> Array:
        require(part.shape == self.shape(env))
        return whole.updated(self.places(env, whole), list(part.elements.values()))


def choose(b: Builder, whole: Value, like: Slice | None = None) -> Slice:
    """A slice of `whole`. Given `like`, it has that one's sizes, and often its place."""

    def along(dim: int) -> tuple[Mixed, Mixed, Mixed]:
        if like and b.chance(0.4):
            return like.offsets[dim], like.sizes[dim], like.strides[dim]
        step = b.rng.choice((1, 1, 1, 1, 1, 1, 2, 2, -1))

        def fits(start: int, count: int, env: Env) -> bool:
            limit: int = env[whole].shape[dim]
            if count <= 0:
                return count == 0 and 0 <= start <= limit
            return 0 <= start < limit and 0 <= start + (count - 1) * step < limit

        if like:
            size = like.sizes[dim]
        elif b.chance(0.4):
            size = 1
        else:
            size = b.mixed(lambda n, e: 0 <= n * abs(step) <= e[whole].shape[dim])
        offset = b.mixed(lambda n, e: fits(n, e[size], e), constant=0.3)
        require(all(number >= 0 for number in (offset, size) if isinstance(number, int)))
        return offset, size, b.constant(step) if b.chance(0.1) else step

    dims = [along(dim) for dim in range(whole.type.rank)]
    offsets, sizes, strides = ([dim[part] for dim in dims] for part in range(3))
    kept = [dim for dim, size in enumerate(sizes) if size != 1 or b.chance(0.7)]
    return Slice(offsets, sizes, strides, like.kept if like else kept)
