"""Growing a program while running it, so that each new op is known to be defined."""

import itertools
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from .arrays import Undefined, require
from .ir import INDEX, INT, Cut, Env, Failure, Global, Machine, Mixed, Op, Region, Type, Value

Rule = Callable[["Builder"], object]
"""Adds a statement, or raises `Undefined` if it finds no operands for one."""

_MAX_DEPTH = 3
_MAX_ENVS = 8
_ATTEMPTS = 8


@dataclass
class Place:
    """Where the next op goes."""

    region: Region
    pool: list[Value]
    """The values that it may use, oldest first."""
    envs: list[Env]
    """Some of the runs that get there. In dead code there are none, and anything goes."""
    depth: int = 0
    may_write: bool = True
    """Whether an op may print or store. It may not where the order is unspecified."""
    symbols: list[Value] = field(default_factory=list)
    """The values that may bound an affine loop."""
    is_top: bool = True


class Builder:
    def __init__(self, rng: random.Random, rules: Sequence[Rule], inputs: Sequence[Sequence[int]]):
        self.rng, self.rules = rng, rules
        self.globals: list[Global] = []
        self.is_strict = False
        """Whether the verifier refuses constants out of bounds, even where no run uses them."""
        self._numbers = itertools.count()
        self._machine = Machine(Cut())
        self._used: list[Value] = []
        self._definitions: dict[str, Op] = {}
        arguments = [self.value(INDEX) for _ in inputs[0]]
        envs = [Env(self._machine, dict(zip(arguments, row, strict=True))) for row in inputs]
        self.at = Place(Region("", arguments), list(arguments), envs, symbols=list(arguments))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def value(self, type_: Type) -> Value:
        return Value(f"%v{next(self._numbers)}", type_)

    # Adding ops

    def _gets_past(self, op: Op, env: Env) -> bool:
        self._machine.steps = 0
        try:
            op.run(env)
        except Failure:
            return False
        return True

    def emit(self, op: Op) -> None:
        op.visible = list(self.at.pool)
        self.at.envs = [env for env in self.at.envs if self._gets_past(op, env)]
        self.at.region.ops.append(op)
        self.at.pool += op.results
        self._used += [value for value in op.visible if value.name in op.names]
        self._definitions |= {result.name: op for result in op.results}
        if self.at.is_top:
            self.at.symbols += op.results

    def define(
        self,
        type_: Type,
        text: str,
        meaning: Callable[[Env], Any],
        *regions: Region,
        before: str = "",
    ) -> Value:
        """Add an op with one result. `before` holds ops that serve only that one."""
        result = self.value(type_)
        text = f"{before}{result} = {text}".replace("%this", f"{result}_")
        self.emit(Op([result], text, lambda env: [meaning(env)], regions))
        return result

    def do(self, text: str, meaning: Callable[[Env], None], *regions: Region) -> None:
        """Add an op that prints or stores."""
        require(self.at.may_write)
        self.emit(Op([], text.replace("%this", f"{self.value(INDEX)}_"), meaning, regions))

    def constant(self, number: int, type_: Type = INDEX) -> Value:
        return self.hide(self.define(type_, f"arith.constant {number} : {type_}", lambda _: number))

    def hide(self, value: Value) -> Value:
        """Keep later statements from using `value`."""
        self.at.pool = [other for other in self.at.pool if other is not value]
        return value

    def attempt(self, rule: Rule) -> bool:
        """Apply `rule`, or else change nothing."""
        at, written = self.at, len(self._machine.journal)
        pool, envs, ops, symbols = list(at.pool), at.envs, len(at.region.ops), len(at.symbols)
        try:
            rule(self)
        except Undefined:
            self.at, at.pool, at.envs = at, pool, envs
            del at.region.ops[ops:], at.symbols[symbols:]
            self._machine.undo(written)
            return False
        return True

    def statements(self, fewest: int, most: int) -> None:
        for _ in range(self.rng.randint(fewest, most)):
            any(self.attempt(self.rng.choice(self.rules)) for _ in range(_ATTEMPTS))

    @contextmanager
    def region(
        self,
        arguments: Sequence[Value],
        entries: Callable[[Env], Iterable[Sequence[Any]]],
        *,
        may_write: bool = True,
        isolated: bool = False,
    ) -> Iterator[Region]:
        """Build a region, for whose arguments `entries` gives a guess at each time that it runs.

        The guess only guides the choice of operands. `emit` runs the finished op for real.
        """
        outer, written = self.at, len(self._machine.journal)
        require(outer.depth < _MAX_DEPTH)
        envs = [
            Env(self._machine, env.values | dict(zip(arguments, entry, strict=True)))
            for env in outer.envs
            for entry in entries(env)
        ]
        region = Region(f"<{next(self._numbers)}>", arguments)
        self.at = replace(
            outer,
            region=region,
            pool=[*([] if isolated else outer.pool), *arguments],
            envs=self.rng.sample(envs, min(len(envs), _MAX_ENVS)),
            depth=outer.depth + 1,
            may_write=outer.may_write and may_write,
            symbols=list(arguments if isolated else outer.symbols),
            is_top=isolated,
        )
        yield region
        self.at = outer
        self._machine.undo(written)

    # Choosing operands

    def holds(self, condition: Callable[[Env], object]) -> bool:
        return all(map(condition, self.at.envs))

    def ancestors(self, value: Value) -> set[str]:
        """The names of the values that `value` is computed from."""
        found, ops = {value.name}, [self._definitions.get(value.name)]
        while ops:
            if op := ops.pop():
                ops += map(self._definitions.get, sorted(op.names - found))
                found |= op.names
        return found - {value.name}

    def find(self, accept: Callable[[Value], object]) -> Value | None:
        """A value that `accept` takes, more likely one that was just defined or used."""
        values = [value for value in self.at.pool if accept(value)]
        used = [value for value in self._used if value in values]
        choices = self.rng.choice((values, values[-2:], used[-3:] or values[-2:]))
        return self.rng.choice(choices) if choices else None

    def note_use(self, *values: Value) -> None:
        """Count `values` as used by an op that is not yet complete."""
        self._used += values

    def pick(self, accept: Callable[[Value], object]) -> Value:
        if value := self.find(accept):
            return value
        raise Undefined

    def shaped(self, kind: str, *ranks: int) -> Value:
        return self.pick(lambda v: v.type.kind == kind and (not ranks or v.type.rank in ranks))

    def mixed(self, fits: Callable[[int, Env], object], constant: float = 0.4) -> Mixed:
        """An index, or with the given chance a number, that fits in each run."""
        value = self.find(lambda v: v.type == INDEX and self.holds(lambda e: fits(e[v], e)))
        if value and not self.chance(constant):
            return value
        numbers = (0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 8, -1, -3, 100)
        for number in self.rng.sample(numbers, len(numbers)):
            if all(fits(number, env) for env in self.at.envs):
                return number
        if value:
            return value
        raise Undefined

    def materialize(self, operand: Mixed) -> Value:
        return self.constant(operand) if isinstance(operand, int) else operand

    def index(self, fits: Callable[[int, Env], object] = lambda _, __: True) -> Value:
        return self.materialize(self.mixed(fits, constant=0.25))

    def size(self, least: int = 0) -> Mixed:
        if not self.at.envs and self.chance(0.5):
            return self.rng.randint(least, 4)
        size = self.mixed(lambda n, _: least <= n <= 8)
        return max(least, min(size, 8)) if isinstance(size, int) else size

    def sizes(self) -> list[Mixed]:
        return [self.size() for _ in range(self.rng.choice((0, 1, 1, 1, 1, 1, 2, 2, 2, 3)))]

    def element(self) -> Value:
        value = self.find(lambda v: v.type == INT)
        return value if value and self.chance(0.8) else self.constant(self.rng.randint(-9, 99), INT)

    def position(self, shaped: Value, written: bool = False) -> list[Value]:
        """The indices of an element, which with `written` is likely to have a value."""

        def along(dim: int) -> Value:
            def fits(number: int, env: Env) -> bool:
                elements = env[shaped].elements.items()
                return any(p[dim] == number and (x is not None or not written) for p, x in elements)

            return self.index(fits)

        return [along(dim) for dim in range(shaped.type.rank)]
