"""Programs that can be both printed as MLIR and run, with no help from any compiler.

An op is its MLIR text and a Python function that does what the text means.
"""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .arrays import Array, Cell, Undefined, require

_MAX_STEPS = 20_000
_NAME = re.compile(r"%v\d+\b")

Size = int | None
"""A size, stride or offset in a type, where None is dynamic."""


def _spell(size: Size) -> str:
    return "?" if size is None else str(size)


@dataclass(frozen=True)
class Type:
    """A scalar, or a tensor or memref of i32."""

    kind: str
    shape: tuple[Size, ...] = ()
    layout: tuple[Size, ...] | None = None
    """The strides and then the offset, or None for the identity."""

    @property
    def rank(self) -> int:
        return len(self.shape)

    def __str__(self) -> str:
        if self.kind not in ("tensor", "memref"):
            return self.kind
        text = "".join(f"{_spell(size)}x" for size in self.shape) + "i32"
        if self.layout:
            *strides, offset = map(_spell, self.layout)
            text += f", strided<[{', '.join(strides)}], offset: {offset}>"
        return f"{self.kind}<{text}>"


INDEX, INT, BOOL = Type("index"), Type("i32"), Type("i1")


@dataclass(frozen=True, eq=False)
class Value:
    name: str
    type: Type

    def __str__(self) -> str:
        return self.name


Mixed = int | Value


