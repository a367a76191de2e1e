"""Arithmetic, conditions and printing."""

import operator
from collections.abc import Callable, Sequence

from ..arrays import points, require, wrap
from ..builder import Builder, Rule
from ..ir import BOOL, INDEX, INT, Env, Value, join

_Binary = Callable[[int, int], int]
_SMALL = 2**31


def truncated(x: int, y: int) -> int:
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def _unsigned(function: _Binary) -> _Binary:
    return lambda x, y: function(x % 2**64, y % 2**64)


TOTAL: dict[str, _Binary] = {
    "addi": operator.add,
    "subi": operator.sub,
    "muli": operator.mul,
    "minsi": min,
    "maxsi": max,
    "xori": operator.xor,
}
_UNSIGNED: dict[str, _Binary] = {"minui": _unsigned(min), "maxui": _unsigned(max)}
_DIVISIONS: dict[str, _Binary] = {
    "divsi": truncated,
    "remsi": lambda x, y: x - truncated(x, y) * y,
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda x, y: -(-x // y),
    "divui": _unsigned(operator.floordiv),
    "remui": _unsigned(operator.mod),
}
_PREDICATES: dict[str, _Binary] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "slt": operator.lt,
    "sle": operator.le,
    "sgt": operator.gt,
    "sge": operator.ge,
    "ult": _unsigned(operator.lt),
}


def binary(b: Builder, name: str, x: Value, y: Value) -> Value:
    function, bits = (TOTAL | _UNSIGNED | _DIVISIONS)[name], 64 if x.type == INDEX else 32

    def meaning(env: Env) -> int:
        require(name not in _DIVISIONS or (env[y] and abs(env[x]) < 2**63))
        return wrap(function(env[x], env[y]), bits)

    return b.define(x.type, f"arith.{name} {x}, {y} : {x.type}", meaning)


def _arithmetic(b: Builder) -> None:
    binary(b, b.rng.choice(["addi", "subi", *TOTAL, *_UNSIGNED]), b.index(), b.index())


def _division(b: Builder) -> None:
    binary(b, b.rng.choice(list(_DIVISIONS)), b.index(), b.index(lambda n, _: n))


def _hash(b: Builder) -> None:
    factor = b.rng.choice((31, 2654435761, 1099511628211, 6364136223846793005))
    mixed = binary(b, "muli", b.index(), b.constant(factor))
    binary(b, b.rng.choice(("remui", "remsi")), mixed, b.constant(b.rng.randint(2, 10)))


def clamp(b: Builder, x: Value, name: str, limit: int) -> Value:
    """The "min" or "max" of the two, in arith or affine."""
    if b.chance(0.6):
        return binary(b, f"{name}si", x, b.constant(limit))
    text = f"affine.{name} affine_map<(d0) -> (d0, {limit})>({x})"
    return b.define(INDEX, text, lambda env: TOTAL[f"{name}si"](env[x], limit))


def _clamp(b: Builder) -> None:
    x = b.index()
    if b.chance(0.7):
        x = clamp(b, x, "max", b.rng.randint(0, 1))
    if b.chance(0.7):
        clamp(b, x, "min", b.rng.randint(1, 8))


