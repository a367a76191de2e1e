"""Choices, loops, branches and calls."""

from collections.abc import Callable, Sequence
from typing import Any

from .. import slices
from ..arrays import Array, require
from ..builder import Builder, Rule
from ..ir import (
    BOOL,
    INDEX,
    INT,
    Env,
    Mixed,
    Op,
    Region,
    Type,
    Value,
    declared,
    join,
    typed,
    types_of,
)
from . import linalg, memrefs, scalars, tensors

_MAX_TRIPS = 10


def some_values(b: Builder, fewest: int = 1) -> list[Value]:
    def one() -> Value:
        kind = b.rng.choice(("index", "index", "i32", "tensor", "tensor", "tensor", "memref"))
        return b.find(lambda value: value.type.kind == kind) or b.index()

    return [one() for _ in range(b.rng.randint(fewest, 2))]


def _loosened(b: Builder, value: Value) -> Type:
    """The type of `value`, or one that more values can be cast to."""
    type_ = value.type
    if not type_.rank or b.chance(0.4):
        return type_
    return (
        memrefs.any_layout(type_.rank)
        if type_.kind == "memref"
        else Type("tensor", (None,) * type_.rank)
    )


def _of_type(b: Builder, type_: Type) -> Value:
    if type_ == INDEX:
        if b.chance(0.4):
            b.attempt(tensors.measure)
        return b.index()
    if type_ == INT:
        return b.element()
    loose = set(type_.shape) == {None} and (
        type_.kind == "tensor" or type_.layout and not any(type_.layout)
    )
    fits = b.pick(
        lambda v: (
            v.type == type_ or (loose and (v.type.kind, v.type.rank) == (type_.kind, type_.rank))
        )
    )
    return tensors.cast(b, fits, type_)


def emit_op(
    b: Builder,
    types: Sequence[Type],
    text: str,
    meaning: Callable[[Env], Sequence[Any]],
    *regions: Region,
    plain: str | None = None,
    outline: str = "",
) -> list[Value]:
    results = [b.value(type_) for type_ in types]
    head = f"{join(results)} = " if results else ""
    b.emit(Op(results, head + text, meaning, regions, plain and head + plain, outline))
    for result in results:
        if None in result.type.shape and b.chance(0.3):
            scalars.dim(b, result, result.type.shape.index(None))
    return results


def make_arm(b: Builder, types: Sequence[Type], is_taken: Callable[[Env], object]) -> Region:
    with b.region([], lambda env: [()] if is_taken(env) else []) as arm:
        b.statements(0, 3)
        arm.yields = [_of_type(b, type_) for type_ in types]
    return arm


def spell(region: Region, terminator: str = "scf.yield") -> str:
    return f"{{{region}  {terminator} {typed(region.yields)}\n}}"


def spell_arrow(types: Sequence[Type]) -> str:
    return f"-> ({join(types)})" if types else ""


def _choice(b: Builder) -> tuple[list[Type], Value, Region, Region]:
    types = [_loosened(b, value) for value in some_values(b, 0)]
    test = scalars.condition(b)
    return (
        types,
        test,
        make_arm(b, types, lambda e: e[test]),
        make_arm(b, types, lambda e: not e[test]),
    )


def _select(b: Builder) -> None:
    type_, test = _loosened(b, some_values(b)[0]), scalars.condition(b)
    x, y = b.hide(_of_type(b, type_)), _of_type(b, type_)
    b.at.pool.append(x)
    text = f"arith.select {test}, {x}, {y} : {type_}"
    emit_op(b, [type_], text, lambda env: [env[x] if env[test] else env[y]])


def _if(b: Builder) -> None:
    types, test, yes, no = _choice(b)
    text = f"scf.if {test} {spell_arrow(types)} {spell(yes)} else {spell(no)}"
    emit_op(b, types, text, lambda env: (yes if env[test] else no)(env), yes, no)


def _switch(b: Builder) -> None:
    types, x = [_loosened(b, value) for value in some_values(b, 0)], b.index()
    case, default = make_arm(b, types, lambda e: e[x] == 1), make_arm(b, types, lambda e: e[x] != 1)

    def meaning(env: Env) -> list[Any]:
        require(abs(env[x]) < 2**31)
        return (case if env[x] == 1 else default)(env)

    arrow = f"-> {join(types)}" if types else ""
    text = f"scf.index_switch {x} {arrow} case 1 {spell(case)} default {spell(default)}"
    emit_op(b, types, text, meaning, case, default)