def join(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def types_of(values: Sequence[Value]) -> str:
    return join([value.type for value in values])


def typed(values: Sequence[Value]) -> str:
    """`%a, %b : A, B`, or nothing."""
    return f"{join(values)} : {types_of(values)}" if values else ""


def declared(values: Sequence[Value]) -> str:
    """`%a: A, %b: B`."""
    return join([f"{value}: {value.type}" for value in values])


def static(sizes: Sequence[Mixed]) -> tuple[Size, ...]:
    return tuple(size if isinstance(size, int) else None for size in sizes)


def dynamic(sizes: Sequence[Mixed]) -> str:
    return join([size for size in sizes if isinstance(size, Value)])


class Failure(Exception):
    """An assertion fails, with this message."""


@dataclass(frozen=True)
class Global:
    """A tensor that lasts from one call to the next. In an `Env`, `value` gives its cells."""

    value: Value
    initial: Array
    declaration: str
    is_mutable: bool
    is_variable: bool
    """Whether it is TOSA's."""


def fresh_cells(globals_: Sequence[Global]) -> dict[Value, Any]:
    return {
        g.value: Array(g.initial.shape, {p: Cell(x) for p, x in g.initial.elements.items()})
        for g in globals_
    }


@dataclass
class Machine:
    """What a run changes."""

    cut: "Cut"
    printed: list[int] = field(default_factory=list)
    journal: list[tuple[Cell, int | None, bool]] = field(default_factory=list)
    loaded: list[Cell] = field(default_factory=list)
    """What the bodies of parallel loops have read."""
    steps: int = 0

    def write(self, cell: Cell, content: int | None, adopt: bool = False) -> None:
        self.journal.append((cell, cell.read(), False))
        cell.content, cell.adopted = content, adopt

    def undo(self, length: int) -> None:
        """Take back the writes after the first `length`."""
        while len(self.journal) > length:
            cell, content, adopted = self.journal.pop()
            cell.content, cell.adopted = content, adopted


@dataclass
class Env:
    """The values of one run, at one place."""

    machine: Machine
    values: dict[Value, Any]

    def __getitem__(self, operand: Mixed) -> Any:
        if isinstance(operand, int):
            return operand
        cut = self.machine.cut
        return self.values[cut.resolve(operand) if cut.forwarded else operand]

    def all(self, operands: Sequence[Mixed]) -> list[Any]:
        return [self[operand] for operand in operands]

    def bind(self, values: Sequence[Value], contents: Sequence[Any]) -> None:
        for value, content in zip(values, contents, strict=True):
            if isinstance(content, Array) and content.shape != value.type.shape:
                sizes = zip(value.type.shape, content.shape, strict=True)
                require(all(expected in (None, size) for expected, size in sizes))
            self.values[value] = content


@dataclass(eq=False)
class Region:
    """A list of ops. In the text of its op, it stands for those."""

    name: str
    arguments: Sequence[Value]
    ops: list["Op"] = field(default_factory=list)
    yields: Sequence[Value] = ()

    def __str__(self) -> str:
        return f"\n{self.name}\n"

    def __call__(self, env: Env, *arguments: Any) -> list[Any]:
        env.bind(self.arguments, arguments)
        removed = env.machine.cut.removed
        for op in self.ops:
            if op not in removed:
                op.run(env)
        return env.all(self.yields)


@dataclass(eq=False)
class Op:
    results: Sequence[Value]
    text: str
    meaning: Callable[[Env], Sequence[Any] | None]
    regions: Sequence[Region] = ()
    plain: str | None = None
    """The same in ops that stock MLIR has, if `text` is not."""
    outline: str = ""
    """What the op needs at the top of the module."""
    visible: Sequence[Value] = ()
    """The values that could stand for a result."""

    def run(self, env: Env) -> None:
        env.machine.steps += 1
        if env.machine.steps >= _MAX_STEPS:
            raise Undefined
        contents = self.meaning(env) or ()
        # Most ops give one number, which is quicker to bind.
        if len(contents) == 1 and isinstance(contents[0], int):
            env.values[self.results[0]] = contents[0]
        else:
            env.bind(self.results, contents)

    @cached_property
    def names(self) -> set[str]:
        return set(_NAME.findall(self.text + self.outline))


@dataclass(frozen=True)
class Cut:
    """What shrinking has taken out of a program."""

    removed: frozenset[Op] = frozenset()
    forwarded: Mapping[str, Value] = field(default_factory=dict)
    """For a result of a removed op, by name, the value that its users take instead."""

    def resolve(self, value: Value) -> Value:
        while value.name in self.forwarded:
            value = self.forwarded[value.name]
        return value

    def rename(self, name: str) -> str:
        return self.resolve(self.forwarded[name]).name if name in self.forwarded else name


@dataclass(frozen=True)
class Output:
    numbers: Sequence[int]
    failure: str | None = None
    """The message of the assertion that ends the program."""

    @property
    def words(self) -> list[str]:
        return [str(int(number)) for number in self.numbers] + [*filter(None, [self.failure])]


@dataclass(frozen=True)
class Program:
    """A function, and the arguments of each call to it. Its effect is to print numbers."""

    body: Region
    inputs: Sequence[Sequence[int]]
    cut: Cut = field(default_factory=Cut)
    globals: Sequence[Global] = ()
    epilogue: Region = field(default_factory=lambda: Region("", []))
    """What runs after the last call."""

    def ops(self, region: Region | None = None) -> Iterator[Op]:
        for op in region.ops if region else [*self.body.ops, *self.epilogue.ops]:
            if op not in self.cut.removed:
                yield op
                for nested in op.regions:
                    yield from self.ops(nested)

    def run(self) -> Output:
        return self._output

    @cached_property
    def _output(self) -> Output:
        printed: list[int] = []
        cells = fresh_cells(self.globals)
        try:
            for row in self.inputs:
                self.body(Env(Machine(self.cut, printed), dict(cells)), *row)
            self.epilogue(Env(Machine(self.cut, printed), cells))
        except Failure as failure:
            return Output(printed, str(failure))
        return Output(printed)

    def mlir(self, plain: bool) -> str:
        """The module. `@main` loads the arguments, so that no pass knows them."""
        functions = []

        def spell(region: Region) -> str:
            lines = []
            for op in region.ops:
                if op in self.cut.removed:
                    continue
                text, outline = (plain and op.plain) or op.text, op.outline
                for nested in op.regions:
                    body = f"\n{spell(nested)}"
                    text, outline = (part.replace(str(nested), body) for part in (text, outline))
                lines.append(f"{text}\n")
                functions.append(outline)
            return textwrap.indent("".join(lines), "  ")

        arguments = self.body.arguments
        body, epilogue = spell(self.body), spell(self.epilogue)
        table = f"memref<{len(self.inputs)}x{len(arguments)}xindex>"
        loads = "".join(
            f"    %column{i} = arith.constant {i} : index\n"
            f"    {argument} = memref.load %table[%row, %column{i}] : {table}\n"
            for i, argument in enumerate(arguments)
        )
        text = (
            f"{''.join(functions)}func.func @f({declared(arguments)}) {{\n{body}  return\n}}\n"
            f"memref.global @inputs : {table} = dense<{list(map(list, self.inputs))}>\n"
            "func.func @main() {\n"
            f"  %table = memref.get_global @inputs : {table}\n"
            f"  affine.for %row = 0 to {len(self.inputs)} {{\n{loads}"
            f"    func.call @f({join(arguments)}) : ({types_of(arguments)}) -> ()\n"
            f"  }}\n{epilogue}  return\n}}\n"
        )
        text = "".join(g.declaration for g in self.globals if g.value.name in text) + text
        return _NAME.sub(lambda v: self.cut.rename(v[0]), text) if self.cut.forwarded else text
