"""Structured ops, and the updates of a tensor that tiling leaves."""

from collections.abc import Callable, Sequence

from .. import slices
from ..arrays import Array, Point, points, require, wrap
from ..builder import Builder, Rule
from ..ir import INT, Env, Mixed, Value, declared, join, typed
from . import memrefs, scalars, tensors


def _dest(b: Builder, sizes: Sequence[Mixed]) -> Value:
    """A tensor to overwrite, which may hold values that are still needed."""

    def fits(value: Value) -> bool:
        same_type = value.type == tensors.tensor_of(sizes)
        return same_type and b.holds(lambda env: list(env[value].shape) == env.all(sizes))

    other = b.find(fits)
    return other if other and b.chance(0.6) else tensors.empty(b, sizes)


def named(
    b: Builder,
    name: str,
    inputs: Sequence[Value],
    dest: Value,
    element: Callable[[Env, Point], int],
    shapes: Callable[[Point, Env], Sequence[Point]],
    suffix: str | None = None,
) -> Value:
    """`shapes` gives, for the shape of `dest`, those that the shaped inputs must have."""

    def meaning(env: Env) -> Array:
        found = [env[x].shape for x in inputs if x.type != INT]
        require(found == list(shapes(env[dest].shape, env)))
        return Array.of(env[dest].shape, lambda point: wrap(element(env, point), 32))

    text = f"linalg.{name} ins({typed(inputs)}) outs({typed([dest])}) {suffix or f'-> {dest.type}'}"
    return b.define(dest.type, text, meaning)


def _fill(b: Builder) -> None:
    x = b.element()
    named(b, "fill", [x], _dest(b, b.sizes()), lambda env, _: env[x], lambda _, __: [])


def _copy(b: Builder) -> None:
    x = b.shaped("tensor")
    dest = tensors.same_shape(b, x) if b.chance(0.5) else _dest(b, tensors.sizes_of(b, x))
    named(b, "copy", [x], dest, lambda env, p: env[x].number(p), lambda shape, _: [shape])


def _add(b: Builder, dest: Value) -> Value:
    x, y = tensors.same_shape(b, dest), dest if b.chance(0.5) else tensors.same_shape(b, dest)
    return named(
        b, "add", [x, y], dest, lambda e, p: e[x].number(p) + e[y].number(p), lambda s, _: [s, s]
    )


def _transpose(b: Builder) -> None:
    x = b.shaped("tensor", 2)
    dest = _dest(b, tensors.sizes_of(b, x)[::-1])
    order = "permutation = [1, 0]"
    named(
        b, "transpose", [x], dest, lambda e, p: e[x].number(p[::-1]), lambda s, _: [s[::-1]], order
    )


def _matmul(b: Builder) -> None:
    x = b.shaped("tensor", 2)
    (rows, inner), columns = tensors.sizes_of(b, x), b.size()
    y, dest = tensors.create(b, [inner, columns]), tensors.create(b, [rows, columns])

    def element(env: Env, point: Point) -> int:
        i, j = point
        products = (env[x].number([i, k]) * env[y].number([k, j]) for k in range(env[x].shape[1]))
        return int(env[dest].number(point) + sum(products))

    def shapes(shape: Point, env: Env) -> list[Point]:
        return [(shape[0], env[x].shape[1]), (env[x].shape[1], shape[1])]

    named(b, "matmul", [x, y], dest, element, shapes)


def _reduce(b: Builder) -> None:
    x = b.shaped("tensor", 1, 2)
    dest = tensors.create(b, tensors.sizes_of(b, x)[1:])

    def element(env: Env, point: Point) -> int:
        column = (env[x].number([i, *point]) for i in range(env[x].shape[0]))
        return int(env[dest].number(point) + sum(column))

    def shapes(shape: Point, env: Env) -> list[Point]:
        return [(env[x].shape[0], *shape)]

    named(b, "reduce { arith.addi }", [x], dest, element, shapes, "dimensions = [0]")


def _generic(b: Builder, dest: Value) -> Value:
    """Compute each element of a tensor or a buffer from the old one and from an input's."""
    on_buffers = dest.type.kind == "memref"
    if on_buffers:
        x = b.pick(lambda v: v.type.kind == "memref" and v.type.shape == dest.type.shape)
    else:
        x = tensors.same_shape(b, dest)

    def entries(env: Env) -> list[list[int]]:
        require(env[x].shape == env[dest].shape)
        return [[env[x].number(p), env[dest].number(p)] for p in points(env[x].shape)]

    arguments = [b.value(INT), b.value(INT)]
    with b.region(arguments, entries, may_write=False) as body:
        b.at.pool = [value for value in b.at.pool if value.type.kind != "memref"]
        scalars.binary(b, b.rng.choice(list(scalars.TOTAL)), *arguments)
        b.statements(0, 1)
        body.yields = [b.element()]

    def compute(env: Env) -> Array:
        elements = iter([body(env, *entry)[0] for entry in entries(env)])
        return Array.of(env[x].shape, lambda _: next(elements))

    def store(env: Env) -> None:
        require(env[x] is env[dest] or memrefs.are_disjoint(env[x], env[dest]))
        memrefs.assign(env, env[dest], compute(env))

    dims = join([f"d{i}" for i in range(dest.type.rank)])
    maps = join([f"affine_map<({dims}) -> ({dims})>"] * 2)
    iterators = join(['"parallel"'] * dest.type.rank)
    text = (
        f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{iterators}]}}"
        f" ins({typed([x])}) outs({typed([dest])}) {{\n^bb0({declared(arguments)}):{body}"
        f"  linalg.yield {typed(body.yields)}\n}}"
    )
    if not on_buffers:
        return b.define(dest.type, f"{text} -> {dest.type}", compute, body)
    b.do(text, store, body)
    return dest


def move_slice(b: Builder, whole: Value, source: slices.Slice, target: slices.Slice) -> Value:
    """Take a slice, compute with it, and put the result back."""
    part = b.hide(tensors.extract_slice(b, whole, source))
    part = b.hide(b.rng.choice((_add, _generic, tensors.elementwise))(b, part))
    return tensors.insert_slice(b, part, whole, target)


def _update_slice(b: Builder, whole: Value) -> Value:
    require(whole.type.rank)
    source = slices.choose(b, whole)
    return move_slice(b, whole, source, slices.choose(b, whole, source))


def update(b: Builder, tensor: Value) -> Value:
    """A new version of `tensor`."""
    ways: Sequence[Callable[[Builder, Value], Value]] = (
        *(_update_slice, _update_slice, _update_slice, tensors.update_vector),
        *(tensors.insert, _add, _generic),
    )
    return b.rng.choice(ways)(b, tensor)


def _update(b: Builder) -> None:
    update(b, b.shaped("tensor"))


def _update_buffer(b: Builder) -> None:
    _generic(b, b.shaped("memref"))


RULES: list[Rule] = [_fill, _copy, _transpose, _matmul, _reduce, _update, _update, _update_buffer]
