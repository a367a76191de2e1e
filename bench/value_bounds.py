"""Value bounds: programs whose analysis dominates the time of a pass."""

from collections.abc import Callable, Iterator

from .passes import Case

_QUERY = (
    "--pass-pipeline=builtin.module(func.func(test-affine-reify-value-bounds{reify-to-func-args}))"
)
_TENSOR = "tensor<?xf32>"


def _function(body: list[str]) -> str:
    arguments = f"%v0: index, %n: index, %c: i1, %t0: {_TENSOR}, %f: f32"
    constants = [f"%c{i} = arith.constant {i} : index" for i in (0, 1, 4)]
    return "\n".join([f"func.func @f({arguments}) {{", *constants, *body, "return", "}"])


def _compare(lhs: str, relation: str, rhs: str) -> str:
    return f'"test.compare"({lhs}, {rhs}) {{cmp = "{relation}"}} : (index, index) -> ()'


def _dim(name: str, tensor: str) -> str:
    return f"{name} = tensor.dim {tensor}, %c0 : {_TENSOR}"


def _bound(links: int) -> str:
    body = ["%s0 = affine.min affine_map<(d0) -> (d0, 8)>(%v0)"]
    body += [f"%s{i + 1} = arith.addi %s{i}, %c1 : index" for i in range(links)]
    body += [
        f'%ub = "test.reify_bound"(%s{links}) {{type = "UB", constant}} : (index) -> index',
        '"test.some_use"(%ub) : (index) -> ()',
    ]
    return _function(body)


def _tile(source: str, result: str, offset: str) -> list[str]:
    slice_, tile = f"[{offset}] [4] [1]", "tensor<4xf32>"
    return [
        f"{result}_in = tensor.extract_slice {source}{slice_} : {_TENSOR} to {tile}",
        f"{result}_out = linalg.add ins({result}_in, {result}_in : {tile}, {tile})"
        f" outs({result}_in : {tile}) -> {tile}",
        f"{result} = tensor.insert_slice {result}_out into {source}{slice_}"
        f" : {tile} into {_TENSOR}",
    ]


def _loop(result: str, init: str, argument: str, body: list[str], yielded: str) -> list[str]:
    header = f"{result} = scf.for {result}_iv = %c0 to %n step %c1 iter_args({argument} = {init})"
    return [f"{header} -> {_TENSOR} {{", *body, f"scf.yield {yielded} : {_TENSOR}", "}"]


def _use(tensor: str) -> str:
    return f"%element = tensor.extract {tensor}[%c0] : {_TENSOR}\nvector.print %element : f32"


def _bufferize(links: int) -> str:
    body = [f"%v{i + 1} = arith.addi %v{i}, %n : index" for i in range(links)]
    body += _loop("%r", "%t0", "%a", _tile("%a", "%b", f"%v{links}"), "%b")
    return _function([*body, _use("%r")])


def _tiles(count: int, chained: bool) -> str:
    offsets = [
        f"%o{i} = arith.addi %o{i - 1}, %c4 : index"
        if chained and i
        else f"%o{i} = affine.apply affine_map<(d0) -> (d0 + {4 * i})>(%v0)"
        for i in range(count)
    ]
    tiles = [line for i in range(count) for line in _tile(f"%a{i}", f"%a{i + 1}", f"%o{i}")]
    return _function([*offsets, *_loop("%r", "%t0", "%a0", tiles, f"%a{count}"), _use("%r")])


def _same_size(body: list[str], tensor: str) -> str:
    dims = [_dim("%first", "%t0"), _dim("%last", tensor)]
    return _function([*body, *dims, _compare("%last", "EQ", "%first")])


def _loops_in_sequence(count: int) -> str:
    body = []
    for i in range(count):
        insert = f"%b{i} = tensor.insert %f into %a{i}[%c0] : {_TENSOR}"
        body += _loop(f"%t{i + 1}", f"%t{i}", f"%a{i}", [insert], f"%b{i}")
    return _same_size(body, f"%t{count}")


def _nested_loops(depth: int) -> str:
    body = [f"%r{depth} = tensor.insert %f into %t{depth}[%c0] : {_TENSOR}"]
    for i in reversed(range(depth)):
        body = _loop(f"%r{i}", f"%t{i}", f"%t{i + 1}", body, f"%r{i + 1}")
    return _same_size(body, "%r0")


