# RUN: %PYTHON %s mlir-opt --seed=1 --count=200 | FileCheck %s
# RUN: %PYTHON %s mlir-opt --seed=1 --count=200 --wrapping | FileCheck %s
# RUN: %PYTHON %s mlir-opt --seed=1 --count=300 --plain | FileCheck %s
# These two come close to the limits on splitting choices and on nearby values.
# RUN: %PYTHON %s mlir-opt --seed=6920 --count=1 --plain | FileCheck %s
# RUN: %PYTHON %s mlir-opt --seed=18233 --count=1 --plain | FileCheck %s

# CHECK: wrong: 0
# CHECK: invalid: 0
# CHECK: crashes: 0
# CHECK: timeouts: 0
# CHECK: order-dependent: 0

"""Checks what the value bounds analysis claims about random programs.

Each program is written twice, in MLIR and in Python. The Python one is run on
many inputs, and every claim must hold each time that its query is reached. A run
that has undefined behavior, or whose arithmetic would wrap, does not count. One
that fails an assertion counts up to there. With `--wrapping`, integer ops do wrap,
the inputs are extreme, and the queries are those that allow for that.
"""

import argparse
import collections
import contextlib
import json
import operator
import random
import re
import subprocess
import sys

TENSOR = "tensor<?xf32>"
ARGUMENTS = (
    f"%a: index, %b: index, %c: index, %t: {TENSOR}, %u: {TENSOR}, "
    "%p: i1, %q: i1, %f: f32"
)
FAULTS = ("wrong", "invalid", "crashes", "timeouts", "order-dependent")
RELATIONS = {
    "LT": operator.lt,
    "LE": operator.le,
    "EQ": operator.eq,
    "GT": operator.gt,
    "GE": operator.ge,
}


class Undefined(Exception):
    pass


def require(condition, value=None):
    if not condition:
        raise Undefined
    return value


class Aborted(Exception):
    pass


def check(condition):
    if not condition:
        raise Aborted


