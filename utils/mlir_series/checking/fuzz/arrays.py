"""The run-time values of tensors and memrefs."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

_MAX_SIZE = 24
_MAX_ELEMENTS = 200

Point = tuple[int, ...]


class Undefined(Exception):
    """A run has undefined behaviour, or is too large to be worth compiling."""


def require(condition: object) -> None:
    if not condition:
        raise Undefined


def wrap(number: int, bits: int) -> int:
    """`number` as a signed integer of that width."""
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half


def defined(element: int | None) -> int:
    if element is None:
        raise Undefined
    return element


@lru_cache(maxsize=4096)
def _points(shape: Point) -> tuple[Point, ...]:
    require(all(0 <= size <= _MAX_SIZE for size in shape) and math.prod(shape) <= _MAX_ELEMENTS)
    return tuple(itertools.product(*map(range, shape)))


def points(shape: Sequence[int]) -> tuple[Point, ...]:
    """The indices of each element, in row-major order."""
    return _points(tuple(shape))


@dataclass(eq=False)
class Cell:
    """An element of a buffer. Views of one buffer share their cells."""

    content: int | None = None
    adopted: bool = False
    """Whether a tensor has taken the buffer over, after which no memref may touch it."""

    def read(self) -> int | None:
        require(not self.adopted)
        return self.content


@dataclass(frozen=True)
class Array:
    """A memref of cells, or a tensor of numbers with None for those that were never written."""

    shape: Point
    elements: dict[Point, Any]

    @staticmethod
    def of(shape: Sequence[int], element: Callable[[Point], Any]) -> "Array":
        return Array(tuple(shape), {point: element(point) for point in points(shape)})

    def __getitem__(self, point: Sequence[int]) -> Any:
        try:
            return self.elements[tuple(point)]
        except KeyError:
            raise Undefined from None

    def number(self, point: Sequence[int]) -> int:
        element = self[point]
        return defined(element.read() if isinstance(element, Cell) else element)

    def reshaped(self, shape: Sequence[int]) -> "Array":
        require(math.prod(shape) == len(self.elements))
        return Array(tuple(shape), dict(zip(points(shape), self.elements.values(), strict=True)))

    def updated(self, places: Sequence[Point], elements: Sequence[Any]) -> "Array":
        require(len(places) == len(elements) and all(place in self.elements for place in places))
        return Array(self.shape, self.elements | dict(zip(places, elements, strict=True)))
