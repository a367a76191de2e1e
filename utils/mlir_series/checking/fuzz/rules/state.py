"""Globals and TOSA's variables: loads, updates and stores, and old values that stay in use."""

from collections.abc import Callable

from .. import slices
from ..arrays import Array, defined, points, require
from ..builder import Builder, Rule
from ..ir import Env, Global, Region, Type, Value, declared, fresh_cells, join, typed, types_of
from . import control, linalg, memrefs, rows, scalars, tensors

_SHAPES = ((), (4,), (4,), (6,), (3, 2), (4, 2), (1, 3, 2), (2, 3, 2), (2, 3, 2))


def declare(b: Builder) -> None:
    """Give the program a few globals, most of one type."""
    shape = b.rng.choice(_SHAPES)
    for i in range(b.rng.randint(1, 3)):
        shape = b.rng.choice(_SHAPES) if b.chance(0.2) else shape
        value, step = Value(f"@g{i}", Type("tensor", shape)), b.rng.choice((0, 1, 1, 1))
        numbers = {point: 100 * (i + 1) + step * k for k, point in enumerate(points(shape))}
        dense = f"{tensors.spell_dense(list(numbers.values()))} : {value.type}"
        is_variable = b.chance(0.25)
        is_mutable = is_variable or i == 0 or b.chance(0.85)
        if is_variable:
            text = f"tosa.variable {value} = {dense}\n"
        else:
            kind = b.rng.choice(("private", "private", "public")) + " mutable" * is_mutable
            text = f"ml_program.global {kind} {value}({dense}) : {value.type}\n"
        b.globals.append(Global(value, Array(shape, numbers), text, is_mutable, is_variable))
    for env in b.at.envs:
        env.values |= fresh_cells(b.globals)


def _load(b: Builder, chosen: Global | None = None) -> Value:
    require(b.at.may_write)
    g = chosen or b.rng.choice(b.globals)
    name = "tosa.variable_read" if g.is_variable else "ml_program.global_load"
    text = f"{name} {g.value} : {g.value.type}"
    return b.define(g.value.type, text, lambda e: Array.of(g.initial.shape, e[g.value].number))


def _store(b: Builder, x: Value) -> None:
    """Store `x` in some global of its type."""
    fitting = [g for g in b.globals if g.is_mutable and g.value.type == x.type]
    require(fitting)
    _store_in(b, b.rng.choice(fitting), x)


def _store_in(b: Builder, g: Global, x: Value) -> None:
    def meaning(env: Env) -> None:
        for element in env[x].elements.values():
            defined(element)
        memrefs.assign(env, env[g.value], env[x])

    require(g.is_mutable)
    head = "tosa.variable_write {}," if g.is_variable else "ml_program.global_store {} ="
    b.do(f"{head.format(g.value)} {typed([x])}", meaning)


def _overwrite(b: Builder, whole: Value) -> Value:
    require(whole.type.rank)
    where = slices.choose(b, whole)
    part = b.hide(tensors.create(b, [where.sizes[dim] for dim in where.kept]))
    return tensors.insert_slice(b, part, whole, where)


def _through_cast(b: Builder, whole: Value) -> Value:
    loose = tensors.cast(b, whole, Type("tensor", (None,) * whole.type.rank))
    return tensors.cast(b, linalg.update(b, loose), whole.type)


def _in_loop(b: Builder, whole: Value) -> Value:
    return control.loop(b, [whole], _step if b.chance(0.5) else _update)[-1]


def _in_branch(b: Builder, whole: Value) -> Value:
    test = scalars.condition(b)

    def arm(taken: bool) -> Region:
        with b.region([], lambda env: [()] if env[test] == taken else []) as region:
            region.yields = [b.rng.choice((_update, _step, _other, lambda _, x: x))(b, whole)]
        return region

    yes, no = arm(True), arm(False)
    text = f"scf.if {test} -> {whole.type} {control.spell(yes)} else {control.spell(no)}"
    return b.define(whole.type, text, lambda env: (yes if env[test] else no)(env)[0], yes, no)


