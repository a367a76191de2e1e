# RUN: %PYTHON %s | mlir-opt -allow-unregistered-dialect \
# RUN:     -canonicalize=region-simplify=disabled | FileCheck %s

# A successor may have fewer ops than the condition has uses, or more. Either
# way, only its own uses become constants.

# CHECK-LABEL: func @long_successor
#  CHECK-SAME:   (%[[C:.*]]: i1)
#       CHECK:   "test.taken"(%true, %true)
#       CHECK:   "test.joined"(%[[C]])
print("func.func @long_successor(%c: i1) {")
print("  cf.cond_br %c, ^taken, ^joined")
print("^taken:")
print('  "test.other"() : () -> ()\n' * 8)
print('  "test.taken"(%c, %c) : (i1, i1) -> ()')
print("  cf.br ^joined")
print("^joined:")
print('  "test.joined"(%c) : (i1) -> ()')
print("  return")
print("}")

# Visiting every use for every branch would take over a minute here.

# CHECK-LABEL: func @many_branches
#  CHECK-SAME:   (%[[C:.*]]: i1)
#       CHECK:   "test.before"(%[[C]], %[[C]]
#   CHECK-NOT:   "test.taken"(%[[C]])
#       CHECK:   "test.taken"(%true)
#   CHECK-NOT:   "test.taken"(%[[C]])
#       CHECK:   return %[[C]]
BRANCHES, USES = 30_000, 500_000
print("func.func @many_branches(%c: i1) -> i1 {")
operands, types = (", ".join([word] * USES) for word in ("%c", "i1"))
print(f'  "test.before"({operands}) : ({types}) -> ()')
for i in range(BRANCHES):
    print(f"  cf.cond_br %c, ^taken{i}, ^joined{i}")
    print(f"^taken{i}:")
    print('  "test.taken"(%c) : (i1) -> ()')
    print(f"  cf.br ^joined{i}")
    print(f"^joined{i}:")
print("  return %c : i1")
print("}")
