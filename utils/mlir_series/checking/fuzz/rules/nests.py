"""Loops in the shapes that peeling, coalescing, tiling, hoisting, fusion and unrolling look for."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from .. import slices
from ..arrays import Cell, require, wrap
from ..builder import Builder, Rule
from ..ir import INDEX, INT, Env, Mixed, Value, join, typed, types_of
from . import control, linalg, memrefs, scalars, tensors

# Some transforms leave it to their caller to know that they are legal. These attributes tell it.
NEST = "fuzz.nest"
"""The outermost loop of a nest."""
PURE = "fuzz.pure"
"""A loop that writes no memory."""
PARALLEL = "fuzz.parallel"
"""A nest whose iterations may run in any order."""
SIBLING = "fuzz.sibling"
"""With a number after it, each of two pure loops of which neither needs the other."""

_MAX_TRIPS = 5

_Body = Callable[[Value, list[Value]], list[Value]]


@dataclass(frozen=True)
class Range:
    """Only an affine loop takes numbers."""

    lower: Mixed
    upper: Mixed
    step: Mixed

    def of(self, env: Env) -> range:
        return control.trips(env, self.lower, self.upper, self.step)


def choose_range(b: Builder, form: str, lower: Mixed | None = None) -> Range:
    """Bounds that may be empty, reversed or negative."""
    is_static = b.chance(0.4)

    def bound(numbers: Sequence[int], fits: Callable[[int, Env], object], chance: float) -> Mixed:
        def accept(v: Value) -> bool:
            is_valid = v.type == INDEX and (form != "affine" or v in b.at.symbols)
            return is_valid and b.holds(lambda env: abs(env[v]) < 2**30 and fits(env[v], env))

        return (not is_static and b.chance(chance) and b.find(accept)) or b.rng.choice(numbers)

    first = bound((0, 0, 0, 0, 1, 2, -2), lambda n, _: n > -4, 0.3) if lower is None else lower
    step = bound((1, 1, 1, 2, 2, 3, 4), lambda n, _: n > 0, 0 if form == "affine" else 0.15)
    upper = bound(
        (-1, 0, 1, 2, 3, 3, 4, 4, 5), lambda n, e: n - e[first] <= _MAX_TRIPS * e[step], 0.9
    )
    parts = (first, upper, step)
    return Range(*(parts if form == "affine" else map(b.materialize, parts)))


def _require_no_race(iterations: Iterable[Callable[[], object]], env: Env) -> None:
    """Run them. None may write a cell that another writes, or reads with `_load`."""
    machine = env.machine
    users: dict[Cell, set[int]] = {}
    first = len(machine.journal)
    for i, iteration in enumerate(iterations):
        written, read = len(machine.journal), len(machine.loaded)
        iteration()
        for cell in [entry[0] for entry in machine.journal[written:]] + machine.loaded[read:]:
            users.setdefault(cell, set()).add(i)
    require(all(len(users[entry[0]]) == 1 for entry in machine.journal[first:]))


def counted(
    b: Builder,
    form: str,
    bounds: Range,
    inits: Sequence[Value],
    build: _Body,
    tags: Sequence[str] = (),
) -> list[Value]:
    """An `scf.for` or `affine.for`. `build` fills it, given the counter and the carried values."""
    iv, *carried = arguments = [b.value(INDEX), *(b.value(value.type) for value in inits)]

    def entries(env: Env) -> list[list[Any]]:
        return [[i, *env.all(inits)] for i in bounds.of(env)]

    with b.region(arguments, entries, may_write=PURE not in tags) as body:
        body.yields = build(iv, carried)

    def meaning(env: Env) -> list[Any]:
        state = env.all(inits)
        if PARALLEL in tags:
            _require_no_race((partial(body, env, i) for i in bounds.of(env)), env)
            return state
        for i in bounds.of(env):
            state = body(env, i, *state)
        return state

    dialect = "affine" if form == "affine" else "scf"
    pairs = [f"{value} = {init}" for value, init in zip(carried, inits, strict=True)]
    text = f"{dialect}.for {iv} = {bounds.lower} to {bounds.upper} step {bounds.step} "
    text += f"iter_args({join(pairs)}) -> ({types_of(inits)}) " if inits else ""
    text += control.spell(body, f"{dialect}.yield") + (f" {{{join(tags)}}}" if tags else "")
    return control.emit_op(b, [value.type for value in inits], text, meaning, body)


def _mix(b: Builder, values: Sequence[Value]) -> Value:
    """An index that depends on each of `values`, and on their order."""
    result = values[0]
    for value in values[1:]:
        scaled = b.hide(scalars.binary(b, "muli", result, b.constant(b.rng.choice((3, 7, 31)))))
        result = b.hide(scalars.binary(b, "addi", scaled, value))
    return result


def _advance(b: Builder, carried: Value, counters: Sequence[Value]) -> Value:
    if carried.type == INDEX and b.chance(0.8):
        return _mix(b, [carried, *counters, *[b.index()] * b.chance(0.5)])
    if carried.type == INT and b.chance(0.8):
        term = b.element() if b.chance(0.5) else scalars.to_element(b, _mix(b, counters))
        tripled = scalars.binary(b, "muli", carried, b.constant(3, INT))
        return scalars.binary(b, "addi", tripled, term)
    return control.next_value(b, carried)


def _inits(b: Builder, form: str, fewest: int) -> list[Value]:
    # Bufferization does not take an affine loop that carries a tensor.
    values = control.some_values(b, fewest)
    return [b.index() if form == "affine" and v.type.kind == "tensor" else v for v in values]


def _nest(b: Builder) -> None:
    """A nest that is nearly always perfect. Its levels mostly pass their values straight on."""
    form, is_pure = b.rng.choice(("for", "for", "affine")), b.chance(0.4)
    ranges = [choose_range(b, form) for _ in range(b.rng.choice((1, 2, 2, 2, 3)))]
    b.note_use(*(r.upper for r in ranges if isinstance(r.upper, Value)))

    def stray(values: list[Value]) -> list[Value]:
        return [b.pick(partial(_is_like, x)) if b.chance(0.1) else x for x in values]

    def level(counters: list[Value], inits: list[Value]) -> list[Value]:
        def build(iv: Value, carried: list[Value]) -> list[Value]:
            inner = [*counters, iv]
            if len(inner) < len(ranges):
                b.statements(0, int(b.chance(0.2)))
                return stray(level(inner, stray(carried)))
            if not is_pure and (not carried or b.chance(0.5)):
                scalars.show(b, _mix(b, inner))
            b.statements(0, 2)
            return [_advance(b, value, inner) for value in carried]

        tags = [] if counters else [NEST, *[PURE] * is_pure]
        return counted(b, form, ranges[len(counters)], inits, build, tags)

    level([], _inits(b, form, int(is_pure)))


def _is_like(model: Value, value: Value) -> bool:
    return value.type == model.type


def _siblings(b: Builder) -> None:
    bounds, tag = choose_range(b, "for"), f"{SIBLING}{b.value(INDEX).name[2:]}"

    def build(iv: Value, carried: list[Value]) -> list[Value]:
        b.statements(0, 1)
        return [_advance(b, value, [iv]) for value in carried]

    inits = [_inits(b, "for", 1) for _ in range(2)]
    pool = list(b.at.pool)
    counted(b, "for", bounds, inits[0], build, [PURE, tag])
    later, b.at.pool = b.at.pool[len(pool) :], pool
    counted(b, "for", bounds, inits[1], build, [PURE, tag])
    b.at.pool += later


def _parallel(
    b: Builder,
    ranges: Sequence[Range],
    inits: Sequence[Value],
    build: Callable[[list[Value]], list[Value]],
) -> None:
    """An `scf.parallel`. `build` fills it, given the counters, and gives what is reduced."""
    ivs = [b.value(INDEX) for _ in ranges]
    names = b.rng.choices(("addi", "addi", "xori", "maxsi", "minsi"), k=len(inits))

    def entries(env: Env) -> Iterable[Sequence[int]]:
        return itertools.product(*(bounds.of(env) for bounds in ranges))

    with b.region(ivs, entries) as body:
        body.yields = build(ivs)

    def meaning(env: Env) -> list[Any]:
        state = env.all(inits)

        def iteration(point: Sequence[int]) -> None:
            for k, term in enumerate(body(env, *point)):
                bits = 64 if inits[k].type == INDEX else 32
                state[k] = wrap(scalars.TOTAL[names[k]](state[k], term), bits)

        _require_no_race((partial(iteration, point) for point in entries(env)), env)
        return state

    reducers = [
        f"{{\n  ^bb0({ivs[0]}_x: {init.type}, {ivs[0]}_y: {init.type}):\n"
        f"    {ivs[0]}_z = arith.{name} {ivs[0]}_x, {ivs[0]}_y : {init.type}\n"
        f"    scf.reduce.return {ivs[0]}_z : {init.type}\n  }}"
        for name, init in zip(names, inits, strict=True)
    ]
    lower, upper, step = (join([getattr(r, p) for r in ranges]) for p in ("lower", "upper", "step"))
    text = f"scf.parallel ({join(ivs)}) = ({lower}) to ({upper}) step ({step}) "
    text += f"init ({join(inits)}) -> ({types_of(inits)}) " if inits else ""
    text += f"{{{body}  scf.reduce{f'({typed(body.yields)}) {join(reducers)}' * bool(inits)}\n}}"
    control.emit_op(b, [value.type for value in inits], text, meaning, body)


def _reduction(b: Builder) -> None:
    ranges = [choose_range(b, "parallel") for _ in range(b.rng.choice((1, 2, 2, 2, 3)))]
    inits = [b.index() if b.chance(0.5) else b.element() for _ in range(b.rng.randint(1, 2))]

    def build(ivs: list[Value]) -> list[Value]:
        b.at.may_write = False
        b.statements(0, 1)
        mixed = _mix(b, [b.index(), *ivs])
        return [mixed if v.type == INDEX else scalars.to_element(b, mixed) for v in inits]

    _parallel(b, ranges, inits, build)


_Subscript = tuple[Value, int, int]
"""A counter, its factor, and an offset."""


def _access(
    b: Builder, buffer: Value, at: Sequence[_Subscript], is_affine: bool, x: Value | None = None
) -> Value:
    """Store `x`, or else load."""
    before, name = "", "affine" if is_affine else "memref"
    texts = [str(iv) if (m, k) == (1, 0) else f"{iv} * {m} + {k}" for iv, m, k in at]
    for i, (iv, m, k) in enumerate(() if is_affine else at):
        if (m, k) != (1, 0):
            texts[i] = f"%thisi{i}"
            before += f"{texts[i]} = affine.apply affine_map<(d0) -> (d0 * {m} + {k})>({iv})\n"
    place = f"{buffer}[{join(texts)}] : {buffer.type}"

    def point(env: Env) -> list[int]:
        return [env[iv] * m + k for iv, m, k in at]

    def load(env: Env) -> int:
        env.machine.loaded.append(env[buffer][point(env)])
        return int(env[buffer].number(point(env)))

    if not x:
        return b.define(INT, f"{name}.load {place}", load, before=before)
    text = f"{before}{name}.store {x}, {place}"
    b.do(text, lambda env: env.machine.write(env[buffer][point(env)], env[x]))
    return x


def _sweeps(b: Builder) -> None:
    """Sibling nests over a few buffers and their views, with other accesses in between."""
    form = b.rng.choice(("affine", "affine", "affine", "parallel", "parallel", "for"))
    starts = b.rng.choices((0, 0, 0, 0, 1, -2), k=b.rng.choice((1, 1, 2, 2)))
    # Fusion and pipelining decline most loops but those with constant bounds and plain subscripts.
    if is_regular := b.chance(0.5):
        form = b.rng.choice(("affine", "affine", "parallel", "for"))
        starts = starts[:1] if form == "for" else starts
        parts = [(start, start + b.rng.randint(3, _MAX_TRIPS), 1) for start in starts]
        ranges = [Range(*(p if form == "affine" else map(b.materialize, p))) for p in parts]
    else:
        ranges = [choose_range(b, form, start) for start in starts]
    oddness = 0.25 if is_regular else 1
    reach = [
        max([1, *((env[r.upper] - start) for env in b.at.envs)])
        for r, start in zip(ranges, starts, strict=True)
    ]
    room = b.rng.choice((0, 1, 1))
    shape = [max(reach) + room] * len(reach)
    require(shape[0] <= 7)
    buffers = [
        (memrefs.create if b.chance(0.1) else memrefs.numbered)(b, shape)
        for _ in range(b.rng.randint(2, 3))
    ]
    for whole in b.rng.choices(buffers, k=b.rng.choice((0, 0, 1, 2))):
        offsets = [b.rng.randint(0, room) for _ in shape]
        sizes = [size - offset for size, offset in zip(shape, offsets, strict=True)]
        where = slices.Slice(offsets, sizes, [1] * len(shape), range(len(shape)))
        buffers.append(memrefs.view(b, whole, where))
    latest = buffers[0]

    def subscripts(buffer: Value, ivs: Sequence[Value]) -> list[_Subscript]:
        at = []
        for iv, start, count, size in zip(ivs, starts, reach, buffer.type.shape, strict=True):
            shift = b.rng.randint(0, (size or 0) - count) if b.chance(0.4 * oddness) else 0
            odd = [(iv, -1, start + count - 1), (iv, 0, 0)]
            at.append(b.rng.choice(odd) if b.chance(0.1 * oddness) else (iv, 1, shift - start))
        return at[::-1] if b.chance(0.1 * oddness) else at

    def statement(ivs: list[Value]) -> list[Value]:
        nonlocal latest

        def access(buffer: Value, x: Value | None = None) -> Value:
            is_affine = form == "affine" and not b.chance(0.1 * oddness)
            return _access(b, buffer, subscripts(buffer, ivs), is_affine, x)

        x = access(latest) if b.chance(0.8) else b.element()
        y = access(b.rng.choice(buffers)) if b.chance(0.5) else scalars.to_element(b, _mix(b, ivs))
        latest = b.rng.choice(buffers)
        access(latest, scalars.binary(b, b.rng.choice(("addi", "subi", "xori")), x, y))
        return []

    def level(ivs: list[Value], tags: list[str]) -> list[Value]:
        if len(ivs) == len(ranges):
            return statement(ivs)
        return counted(b, form, ranges[len(ivs)], [], lambda iv, _: level([*ivs, iv], []), tags)

    def sweep(_: Builder) -> None:
        if form == "parallel":
            _parallel(b, ranges, [], statement)
        else:
            level([], [NEST, *[PARALLEL] * b.chance(0.9 if is_regular else 0.5)])

    def disturb(_: Builder) -> None:
        x, y = b.rng.sample(buffers, 2)
        if b.chance(0.3):
            memrefs.copy(b, x, y)
        elif b.chance(0.5):
            memrefs.store(b, x)
        else:
            scalars.show(b, scalars.read(b, x) if b.chance(0.7) else x)

    for _ in range(b.rng.randint(2, 3)):
        any(b.attempt(sweep) for _ in range(3))
        if b.chance(0.3):
            b.attempt(disturb)
    # Fusion may shrink or drop a buffer that nothing else uses.
    for buffer in buffers:
        if buffer is not latest and b.chance(0.4):
            b.hide(buffer)


def _subsets(b: Builder) -> None:
    """Loops that carry a tensor and update fixed slices of it, with other uses on the side."""
    whole = b.find(lambda v: v.type.kind == "tensor" and v.type.rank in (1, 2))
    if not whole or b.chance(0.5):
        whole = tensors.numbered(b, [b.rng.randint(2, 4) for _ in range(b.rng.randint(1, 2))])
    places = [slices.choose(b, whole) for _ in range(2)]

    def fixed(_: Builder, tensor: Value) -> Value:
        where = b.rng.choice(places)
        return linalg.move_slice(b, tensor, where, where)

    def loop(_: Builder, tensor: Value) -> Value:
        inits = [tensor, *[tensor] * b.chance(0.15)]
        return counted(b, "for", choose_range(b, "for"), inits, build)[0]

    def build(_: Value, carried: list[Value]) -> list[Value]:
        state = list(map(b.hide, carried))
        for _i in range(b.rng.randint(1, 3)):
            k = b.rng.randrange(len(state))
            ways = (fixed, fixed, fixed, *[loop, loop] * (b.at.depth < 2), linalg.update)
            new = b.hide(b.rng.choice(ways)(b, state[k]))
            if b.chance(0.2):
                scalars.show(b, scalars.read(b, new) if b.chance(0.5) else new)
            else:
                state[k] = new
        return state[::-1] if b.chance(0.3) else state

    loop(b, whole)


def _scope(b: Builder) -> None:
    """A parent that allows only one block."""
    body = control.make_arm(b, [INDEX], lambda _: True)
    text = f"memref.alloca_scope -> (index) {control.spell(body, 'memref.alloca_scope.return')}"
    control.emit_op(b, [INDEX], text, body, body)


RULES: list[Rule] = [*[_nest, _sweeps] * 4, *[_subsets, _reduction] * 2, _siblings, _scope]