def _affine(b: Builder) -> None:
    def expression() -> tuple[str, _Binary]:
        k, m = b.rng.randint(-4, 9), b.rng.randint(2, 5)
        forms: list[tuple[str, _Binary]] = [
            (f"{k}", lambda _, __: k),
            (f"d0 + {k}", lambda x, _: x + k),
            ("d1", lambda _, y: y),
            ("d0 - d1", operator.sub),
            (f"d0 * {m} + d1", lambda x, y: x * m + y),
            (f"(d0 + {k}) floordiv {m}", lambda x, _: (x + k) // m),
            (f"(d0 + {k}) ceildiv {m}", lambda x, _: -(-(x + k) // m)),
            (f"(d0 + {k}) mod {m}", lambda x, _: (x + k) % m),
        ]
        return b.rng.choice(forms)

    name = b.rng.choice(("apply", "min", "max"))
    results = [expression() for _ in range(1 if name == "apply" else 2)]
    x, y = b.index(), b.index()

    def meaning(env: Env) -> int:
        require(max(abs(env[x]), abs(env[y])) < _SMALL)
        return (max if name == "max" else min)(f(env[x], env[y]) for _, f in results)

    spelled = join([text for text, _ in results])
    b.define(INDEX, f"affine.{name} affine_map<(d0, d1) -> ({spelled})>({x}, {y})", meaning)


def condition(b: Builder) -> Value:
    if (known := b.find(lambda v: v.type == BOOL)) and b.chance(0.4):
        return known
    name, x, y = b.rng.choice(list(_PREDICATES)), b.index(), b.index()
    text = f"arith.cmpi {name}, {x}, {y} : index"
    return b.define(BOOL, text, lambda env: _PREDICATES[name](env[x], env[y]))


def to_element(b: Builder, x: Value) -> Value:
    return b.define(INT, f"arith.index_cast {x} : index to i32", lambda env: wrap(env[x], 32))


def _element_arithmetic(b: Builder) -> None:
    other = to_element(b, b.index()) if b.chance(0.5) else b.element()
    binary(b, b.rng.choice(list(TOTAL)), b.element(), other)


def _to_index(b: Builder) -> None:
    x = b.element()
    b.define(INDEX, f"arith.index_cast {x} : i32 to index", lambda env: env[x])


def dim(b: Builder, shaped: Value, number: int) -> Value:
    text = f"{shaped.type.kind}.dim {shaped}, %this0 : {shaped.type}"
    before = f"%this0 = arith.constant {number} : index\n"
    return b.define(INDEX, text, lambda env: env[shaped].shape[number], before=before)


def any_dim(b: Builder) -> None:
    shaped = b.pick(lambda v: None in v.type.shape)
    dim(b, shaped, b.rng.choice([i for i, size in enumerate(shaped.type.shape) if size is None]))


def spell_read(shaped: Value, indices: Sequence[object]) -> str:
    name = "tensor.extract" if shaped.type.kind == "tensor" else "memref.load"
    return f"{name} {shaped}[{join(indices)}] : {shaped.type}"


def read(b: Builder, shaped: Value | None = None) -> Value:
    source = shaped or b.pick(lambda v: v.type.kind in ("tensor", "memref"))
    at = b.position(source, written=True)
    return b.define(INT, spell_read(source, at), lambda env: env[source].number(env.all(at)))


def _spell_loops(shaped: Value, body: str) -> str:
    """Loops around `body` that take `%thisiN` over dimension N of `shaped`."""
    lines = ["%this0 = arith.constant 0 : index", "%this1 = arith.constant 1 : index"]
    for i in range(shaped.type.rank):
        lines += [
            f"%thisd{i} = arith.constant {i} : index",
            f"%thisn{i} = {shaped.type.kind}.dim {shaped}, %thisd{i} : {shaped.type}",
            f"scf.for %thisi{i} = %this0 to %thisn{i} step %this1 {{",
        ]
    return "\n".join([*lines, body, *"}" * shaped.type.rank])


def show(b: Builder, value: Value) -> None:
    """Print `value`, or each of its elements."""
    if value.type == INDEX:
        text = f"%this = arith.index_cast {value} : index to i64\nvector.print %this : i64"
    elif value.type in (INT, BOOL):
        text = f"vector.print {value} : {value.type}"
    else:
        load = spell_read(value, [f"%thisi{i}" for i in range(value.type.rank)])
        text = _spell_loops(value, f"%this = {load}\nvector.print %this : i32")

    def meaning(env: Env) -> None:
        content = env[value]
        scalar = isinstance(content, int)
        env.machine.printed += [content] if scalar else map(content.number, points(content.shape))

    b.do(text, meaning)


def _show(b: Builder) -> None:
    show(b, b.pick(lambda _: True))


RULES: list[Rule] = [
    *(_arithmetic, _division, _hash, _clamp, _affine, _element_arithmetic, _to_index),
    *(any_dim, any_dim, any_dim, read, _show),
]