def _nested_ifs(depth: int) -> str:
    body = [f"%r{depth} = arith.addi %v0, %c1 : index"]
    for i in reversed(range(depth)):
        body = [f"%r{i} = scf.if %c -> index {{", *body, f"scf.yield %r{i + 1} : index"]
        body += ["} else {", "scf.yield %v0 : index", "}"]
    return _function([*body, _compare("%r0", "GE", "%v0")])


def _selects(count: int) -> str:
    body = []
    for i in range(count):
        body.append(f"%w{i} = arith.addi %v{i}, %c1 : index")
        body.append(f"%v{i + 1} = arith.select %c, %v{i}, %w{i} : index")
    return _function([*body, _compare(f"%v{count}", "GE", "%v0")])


def _pad(i: int, source: str) -> str:
    body = "{ ^bb0(%i: index): tensor.yield %f : f32 }"
    return f"%t{i + 1} = tensor.pad {source} low[0] high[1] {body} : {_TENSOR} to {_TENSOR}"


def _slice(name: str, size: str) -> str:
    return f"{name} = tensor.extract_slice %t0[0] [{size}] [1] : {_TENSOR} to {_TENSOR}"


# Each link makes %v<i+1> from %v<i>, one greater.
_LINKS: dict[str, Callable[[int], list[str]]] = {
    "addi": lambda i: [f"%v{i + 1} = arith.addi %v{i}, %c1 : index"],
    "apply": lambda i: [f"%v{i + 1} = affine.apply affine_map<(d0) -> (d0 + 1)>(%v{i})"],
    "slice, pad and dim": lambda i: [
        _slice(f"%s{i}", f"%v{i}"),
        _pad(i, f"%s{i}"),
        _dim(f"%v{i + 1}", f"%t{i + 1}"),
    ],
}


def _chain(kind: str, links: int) -> str:
    body = [line for i in range(links) for line in _LINKS[kind](i)]
    body.append(f"%sum = affine.apply affine_map<(d0) -> (d0 + {links})>(%v0)")
    return _function([*body, _compare(f"%v{links}", "EQ", "%sum")])


def _small_queries(count: int) -> str:
    body = [
        "scf.for %i = %c0 to %n step %c4 {",
        "%size = affine.min affine_map<(d0)[s0] -> (s0 - d0, 4)>(%i)[%n]",
        _slice("%tile", "%size"),
        _dim("%d", "%tile"),
        "%next = arith.addi %i, %c1 : index",
    ]
    queries = [("%d", "LE", "%c4"), ("%d", "EQ", "%size"), ("%next", "GT", "%i")]
    body += [_compare(*queries[i % 3]) for i in range(count)]
    return _function([*body, "}"])


def cases() -> Iterator[Case]:
    group, true = "value bounds", "remark: true"
    yield Case(group, "constant bound, 300 additions", _bound(300), _QUERY, "constant 309 ")
    bufferize = "--one-shot-bufferize=bufferize-function-boundaries"
    yield Case(
        group, "bufferize behind 600 additions", _bufferize(600), bufferize, r"\A(?!.*alloc)"
    )
    yield Case(group, "40 loops in sequence", _loops_in_sequence(40), _QUERY, true)
    yield Case(group, "30 nested loops", _nested_loops(30), _QUERY, true)
    yield Case(group, "30 nested ifs", _nested_ifs(30), _QUERY, true)
    yield Case(group, "40 selects", _selects(40), _QUERY, true)
    hoisted = r"scf\.for(?:(?!_slice %\w+(?:\[| into)).)*scf\.yield"
    for name, chained in (("from one base", False), ("each from the last", True)):
        source, option = _tiles(32, chained), "--loop-invariant-subset-hoisting"
        yield Case(group, f"hoisting 32 tiles, offsets {name}", source, option, hoisted)
    yield Case(group, "3000 small queries", _small_queries(3000), _QUERY, r"\A(?!.*unknown)")
    for kind in _LINKS:
        for links in (1000, 10_000):
            yield Case(group, f"{links} links of {kind}", _chain(kind, links), _QUERY, true)
