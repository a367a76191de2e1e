"""The ops of the tensor dialect."""

import math
from collections.abc import Callable, Sequence

from .. import slices
from ..arrays import Array, Point, points, require, wrap
from ..builder import Builder, Rule
from ..ir import INDEX, INT, Env, Mixed, Op, Region, Type, Value, declared, dynamic, join, static
from . import scalars


def tensor_of(sizes: Sequence[Mixed]) -> Type:
    return Type("tensor", static(sizes))


def sizes_of(b: Builder, shaped: Value) -> list[Mixed]:
    shape = shaped.type.shape
    return [scalars.dim(b, shaped, i) if size is None else size for i, size in enumerate(shape)]


def element_body(b: Builder, shape: Callable[[Env], Sequence[int]], rank: int) -> Region:
    """A region that computes an element from its indices."""
    indices = [b.value(INDEX) for _ in range(rank)]
    with b.region(indices, lambda env: points(shape(env)), may_write=False) as body:
        if indices:
            scalars.to_element(b, b.rng.choice(indices))
        has_read = b.chance(0.7) and any(b.attempt(scalars.read) for _ in range(4))
        first = b.at.pool[-1] if has_read else b.element()
        b.statements(0, 2)
        body.yields = [first if b.chance(0.5) else b.element()]
    return body


def spell_body(body: Region, terminator: str) -> str:
    return f"{{\n^bb0({declared(body.arguments)}):{body}  {terminator} {body.yields[0]} : i32\n}}"


def empty(b: Builder, sizes: Sequence[Mixed]) -> Value:
    type_ = tensor_of(sizes)
    text = f"tensor.empty({dynamic(sizes)}) : {type_}"
    return b.define(type_, text, lambda env: Array.of(env.all(sizes), lambda _: None))


def generate(b: Builder, sizes: Sequence[Mixed]) -> Value:
    type_, body = tensor_of(sizes), element_body(b, lambda env: env.all(sizes), len(sizes))
    text = f"tensor.generate {dynamic(sizes)} {spell_body(body, 'tensor.yield')} : {type_}"
    return b.define(type_, text, lambda e: Array.of(e.all(sizes), lambda p: body(e, *p)[0]), body)


def numbered(b: Builder, sizes: Sequence[Mixed]) -> Value:
    """A tensor whose elements differ."""
    type_, first = tensor_of(sizes), b.rng.randint(1, 9) * 10
    dims = [f"d{i}" for i in range(len(sizes))]
    indices = [f"%this{dim}" for dim in dims]
    number = " + ".join([f"{dim} * {7**i}" for i, dim in enumerate(dims)] + [str(first)])
    text = (
        f"tensor.generate {dynamic(sizes)} {{\n^bb0({join([f'{i}: index' for i in indices])}):\n"
        f"  %thisn = affine.apply affine_map<({join(dims)}) -> ({number})>({join(indices)})\n"
        "  %this = arith.index_cast %thisn : index to i32\n"
        f"  tensor.yield %this : i32\n}} : {type_}"
    )

    def element(point: Point) -> int:
        return first + int(sum(index * 7**i for i, index in enumerate(point)))

    return b.define(type_, text, lambda env: Array.of(env.all(sizes), element))


def _splat(b: Builder, sizes: Sequence[Mixed]) -> Value:
    type_, x = tensor_of(sizes), b.element()
    text = f"tensor.splat {x}{f'[{dynamic(sizes)}]' if dynamic(sizes) else ''} : {type_}"
    return b.define(type_, text, lambda env: Array.of(env.all(sizes), lambda _: env[x]))


def spell_dense(numbers: Sequence[int]) -> str:
    data = b"".join(number.to_bytes(4, "little", signed=True) for number in numbers)
    return f'dense<"0x{data.hex()}">'


def literal(b: Builder, shape: Sequence[int], numbers: Sequence[int]) -> Value:
    type_ = tensor_of(shape)
    content = Array.of([len(numbers)], lambda p: numbers[p[0]]).reshaped(shape)
    return b.define(type_, f"arith.constant {spell_dense(numbers)} : {type_}", lambda _: content)


