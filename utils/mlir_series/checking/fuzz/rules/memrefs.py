"""Buffers, their views, and the ways between them and tensors."""

import math
from collections.abc import Sequence

from .. import slices
from ..arrays import Array, Cell, points, require
from ..builder import Builder, Rule
from ..ir import INDEX, Env, Mixed, Op, Type, Value, dynamic, join, static
from . import tensors


def any_layout(rank: int) -> Type:
    return Type("memref", (None,) * rank, (None,) * (rank + 1))


def are_disjoint(x: Array, y: Array) -> bool:
    return set(x.elements.values()).isdisjoint(y.elements.values())


def assign(env: Env, target: Array, source: Array) -> None:
    """Write the elements of a tensor, or of another buffer."""
    require(target.shape == source.shape)
    for point, element in source.elements.items():
        env.machine.write(target[point], element.read() if isinstance(element, Cell) else element)


def alloc(b: Builder, sizes: Sequence[Mixed]) -> Value:
    require(b.at.may_write)
    type_, name = Type("memref", static(sizes)), b.rng.choice(("alloc", "alloc", "alloc", "alloca"))
    # A stack buffer must not outlive its function.
    text = f"memref.{name if b.at.depth == 0 else 'alloc'}({dynamic(sizes)}) : {type_}"
    return b.define(type_, text, lambda env: Array.of(env.all(sizes), lambda _: Cell()))


def _generate(b: Builder, buffer: Value) -> None:
    require(b.at.may_write)
    body = tensors.element_body(b, lambda env: env[buffer].shape, buffer.type.rank)

    def meaning(env: Env) -> None:
        for point in points(env[buffer].shape):
            env.machine.write(env[buffer][point], body(env, *point)[0])

    text = f"memref.generate {buffer} {tensors.spell_body(body, 'memref.yield')} : {buffer.type}"
    plain = f"{body}memref.store {body.yields[0]}, {buffer}[{join(body.arguments)}] : {buffer.type}"
    # The transforms would take an scf.for for a loop of the program.
    for dim, i in reversed(list(enumerate(body.arguments))):
        plain = (
            f"{i}_0 = arith.constant 0 : index\n{i}_1 = arith.constant 1 : index\n"
            f"{i}_d = arith.constant {dim} : index\n"
            f"{i}_n = memref.dim {buffer}, {i}_d : {buffer.type}\n"
            f"scf.while ({i}_i = {i}_0) : (index) -> index {{\n"
            f"{i}_more = arith.cmpi slt, {i}_i, {i}_n : index\n"
            f"scf.condition({i}_more) {i}_i : index\n}} do {{\n^bb0({i}: index):\n{plain}\n"
            f"{i}_next = arith.addi {i}, {i}_1 : index\nscf.yield {i}_next : index\n}}"
        )
    b.emit(Op([], text, meaning, [body], plain))


def _from_elements(b: Builder, buffer: Value) -> None:
    shape = [size for size in buffer.type.shape if size is not None]
    require(b.at.may_write and len(shape) == buffer.type.rank and math.prod(shape) <= 9)
    elements, this = [b.element() for _ in range(math.prod(shape))], b.value(INDEX)
    plain = [f"{this}_{i} = arith.constant {i} : index" for i in range(max([1, *shape]))]
    for x, point in zip(elements, points(shape), strict=True):
        indices = join([f"{this}_{i}" for i in point])
        plain.append(f"memref.store {x}, {buffer}[{indices}] : {buffer.type}")

    def meaning(env: Env) -> None:
        for cell, x in zip(env[buffer].elements.values(), elements, strict=True):
            env.machine.write(cell, env[x])

    text = f"memref.from_elements {join(elements)} into {buffer} : {buffer.type}"
    b.emit(Op([], text, meaning, plain="\n".join(plain)))


def _disturb(b: Builder, op: Op) -> None:
    """Change something that the body of `op` reads."""
    names = {name for region in op.regions for nested in region.ops for name in nested.names}
    read = b.pick(lambda value: value.name in names and value.type.kind in ("tensor", "memref"))
    if read.type.kind == "tensor":
        tensors.insert(b, read)
    else:
        b.rng.choice((store, _adopt))(b, read)


