"""The pipelines from LLVM 21 on: those of `pipelines`, with the rewrites of each subject added."""

import random
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from . import pipelines
from .grammar import TILE_SIZE
from .pipelines import HANDLE, Step, apply_op, apply_patterns, match
from .rules import nests

# The steps that bound the stages.
_TOSA = "tosa-to-linalg"
_ROWS = "tensor-lower-gather-scatter"
_LAST_ON_TENSORS = "convert-elementwise-to-linalg"
_BUFFERIZE = "one-shot-bufferize"
_DEALLOCATE = "buffer-deallocation-pipeline"
_TO_LOOPS = "convert-linalg-to-"
_TO_LLVM = "convert-func-to-llvm"

_BORROWING = (
    "canonicalize,ownership-based-buffer-deallocation{borrow-returned-arguments},canonicalize,"
    "buffer-deallocation-simplification,bufferization-lower-deallocations,cse,canonicalize"
)
_FUSIONS = ("", "", "maximal", "mode=producer", "mode=sibling", "compute-tolerance=100")
_UNROLL = "loop.unroll "
_FOR = '!transform.op<"scf.for">'


@dataclass
class _Pipeline:
    rng: random.Random
    source: str
    steps: list[Step]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def find(self, mark: str) -> int | None:
        """The first step whose text has `mark`."""
        return next((i for i, s in enumerate(self.steps) if mark in s.passes + s.script), None)

    def add(self, step: Step | str, after: str = "", before: str = _TO_LLVM) -> None:
        """Put `step` anywhere between the steps with these marks, where there are such."""
        first = self.find(after) if after else None
        last = self.find(before)
        last = self.find(_LAST_ON_TENSORS) or 0 if last is None else last
        place = self.rng.randint(0 if first is None else min(first + 1, last), last)
        self.steps.insert(place, Step(step) if isinstance(step, str) else step)

    def edit(self, old: str, new: str) -> None:
        self.steps = [replace(s, passes=s.passes.replace(old, new)) for s in self.steps]


def _in_f(step: Step) -> Step:
    """Keep a script that takes its tile size from `@f` to the ops of that function."""
    if TILE_SIZE not in step.script:
        return step
    head = match("%f", "func.func").replace(" in ", ' attributes {sym_name = "f"} in ')
    return replace(step, script=head + step.script.replace("in %root", "in %f"))


def _lowerings(p: _Pipeline) -> None:
    """What the ops of the subjects need to get to LLVM."""
    if "tosa.variable" in p.source:
        p.add("tosa-to-mlprogram", before=_TOSA)
    if "vector.mask" in p.source:
        p.add("func.func(lower-vector-mask)", after=_BUFFERIZE)
    p.edit("convert-ub-to-llvm", "convert-index-to-llvm,convert-ub-to-llvm")


def _state(p: _Pipeline) -> None:
    options = p.rng.choice(([], ["gather-rows=all"], ["gather-rows=all"], ["gather-rows=unfused"]))
    options += ["check-gather-bounds"] * p.chance(0.3)
    if options and "tosa.gather" in p.source:
        p.edit("tosa-to-scf", f"tosa-to-scf{{{' '.join(options)}}}")
    if "@g0" in p.source and p.chance(0.5):
        p.add("mlprogram-pipeline-globals", "tosa-to-mlprogram", _BUFFERIZE)
    for name in ("tensor.gather", "tensor.scatter"):
        if name in p.source and p.chance(0.4):
            sizes = p.rng.choice(([1], [2], [2], [3], [0, 1], [0, 2], [1, 1], [2, 2]))
            text = f"structured.tile_using_for %op tile_sizes {sizes}"
            script = match("%op", name) + apply_op(text, 1 + sum(map(bool, sizes)))
            p.add(Step(script=script, label=f"tiling of {name}"), before=_ROWS)
    if ".gather" in p.source and p.chance(0.6):
        if p.find(_ROWS) is None:
            p.add(Step(_ROWS, plain=""), _TOSA, _LAST_ON_TENSORS)
        p.add("linalg-fuse-gathers", _TOSA, _ROWS)
    if "concat" in p.source and p.chance(0.7):
        p.add("tensor-concat-in-place", _TOSA, "decompose_concat")
    if p.chance(0.5):
        p.add("scf-reuse-carried-tensors", _TOSA if p.chance(0.7) else "", _BUFFERIZE)
    if p.chance(0.4):
        p.add("memref-prefetch-rows{min-table-bytes=0}", _BUFFERIZE)
    if p.chance(0.4):
        step = Step(
            _BORROWING, label="ownership-based-buffer-deallocation{borrow-returned-arguments}"
        )
        p.steps = [other for other in p.steps if other.passes != _DEALLOCATE]
        p.steps.insert(p.find("memref-lower-init-ops") or 0, step)


