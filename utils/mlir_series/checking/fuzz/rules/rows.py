"""Gathers and scatters with computed indices, and tensors that are joined from their own parts."""

from collections.abc import Sequence

from ..arrays import Array, Point, points, require, wrap
from ..builder import Builder, Rule
from ..ir import Env, Mixed, Op, Type, Value, join, types_of
from ..slices import Slice
from . import linalg, scalars, tensors, tosa


def _limit(b: Builder, whole: Value, dim: int) -> int:
    """A number of rows that `whole` has in each run."""
    limit: int = whole.type.shape[dim] or min((e[whole].shape[dim] for e in b.at.envs), default=1)
    require(limit and whole.type.shape[dim] != 0)
    return limit


def _indices(b: Builder, shape: Sequence[int], numbers: Sequence[int], limits: list[int]) -> Value:
    """`numbers`, often rotated by an unknown amount. `limits` repeats along them."""
    if b.chance(0.4):
        return b.hide(tensors.literal(b, shape, numbers))
    shift, type_ = b.index(), tensors.tensor_of(shape)
    pairs = [(number, limits[i % len(limits)]) for i, number in enumerate(numbers)]
    before = "".join(
        f"%thisr{i} = affine.apply affine_map<(d0) -> ((d0 + {number}) mod {limit})>({shift})\n"
        f"%thisi{i} = arith.index_cast %thisr{i} : index to i32\n"
        for i, (number, limit) in enumerate(pairs)
    )

    def meaning(env: Env) -> Array:
        require(abs(env[shift]) < 2**31)
        rotated = ((env[shift] + number) % limit for number, limit in pairs)
        return Array.of(shape, lambda _: next(rotated))

    text = f"tensor.from_elements {join([f'%thisi{i}' for i in range(len(pairs))])} : {type_}"
    return b.hide(b.define(type_, text, meaning, before=before))


def _tosa_indices(b: Builder, values: Value, unique: bool) -> Value:
    batches, limit = _limit(b, values, 0), _limit(b, values, 1)
    count = b.rng.randint(1, min(limit, 3) if unique else 3)
    draw = b.rng.sample if unique else b.rng.choices
    numbers = [number for _ in range(batches) for number in draw(range(limit), k=count)]
    return _indices(b, [batches, count], numbers, [limit])


def tosa_gather(b: Builder, values: Value) -> Value:
    require(0 not in values.type.shape)
    indices = _tosa_indices(b, values, unique=False)
    if b.chance(0.2):
        indices = tensors.cast(b, indices, Type("tensor", (indices.type.shape[0], None)))
    shape = (*indices.type.shape, values.type.shape[2])
    result = b.value(Type("tensor", tuple(None if b.chance(0.1) else size for size in shape)))

    def meaning(env: Env) -> list[Array]:
        table, at = env[values], env[indices]
        require(table.elements and table.shape[0] == at.shape[0])
        shape = (*at.shape, table.shape[2])
        return [Array.of(shape, lambda p: table.number([p[0], at.number(p[:2]), p[2]]))]

    def spell(name: object, type_: str) -> str:
        return (
            f"{result} = tosa.gather {values}, {name} : ({values.type}, {type_}) -> {result.type}"
        )

    text = plain = spell(indices, str(indices.type))
    if b.chance(0.4):
        wide = str(indices.type).replace("i32", "i64")
        text = f"{result}_wide = tosa.cast {indices} : ({indices.type}) -> {wide}\n"
        text += spell(f"{result}_wide", wide)
    b.emit(Op([result], text, meaning, plain=plain))
    return result


def tosa_scatter(b: Builder, values: Value) -> Value:
    def compute(table: Array, at: Array, new: Array) -> Array:
        require(new.shape[::2] == table.shape[::2] and new.shape[:2] == at.shape)
        places = [(n, at.number([n, w]), c) for n, w, c in points(new.shape)]
        require(len(set(places)) == len(places))
        return table.updated(places, list(new.elements.values()))

    indices = _tosa_indices(b, values, unique=True)
    sizes = [*tensors.sizes_of(b, indices), tensors.sizes_of(b, values)[2]]
    new = b.hide(tensors.create(b, sizes))
    return tosa.define(b, "scatter", [values, indices, new], values.type, compute)


