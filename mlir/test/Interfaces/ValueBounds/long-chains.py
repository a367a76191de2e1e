# RUN: %PYTHON %s | mlir-opt -verify-diagnostics \
# RUN:   -pass-pipeline='builtin.module(func.func(test-affine-reify-value-bounds))'

"""Prints chains that are too long to follow by recursion or dense elimination."""

TENSOR = "tensor<?xf32>"


def chain(name, length, link, relation, bound, verdict="remark @below {{true}}"):
    """Each link makes %v{next} of %v{i}. The last is compared with `bound`."""
    print(f"func.func @{name}(%v0: index, %n: index, %c: i1, %f: f32) {{")
    print("%c0 = arith.constant 0 : index\n%c1 = arith.constant 1 : index")
    for i in range(length):
        print(link.format(i=i, next=i + 1, tensor=TENSOR))
    print(f"// expected-{verdict}")
    print(
        f'"test.compare"(%v{length}, %v0, %n) {{cmp = "{relation}", '
        f"rhs_map = affine_map<(v0, n) -> ({bound})>}} : (index, index, index) -> ()"
    )
    print("return\n}")


ADDI = "%v{next} = arith.addi %v{i}, %n : index"
APPLY = "%v{next} = affine.apply affine_map<(d0) -> (d0 + 2)>(%v{i})"
SHAPES = """%e{i} = tensor.empty(%v{i}) : {tensor}
%p{i} = tensor.pad %e{i} low[1] high[0] {{
^bb0(%i: index):
  tensor.yield %f : f32
}} : {tensor} to {tensor}
%v{next} = tensor.dim %p{i}, %c0 : {tensor}"""
SELECT = """%w{i} = arith.addi %v{i}, %c1 : index
%v{next} = arith.select %c, %v{i}, %w{i} : index"""
LOOP = """%v{next} = scf.for %i = %c0 to %n step %c1 iter_args(%a = %v{i}) -> index {{
  %more = arith.addi %a, %c1 : index
  scf.yield %more : index
}}"""
MIN = """%w{i} = arith.addi %v{i}, %c1 : index
%v{next} = affine.min affine_map<(a, b) -> (a, b)>(%w{i}, %n)"""
# Eliminating any one of these multiplies the number of inequalities.
TANGLE = """%w{i} = affine.min affine_map<(a, b, c) ->
    (a * 3 - b * 2, b * 5 - c * 7, (a + c) floordiv 3)>(%v{i}, %v0, %n)
%v{next} = affine.max affine_map<(a, b, c) ->
    (a * 2 - b * 3, c * 5 - a * 3, (b - c) ceildiv 5)>(%w{i}, %v{i}, %n)"""

CLAMP = """%w{i} = "test.some_def"() : () -> index
%v{next} = affine.min affine_map<(a, b) -> (a, b)>(%v{i}, %w{i})"""


def behind_choice(length):
    """What orders the two sides of a choice lies far before it."""
    print("func.func @behind_choice(%v0: index, %n: index, %c: i1) {")
    for i in range(length):
        print(CLAMP.format(i=i, next=i + 1))
    print(f"%r = arith.select %c, %v{length}, %v0 : index")
    print("%z = affine.min affine_map<(a, b) -> (a, b)>(%r, %n)")
    print("// expected-remark @below {{true}}")
    print('"test.compare"(%z, %v0) {cmp = "LE"} : (index, index) -> ()')
    print("return\n}")


behind_choice(200)
chain("addi", 20000, ADDI, "EQ", "v0 + n * 20000")
chain("apply", 20000, APPLY, "EQ", "v0 + 40000")
chain("shapes", 5000, SHAPES, "EQ", "v0 + 5000")
chain("selects", 5000, SELECT, "LE", "v0 + 5000")
chain("loops", 2000, LOOP, "GE", "v0")
chain("minimum", 5000, MIN, "LE", "n")
chain("tangle", 1000, TANGLE, "LE", "n", "error @below {{unknown}}")
