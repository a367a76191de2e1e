"""Checks of indices, and the arithmetic, masks and tiles that value bounds reason about."""

import operator
from collections.abc import Callable

from ..arrays import Array, require, wrap
from ..builder import Builder, Rule
from ..ir import BOOL, INDEX, INT, Env, Failure, Region, Value
from ..slices import Slice
from . import control, linalg, memrefs, nests, probes, scalars, tensors

HUGE = (
    *(2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**32 + 2, 2**62, 2**63 - 2, 2**63 - 1),
    *(-(2**31) - 1, -(2**32), -(2**63), 1 - 2**63),
)

_ORDERS = {"lt": operator.lt, "le": operator.le, "gt": operator.gt, "ge": operator.ge}
_PREDICATES = ("eq", "ne", *(sign + order for sign in "ssu" for order in _ORDERS))
# Each op by its names in arith and in the index dialect, and whether it is unsigned.
_OPS: dict[tuple[str, str], tuple[Callable[[int, int], int], bool]] = {
    ("addi", "add"): (operator.add, False),
    ("subi", "sub"): (operator.sub, False),
    ("muli", "mul"): (operator.mul, False),
    ("minsi", "mins"): (min, False),
    ("maxsi", "maxs"): (max, False),
    ("minui", "minu"): (min, True),
    ("maxui", "maxu"): (max, True),
    ("andi", "and"): (operator.and_, False),
    ("ori", "or"): (operator.or_, False),
    ("shli", "shl"): (operator.lshift, False),
    ("shrsi", "shrs"): (operator.rshift, False),
    ("shrui", "shru"): (operator.rshift, True),
    ("divsi", "divs"): (scalars.truncated, False),
    ("divui", "divu"): (operator.floordiv, True),
    ("floordivsi", "floordivs"): (operator.floordiv, False),
    ("ceildivsi", "ceildivs"): (lambda x, y: -(-x // y), False),
    ("ceildivui", "ceildivu"): (lambda x, y: -(-x // y), True),
    ("remsi", "rems"): (lambda x, y: x - scalars.truncated(x, y) * y, False),
    ("remui", "remu"): (operator.mod, True),
}


def _binary(b: Builder, name: str, x: Value, y: Value) -> Value:
    (other, (function, is_unsigned)), *_ = ((k[1], op) for k, op in _OPS.items() if k[0] == name)
    promises = name in ("addi", "subi", "muli") and b.chance(0.1)

    def meaning(env: Env) -> int:
        left, right = (env[v] % 2**64 if is_unsigned else env[v] for v in (x, y))
        require(not name.startswith("sh") or 0 <= right < 64)
        require(("div" not in name and "rem" not in name) or (right and left != -(2**63)))
        exact = function(left, right)
        require(not promises or exact == wrap(exact, 64))
        return wrap(exact, 64)

    if not promises and b.chance(0.3):
        return b.define(INDEX, f"index.{other} {x}, {y}", meaning)
    return b.define(INDEX, f"arith.{name} {x}, {y}{' overflow<nsw>' * promises} : index", meaning)


def _compare(b: Builder, x: Value, y: Value, name: str | None = None) -> Value:
    name = name or b.rng.choice(_PREDICATES)
    test = {"eq": operator.eq, "ne": operator.ne}.get(name) or _ORDERS[name[1:]]
    modulus = 2 ** (64 if x.type == INDEX else 32) if name[0] == "u" else None

    def meaning(env: Env) -> bool:
        return bool(test(*(env[v] % modulus if modulus else env[v] for v in (x, y))))

    if x.type == INDEX and b.chance(0.2):
        return b.define(BOOL, f"index.cmp {name}({x}, {y})", meaning)
    return b.define(BOOL, f"arith.cmpi {name}, {x}, {y} : {x.type}", meaning)


def _logic(b: Builder, name: str, x: Value, y: Value) -> Value:
    function = {"andi": operator.and_, "ori": operator.or_, "xori": operator.xor}[name]
    return b.define(BOOL, f"arith.{name} {x}, {y} : i1", lambda env: function(env[x], env[y]))


def _select(b: Builder, test: Value, x: Value, y: Value) -> Value:
    text = f"arith.select {test}, {x}, {y} : index"
    return b.define(INDEX, text, lambda env: env[x if env[test] else y])


def _near(b: Builder, x: Value) -> Value:
    """`x`, or a neighbour."""
    return x if b.chance(0.6) else _binary(b, "addi", x, b.constant(b.rng.choice((-1, 1, 1, 2))))


def _rival(b: Builder, x: Value) -> Value:
    """An index whose order with `x` is likely to differ between runs, or to be provable."""
    found: list[Value] = []
    if b.chance(0.45) and b.attempt(lambda _: found.append(probes.relative(b, x))):
        return found[0]
    if b.chance(0.3):
        return b.index()
    seen = [env[x] for env in b.at.envs] or [0]
    number = b.rng.choice((0, min(seen), max(seen))) + b.rng.choice((0, 0, 1, -1))
    return b.constant(wrap(number, 64))


def _question(b: Builder, x: Value, y: Value) -> Value:
    """An index that is wrong after a false answer about the order of `x` and `y`."""
    x, y = b.rng.sample([_near(b, x), y], 2)
    if b.chance(0.55):
        test = _compare(b, x, y)
        return b.define(INDEX, f"arith.index_castui {test} : i1 to index", lambda e: int(e[test]))
    if b.chance(0.2):
        return _select(b, _compare(b, x, y), x, y)
    names = ["minsi", "maxsi", "minui", "maxui", *["remsi", "remui"] * b.holds(lambda e: e[y])]
    return _binary(b, b.rng.choice(names), x, y)


def probe(b: Builder, index: Value) -> None:
    scalars.show(b, _question(b, index, _rival(b, index)))


def _probed(b: Builder, index: Value) -> None:
    if b.chance(0.5):
        b.attempt(lambda _: probe(b, index))


def _arithmetic(b: Builder) -> None:
    name, x = b.rng.choice(list(_OPS))[0], b.index()
    if name.startswith("sh"):
        y = b.constant(b.rng.choice((1, 1, 2, 3, 31, 32, 62, 63))) if b.chance(0.7) else b.index()
    elif name == "andi" and b.chance(0.7):
        y = b.constant(b.rng.choice((1, 3, 6, 7, 255, -2, -4, 2**32 - 1)))
    else:
        y = b.index(lambda n, _: n or name in scalars.TOTAL)
    _probed(b, _binary(b, name, x, y))


def _round_trip(b: Builder) -> None:
    """Cast an index to an integer and back, perhaps with an addition there."""
    x, bits = b.index(), b.rng.choice((8, 32, 32, 32, 64))
    offset = b.rng.choice((0, 0, 0, 1, -1, 2 ** (bits - 1) - 1))
    there, back = b.rng.choices(("arith.index_cast", "index.casts", "arith.index_castui"), k=2)
    before = f"%thisn = {there} {x} : index to i{bits}\n"
    if bits < 64 and b.chance(0.2):
        before = f"%thisw = {there} {x} : index to i64\n"
        before += f"%thisn = arith.trunci %thisw : i64 to i{bits}\n"
    if offset:
        before += f"%thisk = arith.constant {offset} : i{bits}\n"
        before += f"%thiss = arith.addi %thisn, %thisk : i{bits}\n"
    narrow, is_signed = "%thiss" if offset else "%thisn", not back.endswith("ui")
    text = f"{back} {narrow} : i{bits} to index"
    if bits < 64 and b.chance(0.2):
        before += f"%thise = arith.ext{'s' if is_signed else 'u'}i {narrow} : i{bits} to i64\n"
        text = "arith.index_cast %thise : i64 to index"

    def meaning(env: Env) -> int:
        return wrap(env[x] + offset, bits) if is_signed else wrap((env[x] + offset) % 2**bits, 64)

    _probed(b, b.define(INDEX, text, meaning, before=before))


def _condition(b: Builder) -> tuple[Value, Value, Value]:
    """A test, and two indices that it says something about."""
    x = b.index()
    y = _rival(b, x)
    if b.chance(0.15):
        test = _compare(b, scalars.to_element(b, x), scalars.to_element(b, y))
    else:
        test = _compare(b, _near(b, x), y)
    if b.chance(0.3):
        test = _logic(b, b.rng.choice(("andi", "andi", "ori")), test, _compare(b, x, _rival(b, x)))
    if b.chance(0.15):
        true = b.hide(b.define(BOOL, "arith.constant true", lambda _: True))
        test = _logic(b, "xori", test, true)
    return test, x, y


def _assert(b: Builder, test: Value) -> None:
    """Most assertions hold. The others end some run."""
    require(b.holds(lambda env: env[test]) or b.chance(0.6))
    message = f"failure{b.value(INDEX).name[2:]}"

    def meaning(env: Env) -> None:
        if not env[test]:
            raise Failure(message)

    b.do(f'cf.assert {test}, "{message}"', meaning)
    require(b.at.envs or b.at.depth)


def _assertion(b: Builder) -> None:
    """Assert something, and ask about it before, after, and in a second assertion."""
    test, x, y = _condition(b)
    if b.chance(0.3):
        scalars.show(b, _question(b, x, y))
    _assert(b, test)
    b.statements(0, 1)
    if b.chance(0.5):
        b.attempt(lambda _: _assert(b, _compare(b, _near(b, x), y)))
    scalars.show(b, _question(b, x, y))


def _choose(
    b: Builder, head: str, is_taken: Callable[[Env], object], body: Callable[[bool], Value]
) -> Value:
    """An `scf.if` or `affine.if` that gives an index."""

    def arm(taken: bool) -> Region:
        with b.region([], lambda env: [()] if bool(is_taken(env)) == taken else []) as region:
            region.yields = [body(taken)]
        return region

    yes, no = arm(True), arm(False)
    end = f"{head.partition('.')[0]}.yield"
    text = f"{head} -> index {control.spell(yes, end)} else {control.spell(no, end)}"
    result = b.define(INDEX, text, lambda env: (yes if is_taken(env) else no)(env)[0], yes, no)
    b.attempt(lambda _: scalars.show(b, result))
    return result


def _ask(b: Builder, x: Value, y: Value) -> Value:
    b.statements(0, 1)
    return _question(b, x, y)


def _guard(b: Builder) -> None:
    test, x, y = _condition(b)
    result = _choose(b, f"scf.if {test}", lambda env: env[test], lambda _: _ask(b, x, y))
    if b.chance(0.4):
        scalars.show(b, _question(b, b.rng.choice((x, result)), y))


def _affine_guard(b: Builder) -> None:
    x, y = (b.pick(lambda v: v.type == INDEX and v in b.at.symbols) for _ in range(2))
    k, is_equality, has_two = b.rng.randint(-2, 2), b.chance(0.2), b.chance(0.4)
    constraints = f"s0 - s1 + {k} {'==' if is_equality else '>='} 0" + ", s1 >= 0" * has_two

    def is_taken(env: Env) -> bool:
        require(max(abs(env[x]), abs(env[y])) < 2**31)
        gap = env[x] - env[y] + k
        return bool((gap == 0 if is_equality else gap >= 0) and (not has_two or env[y] >= 0))

    head = f"affine.if affine_set<()[s0, s1] : ({constraints})>()[{x}, {y}]"
    _choose(b, head, is_taken, lambda _: _ask(b, x, y))


def _checked_read(b: Builder) -> None:
    """Read at any index, behind a check of its bounds. The read must not prove the check."""
    whole = b.find(lambda v: v.type.rank == 1) or tensors.numbered(b, [b.size()])
    i, size = b.index(), scalars.dim(b, whole, 0)
    if b.chance(0.5):
        test = _compare(b, i, size, "ult")
    else:
        test = _logic(b, "andi", _compare(b, i, b.constant(0), "sge"), _compare(b, i, size, "slt"))

    def read() -> Value:
        source, at = whole, i
        if b.chance(0.5) and 0 not in whole.type.shape:
            take = tensors.extract_slice if whole.type.kind == "tensor" else memrefs.view
            length = _binary(b, "addi", i, b.constant(1))
            source = take(b, whole, Slice([0], [length], [1], [0]))
        text = f"{scalars.spell_read(source, [at])}\n"
        return b.define(
            INDEX,
            "arith.index_cast %thisx : i32 to index",
            lambda env: env[source].number([env[at]]),
            before=f"%thisx = {text}",
        )

    if b.chance(0.5):
        _assert(b, test)
        scalars.show(b, read())
    else:
        _choose(
            b, f"scf.if {test}", lambda e: e[test], lambda ok: read() if ok else _ask(b, i, size)
        )


def _overflow_check(b: Builder) -> None:
    """Test for wrapping as C programs do, after the fact."""
    x = b.find(lambda v: v.type == INDEX and not b.holds(lambda e: abs(e[v]) < 2**31 - 1))
    x = x or b.index()
    y = b.constant(b.rng.choice((1, 1, 2, 8, *HUGE))) if b.chance(0.6) else b.index()
    name = b.rng.choice(("addi", "addi", "subi", "muli"))
    result = _binary(b, name, x, y)
    if name == "muli" and b.chance(0.5):
        test = _compare(b, _binary(b, b.rng.choice(("divsi", "divui")), result, y), x, "eq")
    else:
        test = _compare(b, result, x if b.chance(0.7) else b.constant(0))
    if not (b.chance(0.4) and b.attempt(lambda _: _assert(b, test))):
        scalars.show(b, _select(b, test, b.constant(1), b.constant(0)))


def _flat_index(b: Builder) -> None:
    """Compare `i * n + j` with `m * n`, in loops over `i` and `j`."""
    m, n = (nests.choose_range(b, "for", lower=0) for _ in range(2))
    width = b.materialize(n.upper)
    total = _binary(b, "muli", b.materialize(m.upper), width)

    def outer(i: Value, _: object) -> list[Value]:
        def inner(j: Value, _: object) -> list[Value]:
            flat = _binary(b, "addi", _binary(b, "muli", i, width), j)
            if b.chance(0.3):
                flat = _binary(b, b.rng.choice(("divsi", "remsi", "remui")), flat, width)
            scalars.show(b, _question(b, flat, b.rng.choice((total, total, i, j, width))))
            return []

        return nests.counted(b, "for", n, [], inner)

    nests.counted(b, "for", m, [], outer)


def _transfer(b: Builder, whole: Value, start: Value, lanes: int, count: Value | None) -> Value:
    """Read a vector that may pass the end, mix its lanes and write it back. `count` masks both."""
    vector, mask, padding = f"vector<{lanes}xi32>", f"vector<{lanes}xi1>", b.element()
    wraps = count and b.chance(0.4)
    operand = ", %thism" if count and not wraps else ""
    read = f"vector.transfer_read {whole}[{start}], {padding}{operand} : {whole.type}, {vector}"
    write = f"vector.transfer_write %thisw, {whole}[{start}]{operand} : {vector}, {whole.type}"
    if wraps:
        read = f"vector.mask %thism {{ {read} }} : {mask} -> {vector}"
        write = f"vector.mask %thism {{ {write} }} : {mask} -> {whole.type}"
    before = f"%thism = vector.create_mask {count} : {mask}\n" if count else ""
    before += (
        f"%thisr = {read}\n%thisx = vector.reduction <add>, %thisr : {vector} into i32\n"
        f"%thisb = vector.broadcast %thisx : i32 to {vector}\n"
        f"%thisw = arith.addi %thisr, %thisb : {vector}\n"
    )

    def meaning(env: Env) -> Array:
        old: Array = env[whole]
        active = min(lanes, env[count]) if count else lanes
        require(0 <= env[start] < 2**30 and (not count or abs(env[count]) < 2**31))
        places = [(i,) for i in range(env[start], min(env[start] + active, old.shape[0]))]
        total = sum(map(old.number, places)) + (lanes - len(places)) * env[padding]
        return old.updated(places, [wrap(old.number(place) + total, 32) for place in places])

    return b.define(whole.type, write, meaning, before=before)


def _masked(b: Builder) -> None:
    whole, start = b.shaped("tensor", 1), b.index(lambda n, _: 0 <= n <= 8)
    _transfer(b, whole, start, b.rng.randint(1, 4), b.index() if b.chance(0.7) else None)


def _tiles(b: Builder) -> None:
    """Update a tensor tile by tile. The last tile may be whole, partial or missing."""
    tile, size = b.rng.randint(2, 4), b.materialize(b.size())
    if b.chance(0.5):
        count = _binary(b, b.rng.choice(("divsi", "divui", "ceildivsi")), size, b.constant(tile))
        size = _binary(b, "muli", count, b.constant(tile))
    whole = b.hide(tensors.numbered(b, [size]))
    end = scalars.dim(b, whole, 0) if b.chance(0.5) else size

    def body(i: Value, carried: list[Value]) -> list[Value]:
        length = scalars.clamp(b, _binary(b, "subi", end, i), "min", tile)
        _probed(b, length)
        if b.chance(0.6):
            count = b.rng.choice((length, length, _near(b, length), None))
            return [_transfer(b, carried[0], i, tile, count)]
        if b.chance(0.4):
            scalars.show(b, memrefs.create(b, [length]))
        where = Slice([i], [length], [1], [0])
        return [linalg.move_slice(b, carried[0], where, where)]

    first = b.constant(b.rng.choice((0, 0, 0, 1, tile)))
    nests.counted(b, "for", nests.Range(first, end, b.constant(tile)), [whole], body)


def _countdown(b: Builder) -> None:
    """An `scf.while` whose condition bounds its counter, in the body and after it."""
    start, step = b.index(), b.rng.choice((1, 1, 2, -1, -2))
    limit = b.index(lambda n, env: (n - env[start]) // step < 8)
    tested, given = b.value(INDEX), b.value(INDEX)

    def entries(env: Env) -> list[list[int]]:
        return [[i] for i in range(env[start], env[limit], step)[:8]]

    with b.region([tested], lambda env: [[env[start]], *entries(env)]) as before:
        if b.chance(0.4):
            b.attempt(lambda _: scalars.show(b, _question(b, tested, limit)))
        names = ("slt", "sle", "ult") if step > 0 else ("sgt", "sge", "ugt")
        before.yields = [_compare(b, tested, limit, b.rng.choice(names)), _near(b, tested)]
    with b.region([given], entries) as after:
        scalars.show(b, _ask(b, given, b.rng.choice((limit, limit, start))))
        after.yields = [_binary(b, "addi", given, b.constant(step))]

    def meaning(env: Env) -> int:
        count: int = env[start]
        for _ in range(12):
            more, count = before(env, count)
            if not more:
                return count
            (count,) = after(env, count)
        require(False)
        return count

    text = (
        f"scf.while ({tested} = {start}) : (index) -> index {{{before}"
        f"  scf.condition({before.yields[0]}) {before.yields[1]} : index\n"
        f"}} do {{\n^bb0({given}: index):{after}  scf.yield {after.yields[0]} : index\n}}"
    )
    scalars.show(b, _question(b, b.define(INDEX, text, meaning, before, after), limit))


def _element_order(b: Builder) -> None:
    x = scalars.to_element(b, b.index())
    y = scalars.binary(b, "addi", x, b.constant(b.rng.choice((1, -1, 2**31 - 1)), INT))
    scalars.show(b, _select(b, _compare(b, x, y), b.constant(1), b.constant(0)))


RULES: list[Rule] = [
    *(_arithmetic, _arithmetic, _arithmetic, _round_trip, _overflow_check, _element_order),
    *(*[_assertion] * 4, _guard, _guard, _affine_guard, _checked_read, _checked_read, _countdown),
    *(_flat_index, _masked, _tiles),
]