def create(b: Builder, sizes: Sequence[Mixed]) -> Value:
    """A new tensor, with every element written."""
    shape = [size for size in sizes if isinstance(size, int)]
    count = math.prod(shape)
    if len(shape) < len(sizes) or not 0 < count <= 8 or b.chance(0.5):
        return b.rng.choice((generate, generate, numbered, numbered, _splat))(b, sizes)
    if b.chance(0.3):
        return literal(b, shape, [b.rng.randint(-9, 99) for _ in range(count)])
    elements, type_ = [b.element() for _ in range(count)], tensor_of(shape)
    return b.define(
        type_,
        f"tensor.from_elements {join(elements)} : {type_}",
        lambda env: Array.of([count], lambda p: env[elements[p[0]]]).reshaped(shape),
    )


def cast(b: Builder, source: Value, type_: Type) -> Value:
    if source.type == type_:
        return source
    require(all(x == y or None in (x, y) for x, y in zip(source.type.shape, type_.shape)))  # noqa: B905
    return b.define(
        type_, f"{type_.kind}.cast {source} : {source.type} to {type_}", lambda e: e[source]
    )


def same_shape(b: Builder, model: Value) -> Value:
    """A tensor with the type and the sizes of `model`."""
    type_ = Type("tensor", model.type.shape)
    other = b.find(lambda v: v.type == type_ and b.holds(lambda e: e[v].shape == e[model].shape))
    return other if other and b.chance(0.8) else create(b, sizes_of(b, model))


def _new(b: Builder) -> None:
    create(b, b.sizes())


def _empty(b: Builder) -> None:
    sizes = b.sizes()
    result = empty(b, sizes)
    if sizes and b.chance(0.5):
        scalars.dim(b, result, b.rng.randrange(len(sizes)))


def _cast(b: Builder) -> None:
    source = b.shaped("tensor")
    seen = b.at.envs[0][source].shape if b.at.envs else source.type.shape
    cast(b, source, Type("tensor", tuple(b.rng.choice((size, None)) for size in seen)))


def insert(b: Builder, dest: Value | None = None) -> Value:
    whole = dest or b.shaped("tensor")
    x, at = b.element(), b.position(whole)
    text = f"tensor.insert {x} into {whole}[{join(at)}] : {whole.type}"
    return b.define(whole.type, text, lambda e: e[whole].updated([tuple(e.all(at))], [e[x]]))


def extract_slice(b: Builder, whole: Value, where: slices.Slice) -> Value:
    require(not b.is_strict or where.verifies_in(whole.type))
    type_ = where.type_in(whole.type)
    text = f"tensor.extract_slice {whole}{where} : {whole.type} to {type_}"
    return b.define(type_, text, lambda env: where.extract(env, env[whole]))


def insert_slice(b: Builder, part: Value, whole: Value, where: slices.Slice) -> Value:
    require(not b.is_strict or where.verifies_in(whole.type))
    text = f"tensor.insert_slice {part} into {whole}{where} : {part.type} into {whole.type}"
    return b.define(whole.type, text, lambda env: where.insert(env, env[part], env[whole]))


def _extract_slice(b: Builder) -> None:
    whole = b.shaped("tensor", 1, 2, 3)
    extract_slice(b, whole, slices.choose(b, whole))


def _overwrite(b: Builder) -> None:
    """Make a tensor and, some statements later, insert it into another."""
    whole = b.shaped("tensor", 1, 2, 3)
    where = slices.choose(b, whole)
    part = b.hide(create(b, [where.sizes[dim] for dim in where.kept]))
    b.statements(0, 2)
    insert_slice(b, part, whole, where)


def elementwise(b: Builder, x: Value) -> Value:
    name, y = b.rng.choice(list(scalars.TOTAL)), same_shape(b, x)
    x, y = (x, y) if b.chance(0.5) else (y, x)

    def meaning(env: Env) -> Array:
        require(env[x].shape == env[y].shape)
        function = scalars.TOTAL[name]
        return Array.of(
            env[x].shape, lambda p: wrap(function(env[x].number(p), env[y].number(p)), 32)
        )

    return b.define(x.type, f"arith.{name} {x}, {y} : {x.type}", meaning)