def _execute(
    b: Builder,
    types: Sequence[Type],
    body: str,
    meaning: Callable[[Env], Sequence[Any]],
    *regions: Region,
) -> list[Value]:
    head = f"scf.execute_region {spell_arrow(types)}"
    # Bufferization takes several yields only once the region is inlined.
    is_kept = body.count("scf.yield") == 1 and b.chance(0.2)
    text = f"{head} {'no_inline ' * is_kept}{body}"
    return emit_op(b, types, text, meaning, *regions, plain=f"{head} {body}")


def _region(b: Builder) -> None:
    types = [value.type for value in some_values(b, 0)]
    body = make_arm(b, types, lambda _: True)
    _execute(b, types, spell(body), body, body)


def _branch(target: str, values: Sequence[Value]) -> str:
    return f"{target}({typed(values)})" if values else target


def _branches(b: Builder) -> None:
    types, test, yes, no = _choice(b)
    joined = [b.value(type_) for type_ in types]
    meets = not b.at.is_top or b.chance(0.5)
    body = f"{{\n  cf.cond_br {test}, ^yes, ^no\n"
    for label, arm in (("yes", yes), ("no", no)):
        end = f"cf.br {_branch('^end', arm.yields)}" if meets else f"scf.yield {typed(arm.yields)}"
        body += f"^{label}:{arm}  {end}\n"
    body += f"^end({declared(joined)}):\n  scf.yield {typed(joined)}\n}}" if meets else "}"
    _execute(b, types, body, lambda env: (yes if env[test] else no)(env), yes, no)


def trips(env: Env, *bounds: Mixed) -> range:
    lower, upper, step = env.all(bounds)
    require(step > 0 and max(abs(lower), abs(upper), step) < 2**31)
    require(len(range(lower, upper, step)) <= _MAX_TRIPS)
    return range(lower, upper, step)


def next_value(b: Builder, carried: Value) -> Value:
    if carried.type.kind == "tensor" and b.chance(0.8):
        for _ in range(b.rng.randint(1, 2)):
            carried = linalg.update(b, carried)
        return carried
    if carried.type in (INDEX, INT) and b.chance(0.4):
        other = _of_type(b, carried.type)
        return scalars.binary(b, b.rng.choice(("addi", "addi", "minsi", "muli")), carried, other)
    return _of_type(b, carried.type)


def loop(b: Builder, inits: list[Value], step_of: Callable[[Builder, Value], Value]) -> list[Value]:
    """A counted loop, spelled in one of four ways."""
    form = b.rng.choice(("for", "for", "for", "for", "affine", "while", "branches"))
    lower = b.constant(0) if b.chance(0.6) else b.index()
    upper = b.index(lambda n, env: n - env[lower] <= _MAX_TRIPS)
    stride = b.rng.choice((1, 1, 1, 2, 3))
    step = (
        b.index(lambda n, _: n > 0) if form != "affine" and b.chance(0.15) else b.constant(stride)
    )
    require(form != "affine" or (lower in b.at.symbols and upper in b.at.symbols))
    # Bufferization does not take an affine loop that carries a tensor.
    require(form != "affine" or all(value.type.kind != "tensor" for value in inits))
    iv, *carried = arguments = [b.value(value.type) for value in [lower, *inits]]

    def entries(env: Env) -> list[list[Any]]:
        return [[i, *env.all(inits)] for i in trips(env, lower, upper, step)]

    b.note_use(upper, *inits)
    with b.region(arguments, entries) as body:
        if b.chance(0.5):
            b.at.pool = [v for v in b.at.pool if v.type.kind != "tensor" or v not in carried]
        b.statements(0, 3)
        body.yields = [step_of(b, value) for value in carried]

    def meaning(env: Env) -> list[Any]:
        require(form != "affine" or env[step] == stride)
        state = env.all(inits)
        for i in trips(env, lower, upper, step):
            state = body(env, i, *state)
        return state

    types = [value.type for value in inits]
    pairs = [f"{value} = {init}" for value, init in zip(carried, inits, strict=True)]
    iter_args = f"iter_args({join(pairs)}) {spell_arrow(types)}" if inits else ""
    count, more, after = b.value(INDEX), b.value(BOOL), b.value(INDEX)
    state = [count, *(b.value(type_) for type_ in types)]
    test = f"  {more} = arith.cmpi slt, {count}, {upper} : index\n"
    advance = f"{body}  {after} = arith.addi {iv}, {step} : index\n"
    if form == "for":
        text = f"scf.for {iv} = {lower} to {upper} step {step} {iter_args} {spell(body)}"
        return emit_op(b, types, text, meaning, body)
    if form == "affine":
        text = f"affine.for {iv} = {lower} to {upper} step {stride} {iter_args} "
        return emit_op(b, types, f"{text}{spell(body, 'affine.yield')} // {step}", meaning, body)
    if form == "while":
        starts = [f"{value} = {init}" for value, init in zip(state, [lower, *inits], strict=True)]
        text = (
            f"scf.while ({join(starts)}) : ({types_of(state)}) -> ({types_of(state)}) {{\n{test}"
            f"  scf.condition({more}) {typed(state)}\n}} do {{\n^bb0({declared(arguments)}):"
            f"{advance}  scf.yield {typed([after, *body.yields])}\n}}"
        )

        def with_count(env: Env) -> list[Any]:
            return [env[lower] + len(trips(env, lower, upper, step)) * env[step], *meaning(env)]

        return emit_op(b, [INDEX, *types], text, with_count, body)
    text = (
        f"{{\n  cf.br {_branch('^test', [lower, *inits])}\n^test({declared(state)}):\n{test}"
        f"  cf.cond_br {more}, {_branch('^body', state)}, ^end\n^body({declared(arguments)}):"
        f"{advance}  cf.br {_branch('^test', [after, *body.yields])}\n"
        f"^end:\n  scf.yield {typed(state[1:])}\n}}"
    )
    return _execute(b, types, text, meaning, body)


