"""TOSA ops. None takes a tensor with no elements."""

from collections.abc import Callable, Sequence

from ..arrays import Array, Point, points, require, wrap
from ..builder import Builder, Rule
from ..ir import Env, Type, Value, join, types_of
from . import scalars, tensors


def define(
    b: Builder, text: str, operands: Sequence[Value], type_: Type, compute: Callable[..., Array]
) -> Value:
    def meaning(env: Env) -> Array:
        require(all(array.elements for array in env.all(operands)))
        return compute(*env.all(operands))

    require(all(0 not in operand.type.shape for operand in operands))
    name, _, attributes = text.partition(" ")
    text = f"tosa.{name} {join(operands)} {attributes} : ({types_of(operands)}) -> {type_}"
    return b.define(type_, text, meaning)


def _broadcast(b: Builder) -> None:
    x = b.shaped("tensor", 1, 2)
    y = b.shaped("tensor", x.type.rank)
    name, arith = b.rng.choice((("add", "addi"), ("sub", "subi"), ("maximum", "maxsi")))
    pairs = [set(pair) - {1} for pair in zip(x.type.shape, y.type.shape, strict=True)]
    require(all(len(sizes - {None}) <= 1 for sizes in pairs))
    shape = tuple(next(filter(None, sizes), None) if sizes else 1 for sizes in pairs)

    def compute(*arrays: Array) -> Array:
        sizes = tuple(map(max, *(array.shape for array in arrays)))
        require(all(n in (1, m) for a in arrays for n, m in zip(a.shape, sizes, strict=True)))

        def element(point: Point) -> int:
            numbers = (a.number(list(map(lambda i, n: i % n, point, a.shape))) for a in arrays)
            return wrap(scalars.TOTAL[arith](*numbers), 32)

        return Array.of(sizes, element)

    define(b, name, [x, y], Type("tensor", shape), compute)


def _reverse(b: Builder) -> None:
    def compute(x: Array) -> Array:
        return Array.of(x.shape, lambda p: x.number([x.shape[0] - 1 - p[0], *p[1:]]))

    x = b.shaped("tensor", 1, 2)
    define(b, "reverse {axis = 0 : i32}", [x], x.type, compute)


def _concat(b: Builder) -> None:
    x, y, type_ = tensors.concat_operands(b)
    define(b, "concat {axis = 0 : i32}", [x, y], type_, tensors.concatenate)


def _sum(b: Builder) -> None:
    def compute(x: Array) -> Array:
        def element(point: Point) -> int:
            return wrap(sum(x.number([i, *point[1:]]) for i in range(x.shape[0])), 32)

        return Array.of((1, *x.shape[1:]), element)

    x = b.shaped("tensor", 1, 2)
    define(b, "reduce_sum {axis = 0 : i32}", [x], Type("tensor", (1, *x.type.shape[1:])), compute)


def _scatter(b: Builder) -> None:
    def compute(values: Array, indices: Array, rows: Array) -> Array:
        require(rows.shape[::2] == values.shape[::2] and rows.shape[:2] == indices.shape)
        places = [(n, indices.number([n, w]), c) for n, w, c in points(rows.shape)]
        return values.updated(places, list(rows.elements.values()))

    batches, count, width = b.rng.randint(1, 2), b.rng.randint(1, 2), b.size(1)
    values = tensors.create(b, [batches, b.size(1), width])
    require(not b.is_strict or (values.type.shape[1] or count) >= count)
    numbers = [b.rng.randrange(2) for _ in range(batches * count)]
    indices = tensors.literal(b, [batches, count], numbers)
    rows = tensors.create(b, [batches, count, width])
    define(b, "scatter", [values, indices, rows], values.type, compute)


RULES: list[Rule] = [_broadcast, _reverse, _concat, _sum, _scatter]