def _elementwise(b: Builder) -> None:
    elementwise(b, b.shaped("tensor"))


def _pad(b: Builder) -> None:
    source = b.shaped("tensor", 1, 2, 3)
    rank = source.type.rank
    low, high = ([b.mixed(lambda n, _: 0 <= n <= 3, 0.7) for _ in range(rank)] for _ in range(2))
    require(all(0 <= amount <= 3 for amount in [*low, *high] if isinstance(amount, int)))
    parts = zip(source.type.shape, static(low), static(high), strict=True)
    type_ = Type("tensor", tuple(None if None in p else sum(filter(None, p)) for p in parts))

    def shape(env: Env) -> list[int]:
        require(min(env.all([*low, *high])) >= 0)
        return list(map(sum, zip(env[source].shape, env.all(low), env.all(high), strict=True)))

    if b.chance(0.7):
        padding = b.element()
        with b.region([b.value(INDEX) for _ in low], lambda _: []) as body:
            body.yields = [padding]
    else:
        body = element_body(b, shape, rank)

    def meaning(env: Env) -> Array:
        inside = slices.Slice(low, env[source].shape, [1] * rank, range(rank))
        return inside.insert(env, env[source], Array.of(shape(env), lambda p: body(env, *p)[0]))

    text = f"tensor.pad {source} low[{join(low)}] high[{join(high)}] "
    text += f"{spell_body(body, 'tensor.yield')} : {source.type} to {type_}"
    b.define(type_, text, meaning, body)


def concatenate(x: Array, y: Array) -> Array:
    require(x.shape[1:] == y.shape[1:])
    elements = iter([*x.elements.values(), *y.elements.values()])
    return Array.of((x.shape[0] + y.shape[0], *x.shape[1:]), lambda _: next(elements))


def concat_operands(b: Builder) -> tuple[Value, Value, Type]:
    """Two tensors that can be joined along their first dimension, and the result's type."""
    x = b.shaped("tensor", 1, 2)
    y = b.pick(
        lambda v: v.type.kind == "tensor" and v.type.rank and v.type.shape[1:] == x.type.shape[1:]
    )
    left, right = x.type.shape[0], y.type.shape[0]
    return (
        x,
        y,
        Type(
            "tensor", (None if left is None or right is None else left + right, *x.type.shape[1:])
        ),
    )


def _concat(b: Builder) -> None:
    x, y, type_ = concat_operands(b)
    text = f"tensor.concat dim(0) {x}, {y} : ({x.type}, {y.type}) -> {type_}"
    b.define(type_, text, lambda env: concatenate(env[x], env[y]))


def _collapse(b: Builder) -> None:
    source = b.shaped("tensor", 2, 3)
    shape = source.type.shape
    type_ = Type("tensor", (None if None in shape else math.prod(size or 0 for size in shape),))
    text = (
        f"tensor.collapse_shape {source} [{list(range(len(shape)))}] : {source.type} into {type_}"
    )
    b.define(type_, text, lambda env: env[source].reshaped([len(env[source].elements)]))


def _expand(b: Builder) -> None:
    source, inner = b.shaped("tensor", 1), b.rng.randint(1, 3)
    (size,) = sizes_of(b, source)
    outer = (
        size // inner
        if isinstance(size, int)
        else scalars.binary(b, "divui", size, b.constant(inner))
    )
    require(isinstance(size, Value) or size % inner == 0)
    type_ = tensor_of([outer, inner])
    text = f"tensor.expand_shape {source} [[0, 1]] output_shape [{outer}, {inner}]"
    text += f" : {source.type} into {type_}"
    b.define(type_, text, lambda env: env[source].reshaped([env[outer], inner]))


def _unpack(b: Builder) -> None:
    tiles, inner = b.rng.randint(1, 3), b.rng.choice((2, 3, 4, 8))
    size = tiles * inner - b.rng.randrange(inner)
    source, dest = create(b, [tiles, inner]), empty(b, [size])
    text = f"tensor.unpack {source} inner_dims_pos = [0] inner_tiles = [{inner}] into {dest}"
    text += f" : {source.type} -> {dest.type}"
    b.define(dest.type, text, lambda e: Array.of([size], lambda p: e[source][divmod(p[0], inner)]))