def _bounds(p: _Pipeline) -> None:
    for _ in range(p.rng.randint(1, 3)):
        p.add(p.rng.choice(("{}", "func.func({})")).format("value-bounds-optimizations"))
    if p.chance(0.2):
        p.add("func.func(promote-buffers-to-stack)", _BUFFERIZE, "memref-lower-init-ops")


def _tagged(tag: str, type_: str = HANDLE) -> str:
    names = 'ops{["scf.for"]} ' * (type_ == _FOR)
    text = f"transform.structured.match {names}attributes {{{tag}}} in %root"
    return f"    %op = {text} : ({HANDLE}) -> {type_}\n"


def _each(tag: str, transform: str, type_: str = HANDLE) -> Step:
    """Transform each loop with the attribute `tag`, as `%loop`."""
    return Step(
        script=f"{_tagged(tag, type_)}    transform.foreach %op : {type_} {{\n"
        f"    ^bb0(%loop: {type_}):\n      transform.{transform}\n    }}\n"
    )


def _on_loops(p: _Pipeline) -> Iterator[Step | str]:
    """Rewrites that must check for themselves whether they are legal."""
    rng = p.rng
    yield f"scf-for-loop-peeling{{{rng.choice(('peel-front', 'peel-front', 'skip-partial=0'))}}}"
    yield "scf-for-loop-peeling"
    yield from ["func.func(affine-loop-coalescing)"] * 2
    if nests.NEST in p.source:
        yield _each(nests.NEST, f"loop.coalesce %loop : ({HANDLE}) -> ({HANDLE})")
        unroll = f"{_UNROLL}%loop {{factor = {rng.randint(2, 4)}}} : {HANDLE}"
        yield from [_each(nests.NEST, unroll)] * 2
    if "affine.load" in p.source or "affine.store" in p.source:
        yield from [f"func.func(affine-loop-fusion{{{rng.choice(_FUSIONS)}}})"] * 6
    if p.source.count("affine.for") > 1:
        unroll = rng.choice(("unroll-factor=2", "unroll-factor=3 cleanup-unroll", "unroll-full"))
        yield f"func.func(affine-loop-unroll{{{unroll}}})"
    if "scf.parallel" in p.source:
        yield from _on_parallel_loops(rng)
        yield from _on_parallel_loops(rng)


def _on_parallel_loops(rng: random.Random) -> Iterator[str]:
    sizes = ",".join(map(str, rng.choices((1, 2, 3, 4), k=rng.randint(1, 3))))
    guard = " no-min-max-bounds" * (rng.random() < 0.5)
    yield f"scf-parallel-loop-tiling{{parallel-loop-tile-sizes={sizes}{guard}}}"
    groups = rng.choice((["0,1"], ["0,1"], ["0,1"], ["1", "0"], ["0,1,2"], ["0,2", "1"], ["0"]))
    options = " ".join(f"collapsed-indices-{i}={group}" for i, group in enumerate(groups))
    yield f"test-scf-parallel-loop-collapsing{{{options}}}"
    yield "scf-parallel-loop-fusion"