def _in_callee(b: Builder, whole: Value) -> Value:
    operands = [b.index(), whole]
    arguments = [b.value(value.type) for value in operands]
    with b.region(arguments, lambda env: [env.all(operands)], isolated=True) as body:
        b.statements(0, 1)
        body.yields = [b.rng.choice((_update, _step, _other, lambda _, x: x))(b, arguments[1])]
    name, result = f"@{arguments[0].name[1:]}", whole.type
    control.emit_op(
        b,
        [result],
        f"func.call {name}({join(operands)}) : ({types_of(operands)}) -> {result}",
        lambda env: body(env, *env.all(operands)),
        body,
        outline=f"func.func private {name}({declared(arguments)}) -> {result} "
        f"{control.spell(body, 'return')}\n",
    )
    return b.pick(lambda value: value.type == result)


def _update(b: Builder, whole: Value) -> Value:
    """A new version of `whole`, by any means."""
    ways: list[Callable[[Builder, Value], Value]] = [
        *(linalg.update, linalg.update, _overwrite, _through_cast, rows.update_parts),
        *(_in_loop, _in_branch, _in_callee),
        *[tensors.insert] * 2,
        *[rows.scatter] * (whole.type.rank > 0),
        *[rows.tosa_scatter] * 4 * (whole.type.rank == 3),
    ]
    found: list[Value] = []
    any(b.attempt(lambda _: found.append(b.rng.choice(ways)(b, whole))) for _ in range(3))
    require(found)
    return found[0]


def _other(b: Builder, model: Value) -> Value:
    """A tensor like `model`: some global's, a constant, or one at hand."""
    if b.chance(0.5):
        fitting = [g for g in b.globals if g.value.type == model.type]
        require(fitting)
        return _load(b, b.rng.choice(fitting))
    shape = [size for size in model.type.shape if size is not None]
    if b.chance(0.4) and len(shape) == model.type.rank:
        return tensors.literal(b, shape, [b.rng.randint(-9, 99) for _ in points(shape)])
    return tensors.same_shape(b, model)


def _look(b: Builder, tensor: Value) -> None:
    """Print some of `tensor`, or all."""
    if tensor.type.rank == 3 and b.chance(0.4):
        tensor = rows.tosa_gather(b, tensor)
    elif tensor.type.rank and b.chance(0.3):
        tensor = tensors.extract_slice(b, tensor, slices.choose(b, tensor))
    b.hide(tensor)
    b.statements(0, int(b.chance(0.3)))
    scalars.show(b, scalars.read(b, tensor) if b.chance(0.4) else tensor)


def _step(b: Builder, old: Value, g: Global | None = None) -> Value:
    """Update `old` and store the result, with looks at each version on the way."""
    versions = [old]

    def interlude() -> None:
        if b.chance(0.25):
            b.attempt(lambda _: _look(b, b.rng.choice(versions)))
        if b.chance(0.15):
            b.statements(1, 1)

    for _ in range(b.rng.choice((1, 1, 1, 2))):
        interlude()
        versions.append(_update(b, versions[-1]))
    interlude()
    if g and b.chance(0.85):
        _store_in(b, g, versions[-1])
    else:
        _store(b, versions[-1])
    interlude()
    return b.rng.choice((versions[-1], versions[-1], old))


def step(b: Builder) -> None:
    g = b.rng.choice(b.globals)
    old = _load(b, g)
    # Most programs have no use for the old value, and then the update is in place.
    _step(b, b.hide(old) if b.chance(0.6) else old, g)


def _assign(b: Builder) -> None:
    g = b.rng.choice(b.globals)
    _store_in(b, g, _other(b, g.value))


def _swap(b: Builder) -> None:
    require(len(b.globals) > 1)
    pair = b.rng.sample(b.globals, 2)
    require(pair[0].value.type == pair[1].value.type)
    values = [_load(b, g) for g in pair]
    values = [_update(b, value) if b.chance(0.3) else value for value in values]
    for g, value in zip(pair, reversed(values), strict=True):
        _store_in(b, g, value)


def _peek(b: Builder) -> None:
    _look(b, _load(b))


def epilogue(b: Builder) -> Region:
    """A region that prints each global."""
    with b.region([], lambda _: [()], isolated=True) as region:
        for g in b.globals:
            scalars.show(b, _load(b, g))
    return region


RULES: list[Rule] = [step, step, _load, _load, _assign, _swap, _peek]