def signed(value, bits=64):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def truncated(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def ceildiv(x, y):
    return -(-x // y)


# Each op by its name in arith: its name in the index dialect, and its meaning.
ARITH = {
    "addi": ("add", operator.add),
    "subi": ("sub", operator.sub),
    "muli": ("mul", operator.mul),
    "minsi": ("mins", min),
    "maxsi": ("maxs", max),
    "minui": ("minu", min),
    "maxui": ("maxu", max),
    "divsi": ("divs", truncated),
    "remsi": ("rems", lambda x, y: x - truncated(x, y) * y),
    "floordivsi": ("floordivs", operator.floordiv),
    "ceildivsi": ("ceildivs", ceildiv),
    "divui": ("divu", operator.floordiv),
    "remui": ("remu", operator.mod),
    "ceildivui": ("ceildivu", ceildiv),
}
BITWISE = {
    "andi": ("and", operator.and_),
    "ori": ("or", operator.or_),
    "xori": ("xor", operator.xor),
    "shli": ("shl", operator.lshift),
    "shrsi": ("shrs", operator.rshift),
    "shrui": ("shru", operator.rshift),
}
BINARY = {**ARITH, **BITWISE}
COMMUTATIVE = ("addi", "muli", "minsi", "maxsi", "minui", "maxui")
SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
PREDICATES = ["eq", "ne"] + [s + o for s in "ssu" for o in ("lt", "le", "gt", "ge")]
EXTREMES = [
    signed(sign * 2**power + offset)
    for sign in (1, -1)
    for power in (7, 31, 32, 62, 63, 63)
    for offset in (-2, -1, 0, 1)
]


def binary(op, x, y, bits, wraps):
    """Computes `op` in `bits` bits. Unless it `wraps`, the result is far from that."""
    require(not op.startswith("sh") or 0 <= y < bits)
    if op.endswith("ui"):
        x, y = x % 2**bits, y % 2**bits
    elif "div" in op or "rem" in op:
        require(x != -(2 ** (bits - 1)) or y != -1)
    result = BINARY[op][1](x, y)
    if not wraps and op in ("addi", "subi", "muli", "shli"):
        require(abs(result) < 2 ** (bits - 2))
    return signed(result, bits)


RUNTIME = {
    "binary": binary,
    "check": check,
    "require": require,
    "signed": signed,
    "fits": lambda value: require(abs(value) < 2**62, value),
    "steps": lambda lb, ub, step: range(lb, require(ub - lb < 40, ub), step),
}


def affine_to_python(expr):
    """Spells an affine expression with Python's operators."""
    expr = re.sub(r"ceildiv (\d+)", r"// -\1 * -1", expr)
    return expr.replace("floordiv", "//").replace("mod", "%")


class Program:
    """A function over indices and 1-D tensors. In Python a tensor is its size.

    With `basic`, it has only ops whose models are not optional. With `plain`, it has
    no other integers, no bitwise ops, no assertions and only simple conditions.
    """

    def __init__(self, seed, options, mirrored=False):
        self.rng = random.Random(seed)
        self.basic, self.wrapping = options.basic, options.wrapping
        self.plain, self.mirrored = options.plain or options.basic, mirrored
        self.mlir, self.python, self.queries = [], [], {}
        self.depth = self.names = 0
        # Pairs that are ordered where some region runs, but need not be elsewhere.
        self.suspects = []
        self.indices, self.tensors, self.constants = ["a", "b", "c"], ["t", "u"], []
        self.block(self.rng.randint(6, 14))
        self.ask(6)

    def emit(self, mlir, *python):
        self.mlir.append(mlir)
        self.python += [" " * (self.depth + 1) + line for line in python]

    def name(self):
        self.names += 1
        return f"v{self.names}"

    def define(self, pool, mlir, python):
        name = self.name()
        self.emit(f"%{name} = {mlir}", f"{name} = {python}")
        pool.append(name)
        return name

    def pick(self, pool):
        return self.rng.choice(pool[-4:] if self.rng.random() < 0.6 else pool)

    def constant(self, low=-4, high=9):
        value = self.rng.randint(low, high)
        if self.wrapping and (low, high) == (-4, 9) and self.rng.random() < 0.08:
            value = self.rng.choice(EXTREMES)
        return self.define(self.constants, f"arith.constant {value} : index", value)

    def index(self):
        return self.constant() if self.rng.random() < 0.25 else self.pick(self.indices)

    def arith(self, op, x, y):
        if self.mirrored and op in COMMUTATIVE:
            x, y = y, x
        mlir = f"arith.{op} %{x}, %{y} : index"
        if not self.plain and self.rng.random() < 0.25:
            mlir = f"index.{BINARY[op][0]} %{x}, %{y}"
        python = f"binary('{op}', {x}, {y}, 64, {self.wrapping})"
        return self.define(self.indices, mlir, python)

    def narrow(self, x, bits):
        cast = self.rng.choice(["arith.index_cast", "index.casts", "index.castu"])
        return self.define(
            [], f"{cast} %{x} : index to i{bits}", f"signed({x}, {bits})"
        )

    def comparison(self, x=None):
        """Returns an i1, and leaves what it compares in `suspects`."""
        x, y = x or self.pick(self.indices), self.index()
        self.suspects.append((x, y))
        predicate, bits = self.rng.choice(PREDICATES), 64
        mlir = f"arith.cmpi {predicate}, %{x}, %{y} : index"
        if self.rng.random() < 0.2:
            mlir = f"index.cmp {predicate}(%{x}, %{y})"
        elif self.rng.random() < 0.15:
            bits = self.rng.choice([8, 32, 64])
            x, y = self.narrow(x, bits), self.narrow(y, bits)
            mlir = f"arith.cmpi {predicate}, %{x}, %{y} : i{bits}"
        if predicate[0] == "u":
            x, y = f"{x} % 2**{bits}", f"{y} % 2**{bits}"
        return self.define([], mlir, f"{x} {SIGNS[predicate[-2:]]} {y}")

    def compound_condition(self, x=None):
        c = self.comparison(x)
        if self.rng.random() < 0.3:
            op, sign = self.rng.choice([("andi", "&"), ("andi", "&"), ("ori", "|")])
            d = self.comparison(self.suspects[-1][0])
            c = self.define([], f"arith.{op} %{c}, %{d} : i1", f"{c} {sign} {d}")
        if self.rng.random() < 0.1:
            true = self.define([], "arith.constant true", True)
            c = self.define([], f"arith.xori %{c}, %{true} : i1", f"not {c}")
        return c

    def ask_about_suspect(self):
        """Asks about the last values that were compared, or about a neighbor."""
        for x, y in self.suspects[-1:]:
            if x in self.indices and y and self.is_visible(y):
                if self.rng.random() < 0.4:
                    x = self.arith("addi", x, self.constant(-2, 2))
                self.ask_about(x, y if self.rng.random() < 0.7 else self.constant())

    def is_visible(self, name):
        return name in self.indices or name in self.constants

    def condition(self):
        if not self.plain and self.rng.random() < 0.8:
            return self.compound_condition()
        if self.rng.random() < 0.5:
            return self.rng.choice("pq")
        x, y = self.index(), self.index()
        predicate, sign = self.rng.choice([("slt", "<"), ("sge", ">="), ("eq", "==")])
        mlir = f"arith.cmpi {predicate}, %{x}, %{y} : index"
        return self.define([], mlir, f"{x} {sign} {y}")

    def size(self):
        """Returns an index that is usually not negative."""
        x = self.index()
        if self.rng.random() < 0.3:
            self.suspects.append((x, None))
            return x
        mlir = f"affine.max affine_map<(d0) -> (d0, 0)>(%{x})"
        return self.define(self.indices, mlir, f"max({x}, 0)")

    def add_arith(self):
        ops = ["addi", "subi"] * 2 + ["muli"] + ([] if self.basic else list(ARITH))
        op, x = self.rng.choice(ops), self.pick(self.indices)
        scales = "div" in op or "rem" in op or op == "muli"
        small = scales and self.rng.random() < 0.7
        self.arith(op, x, self.constant(-2, 6) if small else self.index())

    def add_bitwise(self):
        op, x = self.rng.choice(list(BITWISE)), self.pick(self.indices)
        y = self.index()
        if op.startswith("sh") and self.rng.random() < 0.8:
            y = self.constant(*self.rng.choice([(0, 4), (0, 4), (60, 63)]))
        self.ask_about(self.arith(op, x, y), self.rng.choice([x, y, self.constant()]))

    def add_integers(self):
        """Casts an index to an integer, computes with that, and casts it back."""
        first, bits = self.pick(self.indices), self.rng.choice([4, 8, 32, 32, 64])
        if self.rng.random() < 0.5:
            first = self.arith("minui", first, self.constant(0, 9))
        x = self.narrow(first, bits)
        for _ in range(self.rng.randint(0, 2)):
            op = self.rng.choice(["addi", "subi"] * 3 + list(BINARY))
            y, nsw = self.narrow(self.index(), bits), False
            if op in ("addi", "subi", "muli"):
                nsw = self.rng.random() < 0.2
            mlir = f"arith.{op} %{x}, %{y}{' overflow<nsw>' * nsw} : i{bits}"
            x = self.define([], mlir, f"binary('{op}', {x}, {y}, {bits}, {not nsw})")
        other = self.rng.choice([8, 32, 64])
        if other != bits and self.rng.random() < 0.3:
            op = "trunci" if other < bits else self.rng.choice(["extsi", "extui"])
            python = f"{x} % 2**{bits}" if op == "extui" else f"signed({x}, {other})"
            x = self.define([], f"arith.{op} %{x} : i{bits} to i{other}", python)
            bits = other
        cast = self.rng.choice(
            ["arith.index_cast", "arith.index_castui", "index.casts", "index.castu"]
        )
        python = f"signed({x} % 2**{bits})" if "u" in cast else x
        x = self.define(self.indices, f"{cast} %{x} : i{bits} to index", python)
        self.ask_about(x, first if self.rng.random() < 0.5 else self.constant())

    def add_assertion(self):
        c = self.compound_condition()
        if self.rng.random() < 0.3:
            self.ask_about_suspect()
        self.emit(f'cf.assert %{c}, ""', f"check({c})")
        self.ask_about_suspect()

    def add_element(self):
        """Reads two elements of a tensor of indices."""
        kind, three = "tensor<3xindex>", [self.index() for _ in range(3)]
        if self.rng.random() < 0.3:
            numbers = [self.rng.randint(-4, 9) for _ in range(3)]
            t = self.define([], f"arith.constant dense<{numbers}> : {kind}", numbers)
        elif self.rng.random() < 0.5:
            mlir = f"tensor.from_elements %{', %'.join(three)} : {kind}"
            t = self.define([], mlir, f"[{', '.join(three)}]")
        else:
            i, e, op = self.name(), self.name(), self.rng.choice(COMMUTATIVE)
            t = self.define(
                [],
                f"tensor.generate {{ ^bb0(%{i}: index): %{e} = arith.{op} %{i}, "
                f"%{three[0]} : index\ntensor.yield %{e} : index }} : {kind}",
                f"[binary('{op}', i, {three[0]}, 64, {self.wrapping}) for i in range(3)]",
            )
        y = self.index()
        if self.rng.random() < 0.6:
            op = self.rng.choice(["minsi", "maxsi", "minui", "remsi", "remui", "andi"])
            splat = self.define([], f"tensor.splat %{y} : {kind}", y)
            python = f"[binary('{op}', e, {y}, 64, True) for e in {t}]"
            t = self.define([], f"arith.{op} %{t}, %{splat} : {kind}", python)
        for _ in range(2):
            i = self.arith("remui", self.pick(self.indices), self.constant(3, 3))
            mlir = f"tensor.extract %{t}[%{i}] : {kind}"
            x = self.define(self.indices, mlir, f"{t}[{i}]")
            self.ask_about(x, y)
            y = x

    def add_slice(self):
        whole, n = self.rng.randint(1, 12), self.size()
        offset, stride = self.rng.randrange(whole), self.rng.randint(-1, 3)
        t = self.define([], f"tensor.empty() : tensor<{whole}xf32>", whole)
        mlir = f"tensor.extract_slice %{t}[{offset}] [%{n}] [{stride}]"
        last = f"{offset} + ({n} - 1) * {stride}"
        python = f"require({n} == 0 or 0 <= {last} < {whole}, size({n}))"
        mlir += f" : tensor<{whole}xf32> to {TENSOR}"
        self.add_dim(self.define(self.tensors, mlir, python))
        self.ask_about(self.indices[-1], self.constant(0, 12))

    @contextlib.contextmanager
    def scope(self, *indices):
        """What is defined inside is not visible afterwards."""
        saved = self.indices, self.tensors, self.constants
        self.indices, self.tensors, self.constants = map(list, saved)
        self.indices += indices
        self.depth += 1
        yield
        self.depth -= 1
        self.indices, self.tensors, self.constants = saved

    @contextlib.contextmanager
    def counted_loop(self, ub):
        iv, zero, one = self.name(), self.constant(0, 0), self.constant(1, 1)
        self.emit(
            f"scf.for %{iv} = %{zero} to %{ub} step %{one} {{",
            f"for {iv} in steps(0, {ub}, 1):",
        )
        with self.scope(iv):
            self.emit("", "pass")
            yield iv
        self.emit("}")

    def add_products(self):
        """Compares a flat index, or the start of a tile, with the whole."""
        self.add_dim()
        m, n = self.rng.choice([self.indices[-1], self.index()]), self.size()
        if self.rng.random() < 0.5:
            whole = self.arith("muli", m, n)
        else:
            if self.rng.random() < 0.8:
                n = self.arith("maxsi", n, self.constant(1, 2))
            op = self.rng.choice([op for op in ARITH if "div" in op])
            whole, m = m, self.arith(op, m, n)
            self.ask_about(self.arith("muli", m, n), whole)
        with self.counted_loop(m) as i:
            start = self.arith("muli", i, n)
            self.ask_about(start, whole)
            with self.counted_loop(n) as j:
                self.ask_about(self.arith("addi", start, j), whole)

    def add_while(self):
        init, r, before, after = self.index(), self.name(), self.name(), self.name()
        self.emit(
            f"%{r} = scf.while (%{before} = %{init}) : (index) -> index {{",
            f"{before} = {init}",
            f"for {r}_trips in range(21):",
            f" require({r}_trips < 20)",
        )
        with self.scope(before):
            self.block(self.rng.choice([0, 0, 1]))
            value = self.rng.choice([before, self.indices[-1]])
            c = self.compound_condition(value)
            limit = self.suspects[-1][1]
            self.ask_about_suspect()
            self.emit(
                f"scf.condition(%{c}) %{value} : index }} do {{ ^bb0(%{after}: index):",
                f"{r} = {after} = {value}",
                f"if not {c}: break",
            )
        limit = limit if self.is_visible(limit) else init
        with self.scope(after):
            self.ask_about(after, self.rng.choice([limit, init]))
            self.block(self.rng.randint(0, 1))
            step = self.constant(-2, 3) if self.rng.random() < 0.8 else self.index()
            value = self.arith("addi", after, step)
            self.emit(f"scf.yield %{value} : index }}", f"{before} = {value}")
        self.indices.append(r)
        self.ask_about(r, self.rng.choice([limit, init]))

    def add_affine_region(self):
        """Its operands must be symbols, as all values outside of regions are."""
        x, y, r = self.pick(self.indices), self.index(), self.name()
        self.suspects.append((x, y))
        if self.rng.random() < 0.3:
            step = self.rng.randint(1, 3)
            self.emit(
                f"affine.parallel (%{r}) = (symbol(%{x})) to (symbol(%{y})) "
                f"step ({step}) {{",
                f"for {r} in steps({x}, {y}, {step}):",
            )
            with self.scope(r):
                self.ask_about(r, self.rng.choice([x, y]))
            return self.emit("}")
        tests = [f"s0 - s1 + {self.rng.randint(-2, 2)} {self.rng.choice('>>=')}= 0"]
        tests += ["s1 >= 0"] * self.rng.randint(0, 1)
        python = " and ".join(tests).replace("s0", x).replace("s1", y)
        self.emit(
            f"%{r} = affine.if affine_set<()[s0, s1] : ({', '.join(tests)})>"
            f"()[%{x}, %{y}] -> index {{",
            f"fits({x}), fits({y})",
            f"if {python}:",
        )
        self.region(r, False, "affine.yield")
        self.emit("} else {", "else:")
        self.suspects.append((x, y))
        self.region(r, False, "affine.yield")
        self.emit("}")
        self.indices.append(r)

    def add_detour(self, x=None):
        """`x + w - w` pulls in what is known about an unrelated `w`."""
        x, w = x or self.rng.choice(self.indices), self.indices[-1]
        return self.arith("subi", self.arith("addi", x, w), w)

    def add_affine(self):
        def expr():
            k, m = self.rng.randint(-4, 9), self.rng.randint(2, 5)
            forms = [f"{k}", f"d0 + {k}", "d1", "d0 - d1", f"d0 * {m} + d1"]
            forms += [f"(d0 + {k}) {op} {m}" for op in ("floordiv", "ceildiv", "mod")]
            return self.rng.choice(forms)

        op = self.rng.choice(["apply", "min", "min", "max"])
        exprs = [expr() for _ in range(1 if op == "apply" else 2)]
        x, y = self.pick(self.indices), self.pick(self.indices)
        results = ", ".join(exprs[::-1] if self.mirrored else exprs)
        python = affine_to_python(results).replace("d0", x).replace("d1", y)
        self.define(
            self.indices,
            f"affine.{op} affine_map<(d0, d1) -> ({results})>(%{x}, %{y})",
            f"{'sum' if op == 'apply' else op}(map(fits, [{python}]))",
        )

    def add_select(self):
        c, x, y = self.condition(), self.index(), self.index()
        mlir = f"arith.select %{c}, %{x}, %{y} : index"
        self.define(self.indices, mlir, f"{x} if {c} else {y}")

    def add_dim(self, tensor=None):
        tensor, zero = tensor or self.pick(self.tensors), self.constant(0, 0)
        self.define(self.indices, f"tensor.dim %{tensor}, %{zero} : {TENSOR}", tensor)

    def add_tensor(self):
        x, y, n = self.pick(self.tensors), self.pick(self.tensors), self.size()
        both = f"({TENSOR}, {TENSOR}) -> {TENSOR}"
        body = f"{{ ^bb0(%{self.name()}: index): tensor.yield %f : f32 }}"
        ops = [
            (f"tensor.empty(%{n}) : {TENSOR}", f"size({n})"),
            (
                f"tensor.pad %{x} low[%{n}] high[2] {body} : {TENSOR} to {TENSOR}",
                f"size({x} + size({n}) + 2)",
            ),
            (
                f"tensor.extract_slice %{x}[0] [%{n}] [1] : {TENSOR} to {TENSOR}",
                f"require({n} <= {x}, size({n}))",
            ),
        ]
        if not self.basic:
            ops += [
                (f"tensor.concat dim(0) %{x}, %{y} : {both}", f"size({x} + {y})"),
                (f"tensor.splat %f[%{n}] : {TENSOR}", f"size({n})"),
                (f"arith.addf %{x}, %{y} : {TENSOR}", f"require({x} == {y}, {x})"),
                (
                    f"tosa.add %{x}, %{y} : {both}",
                    f"{y} if {x} == 1 else require({y} in (1, {x}), {x})",
                ),
            ]
        self.add_dim(self.define(self.tensors, *self.rng.choice(ops)))

    def region(self, target, is_tensor, terminator="scf.yield", iv=None, carried=None):
        """Emits a region's ops. It yields a value, which Python assigns to `target`."""
        with self.scope(*[iv] if iv else []):
            pool = self.tensors if is_tensor else self.indices
            pool += [carried] if carried else []
            if not self.plain:
                self.ask_about_suspect()
            self.block(self.rng.randint(0, 3))
            if carried and not is_tensor and self.rng.random() < 0.5:
                self.arith("addi", carried, self.index())
            if iv and not is_tensor and self.rng.random() < 0.3:
                self.arith("addi", self.pick(self.indices), iv)
            self.ask(self.rng.randint(0, 2))
            value = self.pick(pool[-2:])
            kind = TENSOR if is_tensor else "index"
            self.emit(f"{terminator} %{value} : {kind}", f"{target} = {value}")

    def add_control_flow(self):
        is_tensor = self.rng.random() < 0.25
        kind, pool = (TENSOR, self.tensors) if is_tensor else ("index", self.indices)
        r = self.name()
        ops = ["for", "for", "if", "if"] + ([] if self.basic else ["region", "switch"])
        op = self.rng.choice(ops)
        if op == "for":
            lb, ub, step = self.index(), self.index(), self.rng.choice([1, 1, 2, 3])
            init, iv, arg = self.pick(pool), self.name(), self.name()
            self.emit(
                f"%{r} = scf.for %{iv} = %{lb} to %{ub} step %{self.constant(step, step)} "
                f"iter_args(%{arg} = %{init}) -> {kind} {{",
                f"{r} = {init}",
                f"for {iv} in steps({lb}, {ub}, {step}):",
                f" {arg} = {r}",
            )
            self.suspects.append((lb, ub))
            self.region(r, is_tensor, iv=iv, carried=arg)
        elif op == "region":
            self.emit(f"%{r} = scf.execute_region -> {kind} {{", "if True:")
            self.region(r, is_tensor)
        else:
            if op == "if":
                c = self.condition()
                self.emit(f"%{r} = scf.if %{c} -> {kind} {{", f"if {c}:")
            else:
                x = self.pick(self.indices)
                self.emit(
                    f"%{r} = scf.index_switch %{x} -> {kind} case 1 {{", f"if {x} == 1:"
                )
            self.region(r, is_tensor)
            self.emit("} else {" if op == "if" else "} default {", "else:")
            self.region(r, is_tensor)
        self.emit("}")
        pool.append(r)
        if is_tensor:
            self.add_dim(r)
        for x, y in self.suspects[-2:]:
            if x in self.indices and (y is None or y in self.indices):
                self.ask_about(self.add_detour(x), y or self.constant(0, 0))

    def block(self, length):
        kinds = [self.add_arith, self.add_affine] * 3 + [self.add_tensor] * 2
        kinds += [self.add_detour, self.add_select, self.add_dim]
        kinds += [self.add_control_flow] * (3 if self.depth < 2 else 0)
        if not self.plain:
            kinds += [self.add_bitwise, self.add_integers, self.add_assertion] * 2
            kinds += [self.add_element, self.add_slice]
            kinds += [self.add_while, self.add_products] * (self.depth < 2)
            kinds += [self.add_affine_region] * (self.depth == 0)
        for _ in range(length):
            self.rng.choice(kinds)()

    def ask(self, count):
        for _ in range(count):
            self.ask_about(self.pick(self.indices), self.index())

    def ask_about(self, x, y):
        query = len(self.queries)
        if x == y:
            return
        if self.rng.random() < 0.75:
            kind = self.rng.choice(list(RELATIONS))
            mlir = f'"test.compare"(%{x}, %{y}) {{cmp = "{kind}"}}'
            mlir += f' : (index, index) -> () loc("NAME.{query}":1:1)'
        else:
            kind = self.rng.choice(["LB", "UB", "LB", "UB", "EQ"])
            constant = self.rng.choice(["", ", constant"])
            constant = ", constant" if self.wrapping else constant
            mlir = f'%bound = "test.reify_bound"(%{x}) {{type = "{kind}"{constant}}}'
            mlir += ' : (index) -> index\n"test.some_use"(%bound) : (index) -> ()'
        self.queries[query] = kind, len(self.mlir)
        self.emit(mlir, f"seen.append(({query}, {x}, {y}))")

    def functions(self, name):
        """Yields one function with the comparisons, and one for each bound."""
        bounds = {i: q for q, (_, i) in self.queries.items() if "reify" in self.mlir[i]}
        for keep in [None, *bounds]:
            lines = [
                line
                for i, line in enumerate(self.mlir)
                if i == keep or (i not in bounds and not (keep and "test." in line))
            ]
            body = "\n".join(lines).replace("NAME", name)
            symbol = f"{name}.{bounds.get(keep, 'all')}"
            yield f"func.func @{symbol}({ARGUMENTS}) {{\n{body}\nreturn\n}}\n"

    def runs(self, count):
        """Yields the arguments of each defined run, and the values at its queries."""
        largest = 2**31 if self.wrapping else 2**62
        scope = {**RUNTIME, "size": lambda n: require(0 <= n < largest, n)}
        exec("def run(seen, a, b, c, t, u, p, q):\n" + "\n".join(self.python), scope)
        for _ in range(count):
            limit, seen = self.rng.choice([1, 3, 12, 12, 40]), []
            arguments = [self.rng.randint(-limit, limit) for _ in range(3)]
            arguments += [self.rng.randint(0, limit)]
            arguments += [
                self.rng.choice([arguments[-1], 1, self.rng.randint(0, limit)])
            ]
            arguments += [self.rng.random() < 0.5 for _ in range(2)]
            for i in range(3 if self.wrapping else 0):
                if self.rng.random() < 0.3:
                    arguments[i] = self.rng.choice(EXTREMES)
            try:
                scope["run"](seen, *arguments)
            except Aborted:
                pass
            except (Undefined, ZeroDivisionError):
                continue
            yield arguments, seen


def read_bound(function):
    """Returns, as a Python expression, the value that `test.some_use` is given."""
    before, _, after = function.partition('"test.some_use"(')
    definitions = dict(re.findall(r"(%[\w-]+) = (.*)", before))

    def spell(name):
        if name.startswith("%arg"):
            return f"arguments[{name[4:]}]"
        op, _, rest = definitions[name].partition(" ")
        if op == "arith.constant":
            return f"({rest.split()[0]})"
        if op == "tensor.dim":
            return spell(rest.split(",")[0])
        expr, operands = re.fullmatch(r".* -> \((.*)\)>(.*)", rest).groups()
        operands = re.findall(r"%[\w-]+", operands)
        return re.sub(
            r"s(\d+)", lambda m: spell(operands[int(m[1])]), affine_to_python(expr)
        )

    return spell(after.partition(")")[0])


def analyze(args, functions, totals):
    """Returns the claims about `functions`, by name of the query."""
    option = "may-wrap" if args.wrapping else "reify-to-func-args"
    pipeline = f"builtin.module(func.func(test-affine-reify-value-bounds{{{option}}}))"
    command = [args.tool, f"-pass-pipeline={pipeline}", "-split-input-file"]
    command += ["-mlir-print-local-scope", "-mlir-print-op-on-diagnostic=0"]
    command += ["-mlir-disable-threading"]
    try:
        text, seconds = "// -----\n".join(functions), 20 + len(functions)
        done = subprocess.run(
            command, input=text, capture_output=True, text=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        done = None
    if not done or done.returncode not in (0, 1):
        if len(functions) == 1:
            totals["crashes" if done else "timeouts"] += 1
            print(functions[0], file=sys.stderr)
            return {}
        half = len(functions) // 2
        first = analyze(args, functions[:half], totals)
        return {**first, **analyze(args, functions[half:], totals)}

    for error in re.findall(r"error: (.*)", done.stderr):
        if error != "unknown" and "could not reify" not in error:
            totals["invalid"] += 1
            print(error, file=sys.stderr)
    claims = dict(re.findall(r"(?m)^(\w+\.\d+):1:1: remark: (\w+)", done.stderr))
    for function in done.stdout.split("func.func @")[1:]:
        if '"test.some_use"' in function:
            claims[function.partition("(")[0]] = read_bound(function)
    return claims


def holds(kind, claim, arguments, x, y):
    if claim in ("true", "false"):
        return RELATIONS[kind](x, y) == (claim == "true")
    relation = RELATIONS[{"LB": "GE", "UB": "LT", "EQ": "EQ"}[kind]]
    return relation(x, eval(claim, {"arguments": arguments}))


def check_batch(args, seeds, totals, proved):
    programs = {f"p{seed}": Program(seed, args) for seed in seeds}
    functions = [f for name, p in programs.items() for f in p.functions(name)]
    claims = analyze(args, functions, totals)
    if (args.plain or args.basic) and not args.json:
        mirrors = [Program(seed, args, mirrored=True) for seed in seeds]
        functions = [next(p.functions(name)) for name, p in zip(programs, mirrors)]
        verdicts = {item for item in claims.items() if item[1] in ("true", "false")}
        for query, _ in verdicts ^ analyze(args, functions, totals).items():
            totals["order-dependent"] += 1
            print(f"{query} depends on the order of operands", file=sys.stderr)

    for name, program in programs.items():
        totals["queries"] += len(program.queries)
        checked, wrong = set(), set()
        for arguments, seen in program.runs(args.runs):
            for query, x, y in seen:
                key, kind = f"{name}.{query}", program.queries[query][0]
                if key not in claims or key in wrong:
                    continue
                checked.add(key)
                if not holds(kind, claims[key], arguments, x, y):
                    wrong.add(key)
                    print(
                        f"{key} is not {kind} {claims[key]}: {x}, {y}", file=sys.stderr
                    )
                    print(arguments, *program.functions(name), file=sys.stderr)
        totals["wrong"] += len(wrong)
        proved += sorted(checked - wrong)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the mlir-opt to check")
    parser.add_argument("--seed", type=int, required=True, help="of the first program")
    parser.add_argument("--count", type=int, required=True, help="number of programs")
    parser.add_argument("--runs", type=int, default=100, help="inputs per program")
    parser.add_argument("--basic", action="store_true", help="fewest kinds of op")
    parser.add_argument("--plain", action="store_true", help="fewer kinds of op")
    parser.add_argument("--wrapping", action="store_true", help="let indices wrap")
    parser.add_argument("--json", action="store_true", help="list the proved queries")
    args = parser.parse_args()

    totals, proved = collections.Counter(), []
    seeds = range(args.seed, args.seed + args.count)
    for start in range(0, len(seeds), 25):
        check_batch(args, seeds[start : start + 25], totals, proved)
    if args.json:
        print(json.dumps({"totals": totals, "proved": proved}))
        return
    assert proved, "no claim was checked"
    totals["proved"] = len(proved)
    for key in ("queries", "proved", *FAULTS):
        print(f"{key}: {totals[key]}")


if __name__ == "__main__":
    main()