def _on_tensors(p: _Pipeline) -> Iterator[Step | str]:
    if "iter_args" in p.source and "insert_slice" in p.source:
        yield from ["loop-invariant-subset-hoisting"] * 2
    if "tensor.pad" in p.source:
        yield "canonicalize"
        yield Step(script=apply_patterns("decompose_pad", "linalg"))
        text = "structured.rewrite_in_destination_passing_style %op"
        yield Step(script=match("%op", "tensor.pad") + apply_op(text, 1))
        text = f"structured.tile_using_for %op tile_sizes [{p.rng.randint(1, 3)}]"
        script = match("%op", "tensor.pad") + apply_op(text, 2)
        yield Step(script=script, label="tiling of tensor.pad")


def _on_promise(p: _Pipeline) -> Iterator[Step]:
    """Rewrites that trust their caller. They come first, while the attributes are true."""
    for tag in (nests.PURE, nests.PARALLEL):
        if tag in p.source:
            options = f"iteration_interval = {p.rng.randint(1, 4)}, read_latency = 2"
            yield _each(tag, f"loop.pipeline %loop {{{options}}} : ({_FOR}) -> {HANDLE}", _FOR)
    if nests.PARALLEL in p.source:
        text = f"loop.unroll_and_jam %loop {{factor = {p.rng.randint(2, 3)}}} : {HANDLE}"
        yield _each(nests.PARALLEL, text)
    for tag in sorted(set(re.findall(rf"{nests.SIBLING}\d+", p.source))):
        target, source = p.rng.sample(("%pair#0", "%pair#1"), 2)
        script = _tagged(tag) + apply_op("split_handle %op", 2, name="%pair")
        text = f"loop.fuse_sibling {target} into {source}"
        yield Step(script=script + apply_op(text, 1, operands=2))


def _loops(p: _Pipeline) -> None:
    for step in p.rng.choices(list(_on_loops(p)), k=p.rng.randint(1, 4)):
        # Each unrolling multiplies the code once for each nest around it.
        unrolls = isinstance(step, Step) and _UNROLL in step.script
        if unrolls and p.find(_UNROLL) is not None and p.source.count(nests.NEST) > 1:
            continue
        # The loops that bufferization and linalg leave are worth rewriting too.
        p.add(step, _BUFFERIZE if p.chance(0.3) else "")
    if choices := list(_on_tensors(p)):
        for step in p.rng.choices(choices, k=p.rng.randint(0, 2)):
            p.add(step, before=_LAST_ON_TENSORS)
    if p.find("convert-linalg-to-parallel-loops") is not None:
        p.add(p.rng.choice(list(_on_parallel_loops(p.rng))), _TO_LOOPS)
    if p.find("convert-linalg-to-affine-loops") is not None:
        p.add("func.func(affine-loop-fusion)", _TO_LOOPS)
    # Later, other passes may have taken apart the loops that were made for these.
    if p.source.count("affine.store") > 1 and p.chance(0.4):
        p.steps.insert(0, Step(f"func.func(affine-loop-fusion{{{p.rng.choice(_FUSIONS)}}})"))
    if p.source.count("scf.parallel") > 1 and p.chance(0.4):
        p.steps.insert(0, Step("scf-parallel-loop-fusion"))
    if "forall" in p.source and p.chance(0.3):
        p.add("scf-forall-to-parallel", _BUFFERIZE)
    if (trusting := list(_on_promise(p))) and p.chance(0.6):
        p.steps.insert(0, p.rng.choice(trusting))


def choose(rng: random.Random, source: str, subjects: Collection[str]) -> list[Step]:
    """A pipeline for the program `source`. Some have the rewrites of other subjects too."""
    p = _Pipeline(rng, source, [_in_f(step) for step in pipelines.choose(rng, source)])
    _lowerings(p)
    for subject, add in (("state", _state), ("bounds", _bounds), ("loops", _loops)):
        if subject in subjects or p.chance(0.2):
            add(p)
    if p.chance(0.15):
        p.add("remove-dead-values")
    if "^test" in source:
        # Deallocation takes no loop of branches, and its refusal would hide other faults.
        return [step for step in p.steps if "deallocation" not in step.passes]
    return p.steps