def _loop(b: Builder) -> None:
    loop(b, some_values(b, 0), next_value)


def _forall(b: Builder) -> None:
    """Each iteration reads and writes a row of its own in each output."""
    count = b.size()

    def output() -> Value:
        def has_rows(v: Value) -> bool:
            return (
                v.type.kind == "tensor"
                and v.type.rank > 0
                and b.holds(lambda e: e[v].shape[0] >= e[count])
            )

        return (b.chance(0.7) and b.find(has_rows)) or tensors.create(b, [count])

    outputs = [output() for _ in range(b.rng.randint(1, 2))]
    widths = [tensors.sizes_of(b, value)[1:] for value in outputs]
    iv, *shared = arguments = [b.value(INDEX), *(b.value(value.type) for value in outputs)]
    rows = [
        slices.Slice([iv, *[0] * len(w)], [1, *w], [1] * (len(w) + 1), range(len(w) + 1))
        for w in widths
    ]

    def entry(i: int, state: Sequence[Array]) -> list[Any]:
        def own(whole: Array) -> Array:
            return Array.of(whole.shape, lambda point: whole[point] if point[0] == i else None)

        return [i, *map(own, state)]

    def entries(env: Env) -> list[list[Any]]:
        return [entry(i, env.all(outputs)) for i in trips(env, 0, count, 1)]

    with b.region(arguments, entries, may_write=False) as body:
        b.statements(0, 1)
        new = {}
        for i in b.rng.sample(range(len(rows)), len(rows)):
            if b.chance(0.7):
                new[i] = b.hide(b.rng.choice((tensors.create, tensors.generate))(b, rows[i].sizes))
            else:
                new[i] = b.hide(linalg.update(b, tensors.extract_slice(b, shared[i], rows[i])))

    def meaning(env: Env) -> list[Any]:
        state = env.all(outputs)
        for i in trips(env, 0, count, 1):
            body(env, *entry(i, state))
            state = [rows[k].insert(env, env[new[k]], whole) for k, whole in enumerate(state)]
        return state

    insertions = "".join(
        f"    tensor.parallel_insert_slice {new[k]} into {shared[k]}{rows[k]}"
        f" : {new[k].type} into {shared[k].type}\n"
        for k in b.rng.sample(range(len(rows)), len(rows))
    )
    pairs = join([f"{value} = {init}" for value, init in zip(shared, outputs, strict=True)])
    text = (
        f"scf.forall ({iv}) in ({count}) shared_outs({pairs}) -> ({types_of(outputs)}) {{{body}"
        f"  scf.forall.in_parallel {{\n{insertions}  }}\n}}"
    )
    emit_op(b, [value.type for value in outputs], text, meaning, body)


def _call(b: Builder) -> None:
    operands = [b.index(), *some_values(b), *some_values(b, 0)]
    operands = [tensors.cast(b, value, _loosened(b, value)) for value in operands]
    arguments = [b.value(value.type) for value in operands]
    with b.region(arguments, lambda env: [env.all(operands)], isolated=True) as body:
        b.statements(1, 5)
        # Deallocation would return a copy of a buffer that the callee does not own.
        body.yields = [value for value in some_values(b, 0) if value.type.kind != "memref"]
    name, types = f"@{arguments[0].name[1:]}", [value.type for value in body.yields]
    outline = f"func.func private {name}({declared(arguments)}) {spell_arrow(types)} "
    text = f"func.call {name}({join(operands)}) : ({types_of(operands)}) -> ({join(types)})"
    outline += f"{spell(body, 'return')}\n"
    emit_op(b, types, text, lambda env: body(env, *env.all(operands)), body, outline=outline)


RULES: list[Rule] = [_select, _if, _switch, _region, _branches, _loop, _loop, _loop, _forall, _call]