def _move(b: Builder, whole: Value, gathers: bool) -> Value:
    """A `tensor.gather` or `tensor.scatter`. Stock MLIR lowers neither, and gets slices."""
    rank, sizes = whole.type.rank, tensors.sizes_of(b, whole)
    dims = [0] if b.chance(0.6) else sorted(b.rng.sample(range(rank), b.rng.randint(1, rank)))
    limits = [_limit(b, whole, dim) for dim in dims]
    batch = b.rng.choice(([1], [2], [2], [3], [3], [4], [1, 2], [2, 2]))
    places, entries = list(points(limits)), list(points(batch))
    require(gathers or len(entries) <= len(places))
    chosen = (b.rng.choices if gathers else b.rng.sample)(places, k=len(entries))
    indices = _indices(b, [*batch, len(dims)], [i for place in chosen for i in place], limits)
    extent: list[Mixed] = [1 if dim in dims else size for dim, size in enumerate(sizes)]
    kept = [dim for dim in range(rank) if dim not in dims] if b.chance(0.6) else list(range(rank))
    row = [extent[dim] for dim in kept]
    packed = b.hide((tensors.empty if gathers else tensors.create)(b, [*batch, *row]))
    source, dest = (whole, packed) if gathers else (packed, whole)
    result = b.value(dest.type)

    def place(env: Env, point: Point) -> Point:
        """Where in `whole` an element of `packed` is."""
        at = dict(zip(kept, point[len(batch) :], strict=True))
        at |= {dim: env[indices].number([*point[: len(batch)], k]) for k, dim in enumerate(dims)}
        return tuple(at[dim] for dim in range(rank))

    def meaning(env: Env) -> list[Array]:
        require(list(env[whole].shape) == env.all(sizes))
        require(list(env[packed].shape) == env.all([*batch, *row]))
        for *entry, k in points(env[indices].shape):
            require(0 <= env[indices].number([*entry, k]) < env[whole].shape[dims[k]])
        if gathers:
            return [Array.of(env[packed].shape, lambda point: env[whole][place(env, point)])]
        targets = [place(env, point) for point in env[packed].elements]
        require(len(set(targets)) == len(targets))
        return [env[whole].updated(targets, list(env[packed].elements.values()))]

    plain = [f"{result}_c{i} = arith.constant {i} : index" for i in range(4)]
    names = [dest, *(f"{result}_{i}" for i in range(1, len(entries))), result]
    row_type = tensors.tensor_of(row)
    for i, entry in enumerate(entries):
        offsets = ["0"] * rank
        for k, dim in enumerate(dims):
            offsets[dim] = name = f"{result}_{i}_{k}"
            at = join([f"{result}_c{number}" for number in (*entry, k)])
            plain.append(f"{name}_i = tensor.extract {indices}[{at}] : {indices.type}")
            plain.append(f"{name} = arith.index_cast {name}_i : i32 to index")
        ones = [1] * len(batch)
        outer = f"[{join(offsets)}] [{join(extent)}] [{join([1] * rank)}]"
        inner = str(Slice([*entry, *[0] * len(row)], [*ones, *row], ones + [1] * len(row), ()))
        taken, put = (outer, inner) if gathers else (inner, outer)
        plain += [
            f"{result}_r{i} = tensor.extract_slice {source}{taken} : {source.type} to {row_type}",
            f"{names[i + 1]} = tensor.insert_slice {result}_r{i} into {names[i]}{put}"
            f" : {row_type} into {dest.type}",
        ]
    if gathers:
        text = f"tensor.gather {whole}[{indices}] gather_dims({dims}) : ({whole.type}, "
    else:
        text = f"tensor.scatter {packed} into {whole}[{indices}] scatter_dims({dims}) unique"
        text += f" : ({types_of([packed, whole])}, "
    # Naming the operands of the plain form keeps them when the program is shrunk.
    text = f"{result} = {text}{indices.type}) -> {dest.type} // {join([packed, *sizes])}"
    b.emit(Op([result], text, meaning, plain="\n".join(plain)))
    return result


def scatter(b: Builder, whole: Value) -> Value:
    return _move(b, whole, gathers=False)