def _materialize(b: Builder, buffer: Value, restrict: bool = False) -> None:
    """Make a tensor and, some statements later, write it to `buffer`."""
    source = b.hide(
        b.rng.choice((tensors.create, tensors.generate))(b, tensors.sizes_of(b, buffer))
    )
    b.attempt(lambda _: _disturb(b, b.at.region.ops[-1]))
    b.statements(0, 1)
    _write(b, source, buffer, restrict)


def _write(b: Builder, source: Value, buffer: Value, restrict: bool = False) -> None:
    text = f"bufferization.materialize_in_destination {source} in {'restrict ' * restrict}"
    text += f"writable {buffer} : ({source.type}, {buffer.type}) -> ()"
    b.do(text, lambda env: assign(env, env[buffer], env[source]))


def _fill(b: Builder) -> None:
    b.rng.choice((_generate, _from_elements, _materialize))(b, b.shaped("memref"))


def create(b: Builder, sizes: Sequence[Mixed]) -> Value:
    """A new buffer, with every element written."""
    buffer = b.hide(alloc(b, sizes))
    if b.chance(0.5):
        _materialize(b, buffer, restrict=b.chance(0.6))
    elif not (b.chance(0.5) and b.attempt(lambda _: _from_elements(b, buffer))):
        _generate(b, buffer)
    b.at.pool.append(buffer)
    return buffer


def numbered(b: Builder, sizes: Sequence[Mixed]) -> Value:
    """A new buffer whose elements differ."""
    buffer, source = alloc(b, sizes), b.hide(tensors.numbered(b, sizes))
    _write(b, source, buffer)
    return buffer


def _new(b: Builder) -> None:
    create(b, b.sizes())


def store(b: Builder, chosen: Value | None = None) -> None:
    buffer, x = chosen or b.shaped("memref"), b.element()
    at = b.position(buffer)
    name = "affine" if all(index in b.at.symbols for index in at) and b.chance(0.5) else "memref"
    text = f"{name}.store {x}, {buffer}[{join(at)}] : {buffer.type}"
    b.do(text, lambda env: env.machine.write(env[buffer][env.all(at)], env[x]))


def view(b: Builder, whole: Value, where: slices.Slice) -> Value:
    require(not b.is_strict or where.verifies_in(whole.type))
    type_ = where.type_in(whole.type)
    require(0 not in whole.type.shape)
    text = f"memref.subview {whole}{where} : {whole.type} to {type_}"
    return b.define(type_, text, lambda env: where.extract(env, env[whole]))


def _subview(b: Builder) -> None:
    whole = b.shaped("memref", 1, 2, 3)
    view(b, whole, slices.choose(b, whole))


def _cast(b: Builder) -> None:
    source = b.shaped("memref")
    tensors.cast(b, source, any_layout(source.type.rank))


def copy(b: Builder, source: Value, target: Value) -> None:
    def meaning(env: Env) -> None:
        require(are_disjoint(env[source], env[target]))
        assign(env, env[target], env[source])

    shapes = zip(source.type.shape, target.type.shape, strict=True)
    require(all(x == y or None in (x, y) for x, y in shapes))
    b.do(f"memref.copy {source}, {target} : {source.type} to {target.type}", meaning)


def _copy(b: Builder) -> None:
    source = b.shaped("memref", 1, 2, 3)
    target, where = b.shaped("memref", source.type.rank), slices.choose(b, source)
    copy(b, view(b, source, where), view(b, target, slices.choose(b, target, where)))


def _adopt(b: Builder, chosen: Value | None = None) -> None:
    """Hand a buffer over to a tensor, which may then be updated in place."""
    require(b.at.may_write)
    buffer = b.hide(chosen or b.shaped("memref"))

    def meaning(env: Env) -> Array:
        content = Array.of(env[buffer].shape, lambda point: env[buffer][point].read())
        for cell in env[buffer].elements.values():
            env.machine.write(cell, None, adopt=True)
        return content

    text = f"bufferization.to_tensor {buffer} restrict writable : {buffer.type}"
    adopted = b.define(Type("tensor", buffer.type.shape), text, meaning)
    if b.chance(0.7):
        tensors.insert(b, adopted)


RULES: list[Rule] = [_new, _new, _fill, store, _subview, _cast, _copy, _adopt]
