"""Random pipelines of ordinary passes, from tensors down to the LLVM dialect."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .grammar import TILE_SIZE

HANDLE = "!transform.any_op"
ERASE_SCRIPTS = "test-transform-dialect-erase-schedule"


@dataclass(frozen=True)
class Step:
    passes: str = ""
    script: str = ""
    """Or else transform ops, on the module `%root`."""
    plain: str | None = None
    """The passes for stock MLIR, if it lacks these."""
    optional: bool = True
    """Whether shrinking may leave it out."""
    strict: bool = False
    """Whether a script that does not apply is an error."""
    label: str = ""

    @property
    def name(self) -> str:
        """The passes or the last transform, without sizes."""
        if self.label:
            return self.label
        if self.script:
            return str(re.findall(r"transform\.(?!any_op|op<|yield)[\w.]+", self.script)[-1])
        return re.sub(r"\{\}|func\.func\(|\)", "", re.sub(r" ?[\w-]+=[\d,]+ ?", "", self.passes))

    def without(self, option: str) -> "Step":
        plain = self.plain and self.plain.replace(option, "")
        return replace(self, passes=self.passes.replace(option, ""), plain=plain)


def spell(steps: Sequence[Step], plain: bool) -> tuple[str, str]:
    """The pipeline of `steps`, and the module of scripts that the input needs for it."""
    passes: list[str] = []
    sequences = ""
    for step in steps:
        if step.script:
            name = f"script{len(passes)}"
            failures = "propagate" if step.strict else "suppress"
            passes.append(f"transform-interpreter{{entry-point={name}}}")
            sequences += (
                f"transform.named_sequence @{name}(%all: {HANDLE} {{transform.readonly}}) {{\n"
                f"  transform.sequence %all : {HANDLE} failures({failures}) {{\n"
                f"  ^bb0(%root: {HANDLE}):\n{step.script}  }}\n  transform.yield\n}}\n"
            )
        else:
            passes.append(step.plain if plain and step.plain is not None else step.passes)
    pipeline = f"builtin.module({','.join(filter(None, passes))})"
    module = f"module attributes {{transform.with_named_sequence}} {{\n{sequences}}}\n"
    return pipeline, module if sequences else ""


def match(result: str, name: str, type_: str = HANDLE) -> str:
    text = f'{result} = transform.structured.match ops{{["{name}"]}} in %root'
    return f"    {text} : ({HANDLE}) -> {type_}\n"


def apply_op(text: str, results: int, operands: int = 1, name: str = "%r") -> str:
    types = [", ".join([HANDLE] * count) for count in (operands, results)]
    return f"    {name}:{results} = transform.{text} : ({types[0]}) -> ({types[1]})\n"


# Each op that can be tiled, and the most loops that it is sure to have.
_TILED = {
    "linalg.matmul": 3,
    "linalg.transpose": 2,
    **dict.fromkeys(("linalg.add", "linalg.copy", "linalg.fill", "linalg.reduce"), 1),
    **dict.fromkeys(("linalg.generic", "tensor.unpack", "tensor.pad"), 1),
}


def _tile(rng: random.Random, name: str) -> str:
    """Tile the ops called `name`, and leave the tiles in `%r#0`."""
    script = match("%op", name)
    sizes = [rng.choice((1, 2, 3, 4, 8)) for _ in range(rng.randint(1, _TILED[name]))]
    form = rng.choice(("for", "for", "dynamic", "forall"))
    if form == "forall" and name != "linalg.reduce":
        return script + apply_op(f"structured.tile_using_forall %op tile_sizes {sizes[:2]}", 2)
    if form != "dynamic":
        return script + apply_op(
            f"structured.tile_using_for %op tile_sizes {sizes}", len(sizes) + 1
        )
    script += f"    %size = transform.structured.match attributes {{{TILE_SIZE}}} in %root"
    script += f" : ({HANDLE}) -> {HANDLE}\n"
    return script + apply_op("structured.tile_using_for %op tile_sizes [%size]", 2, operands=2)


def _pad(rng: random.Random, name: str) -> str:
    """Pad with zeros, which only ops that add and multiply are sure to ignore."""
    script, target = (
        (_tile(rng, name), "%r#0") if rng.random() < 0.7 else (match("%op", name), "%op")
    )
    zeros, dims = ", ".join(["0 : i32"] * 3), list(range(_TILED[name]))
    copy = rng.choice(("none", "linalg.copy", "bufferization.materialize_in_destination"))
    options = f'padding_values = [{zeros}], padding_dimensions = {dims}, copy_back_op = "{copy}"'
    return script + apply_op(f"structured.pad {target} {{{options}}}", 3, name="%p")


def _transform(rng: random.Random, source: str) -> Step:
    """A transform of some op that `source` has."""
    scripts = [_tile(rng, name) for name in _TILED if name in source]
    padded = ("linalg.matmul", "linalg.add", "linalg.copy", "linalg.transpose")
    scripts += [_pad(rng, name) for name in padded if name in source]
    for name in ("tensor.empty", "tensor.pad"):
        if name in source:
            text = "tensor.make_loop_independent %op {num_loops = 1}"
            scripts.append(match("%op", name) + apply_op(text, 1))
    patterns = rng.choice(
        ("drop_redundant_insert_slice_rank_expansion", "fold_tensor_empty", "rewrite_as_constant")
    )
    return Step(script=rng.choice([*scripts, apply_patterns(patterns)]))


def apply_patterns(name: str, dialect: str = "tensor") -> str:
    return (
        f"{match('%functions', 'func.func')}    transform.apply_patterns to %functions {{\n"
        f"      transform.apply_patterns.{dialect}.{name}\n    }} : {HANDLE}\n"
    )


def _lower_unpack() -> str:
    ops = ("tensor.unpack", "tensor.empty", "linalg.transpose", "tensor.collapse_shape")
    source, *results = (f'!transform.op<"{name}">' for name in (*ops, "tensor.extract_slice"))
    text = f"%r:4 = transform.structured.lower_unpack %op : ({source}) -> ({', '.join(results)})"
    return f"{match('%op', ops[0], source)}    {text}\n"


_ANYWHERE = (
    *("canonicalize", "canonicalize", "cse", "sccp", "inline", "inline{default-pipeline=cse}"),
    *("loop-invariant-code-motion", "loop-invariant-code-motion", "control-flow-sink"),
    *["arith-int-narrowing{int-bitwidths-supported=8,16,32}"] * 2,
    *("scf-for-loop-peeling", "scf-for-loop-canonicalization"),
    "func.func(affine-loop-invariant-code-motion)",
)
_ON_TENSORS = (
    *("loop-invariant-subset-hoisting", "loop-invariant-subset-hoisting"),
    *("fold-tensor-subset-ops", "linalg-fuse-elementwise-ops", "resolve-shaped-type-result-dims"),
)
_ON_BUFFERS = (
    *("func.func(buffer-hoisting)", "func.func(buffer-loop-hoisting)"),
    *("fold-memref-alias-ops", "fold-memref-alias-ops", "func.func(affine-scalrep)"),
)
_TO_LLVM = (
    f"{ERASE_SCRIPTS},convert-bufferization-to-memref,convert-vector-to-scf,"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,convert-vector-to-llvm,"
    "finalize-memref-to-llvm,convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,"
    "convert-ub-to-llvm,reconcile-unrealized-casts"
)


def _bufferize(rng: random.Random) -> Step:
    options = ["bufferize-function-boundaries", "allow-return-allocs-from-loops"]
    layout = rng.choice(("infer", "identity", "fully-dynamic"))
    options += [
        f"function-boundary-type-conversion={layout}-layout-map",
        f"analysis-heuristic={rng.choice(('bottom-up', 'top-down', 'bottom-up-from-terminators'))}",
        *["copy-before-write"] * (rng.random() < 0.05),
    ]
    plain = f"one-shot-bufferize{{{' '.join(options)}}}"
    ours = plain.replace("}", " emit-memref-init-ops}") if rng.random() < 0.6 else plain
    return Step(ours, plain=plain, optional=False)


def choose(rng: random.Random, source: str) -> list[Step]:
    """A pipeline for the program `source`."""

    def some(passes: Sequence[str], most: int) -> list[Step]:
        return [Step(rng.choice(passes)) for _ in range(rng.randint(0, most))]

    def maybe(chance: float, step: Step) -> list[Step]:
        return [step] if rng.random() < chance else []

    early = some([*_ANYWHERE, *_ON_TENSORS], rng.choice((4, 16)))
    lowerings = {
        "tosa.": Step("func.func(tosa-to-scf,tosa-to-linalg,tosa-to-arith,tosa-to-tensor)"),
        "_dims([": Step("tensor-lower-gather-scatter", plain=""),
    }
    added = [step for mark, step in lowerings.items() if mark in source]
    added += [_transform(rng, source) for _ in range(rng.choice((0, 1, 1, 2)))]
    added += maybe(0.1, Step("scf-forall-to-for"))
    for step in added:
        early.insert(rng.randint(0, len(early)), step)
    if "^no:" in source:
        early.append(Step("canonicalize"))
    if "tensor.unpack" in source:
        early += [Step(script=_lower_unpack()), Step("canonicalize")]
    if "concat" in source:
        early.append(Step(script=apply_patterns("decompose_concat")))

    loops = rng.choice(("loops", "loops", "loops", "loops", "parallel-loops", "affine-loops"))
    return [
        *early,
        Step("convert-elementwise-to-linalg"),
        *maybe(0.4, Step("eliminate-empty-tensors")),
        _bufferize(rng),
        *some([*_ANYWHERE, *_ON_BUFFERS], 3),
        *maybe(0.25, Step("buffer-deallocation-pipeline")),
        Step("memref-lower-init-ops", plain="", optional=False),
        Step(f"convert-linalg-to-{loops}", optional=False),
        *some([*_ANYWHERE, *_ON_BUFFERS], 1),
        Step(_TO_LLVM, optional=False),
    ]