def _table(b: Builder, *ranks: int) -> Value:
    found = b.find(lambda v: v.type.kind == "tensor" and v.type.rank in ranks)
    if found and b.chance(0.6):
        return found
    sizes = [b.rng.randint(1, 2), b.rng.randint(1, 4) if b.chance(0.7) else b.size(1), b.size(1)]
    return tensors.numbered(b, sizes[-b.rng.choice(ranks) :] if ranks != (1,) else sizes[1:2])


def _sum(b: Builder, x: Value) -> None:
    """Reduce `x` along one dimension."""
    dim, sizes = b.rng.randrange(min(x.type.rank, 2)), tensors.sizes_of(b, x)
    dest = b.hide(tensors.create(b, sizes[:dim] + sizes[dim + 1 :]))

    def element(env: Env, point: Point) -> int:
        column = ([*point[:dim], i, *point[dim:]] for i in range(env[x].shape[dim]))
        return wrap(env[dest].number(point) + sum(map(env[x].number, column)), 32)

    def shapes(shape: Point, env: Env) -> list[Point]:
        return [(*shape[:dim], env[x].shape[dim], *shape[dim:])]

    linalg.named(b, "reduce { arith.addi }", [x], dest, element, shapes, f"dimensions = [{dim}]")


def _gather(b: Builder) -> None:
    """Gather rows and use them, perhaps after the table has changed."""
    uses_tosa = b.chance(0.5)
    table = _table(b, 3) if uses_tosa else _table(b, 1, 2, 2, 3)
    result = tosa_gather(b, table) if uses_tosa else _move(b, table, gathers=True)
    if b.chance(0.3):
        b.attempt(lambda _: linalg.update(b, table))
    if b.chance(0.7):
        b.rng.choice((_sum, _sum, tensors.elementwise, linalg.update))(b, result)


def _scatter(b: Builder) -> None:
    if b.chance(0.5):
        tosa_scatter(b, _table(b, 3))
    else:
        scatter(b, _table(b, 1, 2, 2, 3))


def update_parts(b: Builder, whole: Value) -> Value:
    """Cut `whole` in two, update the parts and join them, mostly as they were."""
    require(whole.type.rank)
    dim, sizes = b.rng.randrange(whole.type.rank), tensors.sizes_of(b, whole)
    size = sizes[dim]
    first = b.rng.randint(1, max(1, _limit(b, whole, dim) - 1))
    rest = (
        size - first
        if isinstance(size, int)
        else scalars.binary(b, "subi", size, b.constant(first))
    )
    cuts: list[tuple[Mixed, Mixed]] = [(0, first), (first if b.chance(0.9) else 0, rest)]
    parts = []
    for offset, length in cuts:
        offsets: list[Mixed] = [offset if i == dim else 0 for i in range(len(sizes))]
        shape = [length if i == dim else other for i, other in enumerate(sizes)]
        where = Slice(offsets, shape, [1] * len(sizes), range(len(sizes)))
        parts.append(tensors.extract_slice(b, whole, where))
    ways = (linalg.update, tensors.insert, tosa_scatter if len(sizes) == 3 else scatter)
    parts = [b.rng.choice(ways)(b, part) if b.chance(0.8) else part for part in parts]
    x, y = parts if b.chance(0.85) else parts[::-1]

    def compute(left: Array, right: Array) -> Array:
        split = left.shape[dim]
        require(all(n == right.shape[i] for i, n in enumerate(left.shape) if i != dim))

        def element(p: Point) -> object:
            return left[p] if p[dim] < split else right[(*p[:dim], p[dim] - split, *p[dim + 1 :])]

        shape = [n + right.shape[i] * (i == dim) for i, n in enumerate(left.shape)]
        return Array.of(shape, element)

    if b.chance(0.3):
        return tosa.define(b, f"concat {{axis = {dim} : i32}}", [x, y], whole.type, compute)
    text = f"tensor.concat dim({dim}) {x}, {y} : ({types_of([x, y])}) -> {whole.type}"
    return b.define(whole.type, text, lambda env: compute(env[x], env[y]))


def _update_parts(b: Builder) -> None:
    update_parts(b, _table(b, 1, 2, 3))


RULES: list[Rule] = [_gather, _gather, _scatter, _update_parts]