def _gather_or_scatter(b: Builder) -> None:
    """Stock MLIR lowers neither op, and gets slices instead."""
    whole = b.shaped("tensor", 2)
    rows = b.rng.sample(range(3), b.rng.randint(1, 2))
    indices, width = literal(b, [len(rows), 1], rows), sizes_of(b, whole)[1]
    gathers, packed_type = b.chance(0.5), tensor_of([len(rows), width])
    packed = b.hide((empty if gathers else create)(b, [len(rows), width]))
    source, dest = (whole, packed) if gathers else (packed, whole)
    moves = [
        [
            slices.Slice([row, 0], [1, width], [1, 1], [1])
            for row in (pair if gathers else pair[::-1])
        ]
        for pair in zip(rows, range(len(rows)), strict=True)
    ]

    def meaning(env: Env) -> list[Array]:
        require(list(env[indices].elements.values()) == rows and max(rows) < env[whole].shape[0])
        require(env[whole].shape[1] == env[width])
        result = env[dest]
        for taken, put in moves:
            result = put.insert(env, taken.extract(env, env[source]), result)
        return [result]

    result, row_type = b.value(dest.type), tensor_of([width])
    if gathers:
        text = f"tensor.gather {whole}[{indices}] gather_dims([0]) : ({whole.type}, "
    else:
        text = f"tensor.scatter {packed} into {whole}[{indices}] scatter_dims([0]) unique"
        text += f" : ({packed_type}, {whole.type}, "
    # Naming the operands of the plain form keeps them when the program is shrunk.
    text = f"{result} = {text}{indices.type}) -> {dest.type} // {packed} {width}"
    names = [dest, *(f"{result}_{i}" for i in range(1, len(rows))), result]
    plain = "\n".join(
        f"{result}_r{i} = tensor.extract_slice {source}{taken} : {source.type} to {row_type}\n"
        f"{names[i + 1]} = tensor.insert_slice {result}_r{i} into {names[i]}{put}"
        f" : {row_type} into {dest.type}"
        for i, (taken, put) in enumerate(moves)
    )
    b.emit(Op([result], text, meaning, plain=plain))


def update_vector(b: Builder, shaped: Value) -> Value:
    """Read a vector from a tensor, double it and write it back, there or elsewhere."""
    require(shaped.type.rank == 1)
    lanes = b.rng.randint(1, 3)
    source, target = (b.index(lambda n, e: 0 <= n <= e[shaped].shape[0] - lanes) for _ in range(2))
    target = source if b.chance(0.6) else target
    vector, bounds = f"vector<{lanes}xi32>", "{in_bounds = [true]}"
    before = (
        f"%thisr = vector.transfer_read {shaped}[{source}], {b.constant(0, INT)} {bounds}"
        f" : {shaped.type}, {vector}\n%thisw = arith.addi %thisr, %thisr : {vector}\n"
    )

    def meaning(env: Env) -> Array:
        doubled = [wrap(2 * env[shaped].number([env[source] + i]), 32) for i in range(lanes)]
        whole: Array = env[shaped]
        return whole.updated([(env[target] + i,) for i in range(lanes)], doubled)

    text = f"vector.transfer_write %thisw, {shaped}[{target}] {bounds} : {vector}, {shaped.type}"
    return b.define(shaped.type, text, meaning, before=before)


def measure(b: Builder) -> None:
    """Take a dynamic size, often of a new tensor."""
    if b.chance(0.7):
        b.rng.choice((_empty, _empty, _elementwise, _elementwise, _extract_slice, _pad))(b)
    scalars.any_dim(b)


RULES: list[Rule] = [
    *(_new, _new, _empty, _cast, insert, _extract_slice, _overwrite, _elementwise, _pad),
    *(_concat, _collapse, _expand, _unpack, _gather_or_scatter),
]
