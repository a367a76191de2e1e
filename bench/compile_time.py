"""Whole transformations that stock MLIR does quickly, and that the series must not slow down."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mlir_series.checking.fuzz.spelling import respell_ops

from .passes import Case

TARGET = 1.2
_HANDLE = "!transform.any_op"
_ROWS, _VECTOR, _TILE = "tensor<?x64xf32>", "tensor<?xf32>", "tensor<8xf32>"
_BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"


def _repeat(count: int, text: str) -> str:
    """`text` for each `{i}`, with `{next}` one greater."""
    return "".join(text.replace("{i}", str(i)).replace("{next}", str(i + 1)) for i in range(count))


def _function(arguments: str, body: str, result: str = "", type_: str = "") -> str:
    constants = "".join(f"%c{i} = arith.constant {i} : index\n" for i in (0, 1, 8))
    end = f"return {result} : {type_}" if result else "return"
    return f"func.func @f({arguments}) -> ({type_}) {{\n{constants}{body}\n{end}\n}}\n"


def _script(name: str, *transforms: tuple[str, int]) -> str:
    """Apply each transform, which has that many results, to the first result of the last."""
    body = (
        f'%h0:1 = transform.structured.match ops{{["{name}"]}} in %m : ({_HANDLE}) -> {_HANDLE}\n'
    )
    for i, (text, count) in enumerate(transforms):
        name, _, options = text.partition(" ")
        body += f"%h{i + 1}:{count} = transform.{name} %h{i}#0 {options}"
        body += f" : ({_HANDLE}) -> ({', '.join([_HANDLE] * count)})\n"
    return (
        "module attributes {transform.with_named_sequence} {\n"
        f"transform.named_sequence @__transform_main(%m: {_HANDLE} {{transform.readonly}}) {{\n"
        f"{body}transform.yield\n}}\n}}\n"
    )


def _tile(sizes: list[int]) -> tuple[str, int]:
    return f"structured.tile_using_for tile_sizes {sizes}", len(sizes) + 1


def _tile_and_pad(name: str, *levels: list[int]) -> str:
    options = f"padding_values = [{', '.join(['0.0 : f32'] * 3)}], "
    options += f'padding_dimensions = {list(range(len(levels[0])))}, copy_back_op = "none"'
    return _script(name, *map(_tile, levels), (f"structured.pad {{{options}}}", 3))


def _layers(count: int) -> str:
    weights = "tensor<64x64xf32>"
    layer = f"""
    %d{{i}} = tensor.dim %t{{i}}, %c0 : {_ROWS}
    %e{{i}} = tensor.empty(%d{{i}}) : {_ROWS}
    %z{{i}} = linalg.fill ins(%f : f32) outs(%e{{i}} : {_ROWS}) -> {_ROWS}
    %t{{next}} = linalg.matmul ins(%t{{i}}, %w : {_ROWS}, {weights})
        outs(%z{{i}} : {_ROWS}) -> {_ROWS}"""
    arguments = f"%t0: {_ROWS}, %w: {weights}, %f: f32"
    function = _function(arguments, _repeat(count, layer), f"%t{count}", _ROWS)
    return function + _tile_and_pad("linalg.matmul", [8, 16, 16])


def _nested_tiles(count: int) -> str:
    type_ = "tensor<?x?xf32>"
    product = f"""
    %r{{i}} = linalg.matmul ins(%a, %b : {type_}, {type_}) outs(%c : {type_}) -> {type_}
    func.call @use(%r{{i}}) : ({type_}) -> ()"""
    function = _function(f"%a: {type_}, %b: {type_}, %c: {type_}", _repeat(count, product))
    script = _tile_and_pad("linalg.matmul", [64] * 3, [24] * 3, [8] * 3)
    return f"func.func private @use({type_})\n{function}{script}"


def _tiled_function(count: int) -> str:
    """Nests of three levels, as tiling leaves them before canonicalization."""
    minimum = "affine.min affine_map<(i)[n] -> (n - i, {})>"
    nest = f"""
    %r{{next}} = scf.for %i = %c0 to %n step %c64 iter_args(%a = %r{{i}}) -> {_VECTOR} {{
      %s = {minimum.format(64)}(%i)[%n]
      %b = scf.for %j = %c0 to %s step %c8 iter_args(%c = %a) -> {_VECTOR} {{
        %t = {minimum.format(8)}(%j)[%s]
        %tiles = affine.apply affine_map<()[t] -> (t ceildiv 8)>()[%t]
        %start = affine.apply affine_map<(i, j) -> (i + j)>(%i, %j)
        %d = scf.for %k = %c0 to %tiles step %c1 iter_args(%e = %c) -> {_VECTOR} {{
          %o = affine.apply affine_map<(s, k) -> (s + k * 8)>(%start, %k)
          %in = tensor.extract_slice %e[%o] [%t] [1] : {_VECTOR} to {_VECTOR}
          %sum = linalg.add ins(%in, %in : {_VECTOR}, {_VECTOR}) outs(%in : {_VECTOR}) -> {_VECTOR}
          %out = tensor.insert_slice %sum into %e[%o] [%t] [1] : {_VECTOR} into {_VECTOR}
          scf.yield %out : {_VECTOR}
        }}
        scf.yield %d : {_VECTOR}
      }}
      scf.yield %b : {_VECTOR}
    }}"""
    body = f"%c64 = arith.constant 64 : index\n%n = tensor.dim %r0, %c0 : {_VECTOR}"
    return _function(f"%r0: {_VECTOR}", body + _repeat(count, nest), f"%r{count}", _VECTOR)


def _unpacks(count: int) -> str:
    packed, type_ = "tensor<?x?x8x8xf32>", "tensor<?x?xf32>"
    unpack = f"""
    %r{{i}} = tensor.unpack %a inner_dims_pos = [0, 1] inner_tiles = [8, 8] into %b
        : {packed} -> {type_}
    func.call @use(%r{{i}}) : ({type_}) -> ()"""
    function = _function(f"%a: {packed}, %b: {type_}", _repeat(count, unpack))
    script = _script("tensor.unpack", _tile([32, 32]), _tile([8, 8]))
    return f"func.func private @use({type_})\n{function}{script}"


def _tosa_network(count: int) -> str:
    batch, weights = "tensor<?x16x64xf32>", "tensor<?x64x64xf32>"
    layer = f"""
    %m{{i}} = tosa.matmul %t{{i}}, %w : ({batch}, {weights}) -> {batch}
    %a{{i}} = tosa.add %m{{i}}, %t{{i}} : ({batch}, {batch}) -> {batch}
    %t{{next}} = tosa.tanh %a{{i}} : ({batch}) -> {batch}"""
    function = _function(f"%t0: {batch}, %w: {weights}", _repeat(count, layer), f"%t{count}", batch)
    return function + _tile_and_pad("linalg.batch_matmul", [4, 8, 16, 16])


_CLAMP = """
    %y{i} = memref.load %limits[%c0] : memref<?xindex>
    %end{i} = arith.addi %o{i}, %c8 : index
    %o{next} = arith.minsi %end{i}, %y{i} : index"""
_UPDATE = f"""
    %e{{i}} = tensor.extract_slice %a{{i}}[%o{{i}}] [8] [1] : {_VECTOR} to {_TILE}
    %g{{i}} = linalg.add ins(%e{{i}}, %e{{i}} : {_TILE}, {_TILE})
        outs(%e{{i}} : {_TILE}) -> {_TILE}
    %a{{next}} = tensor.insert_slice %g{{i}} into %a{{i}}[%o{{i}}] [8] [1]
        : {_TILE} into {_VECTOR}"""
_OFFSETS = "%o0: index, %n: index, %limits: memref<?xindex>"


def _hoisting(count: int, clamp: str, invariant: bool) -> str:
    offsets = _repeat(count, clamp)
    loop = f"%r = scf.for %j = %c0 to %n step %c1 iter_args(%a0 = %t) -> {_VECTOR} {{"
    body = f"{offsets}\n{loop}" if invariant else f"{loop}{offsets}"
    body += f"{_repeat(count, _UPDATE)}\nscf.yield %a{count} : {_VECTOR}\n}}"
    return _function(f"%t: {_VECTOR}, {_OFFSETS}", body, "%r", _VECTOR)


def _slices(count: int) -> str:
    body = _repeat(count, _CLAMP + _UPDATE)
    return _function(f"%a0: {_VECTOR}, {_OFFSETS}", body, f"%a{count}", _VECTOR)


def _casts(count: int) -> str:
    cast = "\n%k{i} = arith.index_cast %o{next} : index to i64\nvector.print %k{i} : i64"
    return _function(_OFFSETS, _repeat(count, _CLAMP + cast))


def _pads(count: int) -> str:
    pad = """
    %p{i} = tensor.pad %t{i} low[1, 1] high[1, 1] {
    ^bb0(%row: index, %column: index):
      tensor.yield %f : f32
    } : tensor<8x8xf32> to tensor<10x10xf32>
    %t{next} = tensor.extract_slice %p{i}[0, 0] [8, 8] [1, 1]
        : tensor<10x10xf32> to tensor<8x8xf32>"""
    type_ = "tensor<8x8xf32>"
    return _function(f"%t0: {type_}, %f: f32", _repeat(count, pad), f"%t{count}", type_)


def _extracts(count: int) -> str:
    type_ = f"tensor<{count}xf32>"
    extract = f"""
    %k{{i}} = arith.constant {{i}} : index
    %e{{i}} = tensor.extract %t[%k{{i}}] : {_VECTOR}"""
    elements = ", ".join(f"%e{i}" for i in range(count))
    body = f"{_repeat(count, extract)}\n%r = tensor.from_elements {elements} : {type_}"
    return _function(f"%t: {_VECTOR}", body, "%r", type_)


def _reads_in_blocks(count: int) -> str:
    """No loop of branches is around the reads, which the analysis need not find out for each."""
    read = f"""
    %e{{i}} = tensor.extract %t0[%j] : {_VECTOR}
    vector.print %e{{i}} : f32
    cf.br ^b{{i}}
    ^b{{i}}:"""
    write = f"\n%t{{next}} = tensor.insert %f into %t{{i}}[%j] : {_VECTOR}"
    body = _repeat(count, read) + _repeat(8, write)
    return _function(f"%t0: {_VECTOR}, %f: f32, %j: index", body, "%t8", _VECTOR)


def _copies(count: int) -> str:
    type_ = "memref<?x?xf32, strided<[?, ?], offset: ?>>"
    body = _repeat(count, f"\nmemref.copy %a, %b : {type_} to {type_}")
    return _function(f"%a: {type_}, %b: {type_}", body)


# Canonicalization removes the addition.
_WORK = """
    %l{i} = memref.load %m[%j] : memref<?xi32>
    %s{i} = arith.addi %l{i}, %zero : i32
    memref.store %s{i}, %m[%n] : memref<?xi32>"""


def _region(body: str) -> str:
    loop = "%zero = arith.constant 0 : i32\nscf.for %j = %c1 to %n step %c1 {\n"
    loop += f"scf.execute_region {{\n{body}\nscf.yield\n}}\n}}"
    return _function("%m: memref<?xi32>, %c: i1, %n: index", loop)


def _large_region(count: int) -> str:
    return _region(f"cf.cond_br %c, ^work, ^end\n^work:{_repeat(count, _WORK)}\ncf.br ^end\n^end:")


def _many_blocks(count: int) -> str:
    test = "\n%p{i} = arith.cmpi slt, %l{i}, %zero : i32\ncf.cond_br %p{i}, ^end, ^b{i}\n^b{i}:"
    return _region(f"{_repeat(count, _WORK + test)}\ncf.br ^end\n^end:")


def _small_regions(count: int) -> str:
    region = """
    %k{i} = arith.constant {i} : i32
    %r{i} = scf.execute_region -> i32 {
      %s = arith.addi %x, %k{i} : i32
      scf.yield %s : i32
    }
    vector.print %r{i} : i32"""
    return _function("%x: i32", _repeat(count, region))


def _assertions(count: int) -> str:
    return _function("%c: i1", _repeat(count, '\ncf.assert %c, "failed"'))


def _generate(count: int) -> str:
    term = """
    %l{i} = tensor.extract %t[%j] : tensor<?xi32>
    %u{i} = arith.addi %l{i}, %zero : i32
    %s{next} = arith.muli %s{i}, %u{i} : i32"""
    body = "%zero = arith.constant 0 : i32\n%g = tensor.generate %n {\n^bb0(%j: index):"
    body += f"{_repeat(count, term)}\ntensor.yield %s{count} : i32\n}} : tensor<?xi32>"
    return _function("%t: tensor<?xi32>, %s0: i32, %n: index", body, "%g", "tensor<?xi32>")


@dataclass(frozen=True)
class _Work:
    name: str
    source: Callable[[int], str]
    size: int
    """The larger of the two sizes."""
    passes: str
    expected: str
    only: int | None = None
    """The one release that has these passes."""


_HOIST, _NOT_HOISTED = "loop-invariant-subset-hoisting", r"scf\.for.*extract_slice"
_ONE_LIMIT = _CLAMP.replace("%end{i}, %y{i}", "%end{i}, %n")
_TOSA = "func.func(tosa-to-linalg-named,tosa-to-linalg),transform-interpreter"
_FOLDED = r"\A(?!.*arith\.addi)"
_WORKS = (
    _Work("tile and pad {} layers", _layers, 600, "transform-interpreter", "tensor<8x16xf32>"),
    _Work("tile and pad {} TOSA layers", _tosa_network, 300, _TOSA, "tensor<4x8x16xf32>"),
    _Work("tile thrice and pad {} products", _nested_tiles, 300, "transform-interpreter", "8x8x"),
    _Work("tile {} unpacks twice", _unpacks, 1000, "transform-interpreter", "1x1x8x8x"),
    _Work(
        "hoist {} slices, clamped in the loop",
        lambda n: _hoisting(n, _CLAMP, False),
        100,
        _HOIST,
        _NOT_HOISTED,
    ),
    _Work(
        "hoist {} slices, clamped before it",
        lambda n: _hoisting(n, _CLAMP, True),
        100,
        _HOIST,
        _NOT_HOISTED,
    ),
    _Work(
        "hoist {} slices, clamped to one limit",
        lambda n: _hoisting(n, _ONE_LIMIT, True),
        100,
        _HOIST,
        _NOT_HOISTED,
    ),
    _Work("bufferize {} clamped slices", _slices, 50, _BUFFERIZE, r"\A(?!.*alloc)"),
    _Work("bufferize {} pads", _pads, 500, _BUFFERIZE, r"linalg\.map"),
    _Work("bufferize {} extracts", _extracts, 4096, _BUFFERIZE, r"memref\.load", only=21),
    _Work(
        "bufferize reads in {} blocks", _reads_in_blocks, 500, _BUFFERIZE, r"\A(?!.*alloc)", only=21
    ),
    _Work(
        "narrow {} casts of clamps",
        _casts,
        2000,
        "arith-int-narrowing{int-bitwidths-supported=8,16,32}",
        "index to i64",
        only=19,
    ),
    _Work("canonicalize {} tiled nests", _tiled_function, 1000, "canonicalize", r"linalg\.add"),
    _Work(
        "simplify the bounds of {} tiled nests",
        _tiled_function,
        1000,
        "func.func(affine-simplify-min-max)",
        r"linalg\.add",
        only=21,
    ),
    _Work("lower {} assertions", _assertions, 200, "convert-cf-to-llvm", "@abort"),
    _Work("cse on {} regions", _small_regions, 10_000, "cse", "execute_region"),
    _Work("canonicalize a region of {} stores", _large_region, 10_000, "canonicalize", _FOLDED),
    _Work("canonicalize a region of {} blocks", _many_blocks, 5000, "canonicalize", _FOLDED),
    _Work(
        "canonicalize a memref.generate of {} loads",
        _generate,
        2000,
        _BUFFERIZE.replace("}", " emit-memref-init-ops},canonicalize"),
        _FOLDED,
    ),
    _Work(
        "lower {} strided copies", _copies, 1000, "finalize-memref-to-llvm", r"\A(?!.*memref\.copy)"
    ),
)


def cases(release: int) -> Iterator[Case]:
    for work in (work for work in _WORKS if work.only in (None, release)):
        option = f"--pass-pipeline=builtin.module({work.passes})"
        stock_option = option.replace(" emit-memref-init-ops", "")
        for size in (work.size // 10, work.size):
            name, source = work.name.format(size), respell_ops(work.source(size), release)
            yield Case("compile time", name, source, option, work.expected, stock_option)
