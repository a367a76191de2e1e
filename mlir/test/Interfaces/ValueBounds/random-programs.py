# RUN: %PYTHON %s mlir-opt --seed=1 --count=300 | FileCheck %s
# These two come close to the limits on splitting choices and on nearby values.
# RUN: %PYTHON %s mlir-opt --seed=6920 --count=1 | FileCheck %s
# RUN: %PYTHON %s mlir-opt --seed=18233 --count=1 | FileCheck %s

# CHECK: wrong: 0
# CHECK: invalid: 0
# CHECK: crashes: 0
# CHECK: timeouts: 0
# CHECK: order-dependent: 0

"""Checks what the value bounds analysis claims about random programs.

Each program is written twice, in MLIR and in Python. The Python one is run on
many inputs, and every claim must hold each time that its query is reached. A run
that has undefined behavior, or whose arithmetic would wrap, does not count.
"""

import argparse
import collections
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


def signed(value):
    return (value + 2**63) % 2**64 - 2**63


def truncated(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def unsigned(function):
    return lambda x, y: signed(function(x % 2**64, y % 2**64))


def exact(function):
    return lambda x, y: require(abs(function(x, y)) < 2**62, function(x, y))


ARITH = {
    "addi": exact(operator.add),
    "subi": exact(operator.sub),
    "muli": exact(operator.mul),
    "minsi": min,
    "maxsi": max,
    "minui": unsigned(min),
    "maxui": unsigned(max),
    "divsi": truncated,
    "remsi": lambda x, y: x - truncated(x, y) * y,
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda x, y: -(-x // y),
    "divui": unsigned(operator.floordiv),
    "remui": unsigned(operator.mod),
    "ceildivui": unsigned(lambda x, y: -(-x // y)),
}
COMMUTATIVE = ("addi", "muli", "minsi", "maxsi", "minui", "maxui")
RUNTIME = {
    **ARITH,
    "require": require,
    "fits": lambda value: require(abs(value) < 2**62, value),
    "size": lambda value: require(0 <= value < 2**62, value),
    "steps": lambda lb, ub, step: range(lb, require(ub - lb < 40, ub), step),
}


def affine_to_python(expr):
    """Spells an affine expression with Python's operators."""
    expr = re.sub(r"ceildiv (\d+)", r"// -\1 * -1", expr)
    return expr.replace("floordiv", "//").replace("mod", "%")


class Program:
    """A function over indices and 1-D tensors. In Python a tensor is its size.

    With `basic`, it has only ops whose models are not optional.
    """

    def __init__(self, seed, basic, mirrored=False):
        self.rng = random.Random(seed)
        self.basic, self.mirrored = basic, mirrored
        self.mlir, self.python, self.queries = [], [], {}
        self.depth = self.names = 0
        # Pairs that are ordered where some region runs, but need not be elsewhere.
        self.suspects = []
        self.indices, self.tensors = ["a", "b", "c"], ["t", "u"]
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
        return self.define([], f"arith.constant {value} : index", value)

    def index(self):
        return self.constant() if self.rng.random() < 0.25 else self.pick(self.indices)

    def arith(self, op, x, y):
        if self.mirrored and op in COMMUTATIVE:
            x, y = y, x
        return self.define(
            self.indices, f"arith.{op} %{x}, %{y} : index", f"{op}({x}, {y})"
        )

    def condition(self):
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
            f"fits({'' if op == 'apply' else op}({python}))",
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
        saved = self.indices, self.tensors
        self.indices, self.tensors = list(self.indices), list(self.tensors)
        pool = self.tensors if is_tensor else self.indices
        self.depth += 1
        self.indices += [iv] if iv else []
        pool += [carried] if carried else []
        self.block(self.rng.randint(0, 3))
        if carried and not is_tensor and self.rng.random() < 0.5:
            self.arith("addi", carried, self.index())
        if iv and not is_tensor and self.rng.random() < 0.3:
            self.arith("addi", self.pick(self.indices), iv)
        self.ask(self.rng.randint(0, 2))
        value = self.pick(pool[-2:])
        kind = TENSOR if is_tensor else "index"
        self.emit(f"{terminator} %{value} : {kind}", f"{target} = {value}")
        self.depth -= 1
        self.indices, self.tensors = saved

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
        scope = dict(RUNTIME)
        exec("def run(seen, a, b, c, t, u, p, q):\n" + "\n".join(self.python), scope)
        for _ in range(count):
            limit, seen = self.rng.choice([1, 3, 12, 12, 40]), []
            arguments = [self.rng.randint(-limit, limit) for _ in range(3)]
            arguments += [self.rng.randint(0, limit)]
            arguments += [
                self.rng.choice([arguments[-1], 1, self.rng.randint(0, limit)])
            ]
            arguments += [self.rng.random() < 0.5 for _ in range(2)]
            try:
                scope["run"](seen, *arguments)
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


def analyze(tool, functions, totals):
    """Returns the claims about `functions`, by name of the query."""
    pipeline = "func.func(test-affine-reify-value-bounds{reify-to-func-args})"
    command = [tool, f"-pass-pipeline=builtin.module({pipeline})", "-split-input-file"]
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
        first = analyze(tool, functions[:half], totals)
        return {**first, **analyze(tool, functions[half:], totals)}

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
    programs = {f"p{seed}": Program(seed, args.basic) for seed in seeds}
    functions = [f for name, p in programs.items() for f in p.functions(name)]
    claims = analyze(args.tool, functions, totals)
    if not args.json:
        mirrors = [Program(seed, args.basic, mirrored=True) for seed in seeds]
        functions = [next(p.functions(name)) for name, p in zip(programs, mirrors)]
        verdicts = {item for item in claims.items() if item[1] in ("true", "false")}
        for query, _ in verdicts ^ analyze(args.tool, functions, totals).items():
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
    parser.add_argument("--basic", action="store_true", help="fewer kinds of op")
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
