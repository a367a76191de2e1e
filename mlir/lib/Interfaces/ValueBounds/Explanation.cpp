//===- Explanation.cpp - The facts behind an answer -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Explanation.h"

#include "Elimination.h"
#include "mlir/IR/Action.h"
#include "mlir/IR/AsmState.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::value_bounds;

namespace {
class Printer {
public:
  Printer(raw_ostream &os, Engine &engine, AsmState *names = nullptr)
      : os(os), engine(engine), names(names) {}

  void print(const LinearForm &form);
  void printFacts(const Viewpoint &view);
  /// Says what the variables that were printed and are no value stand for.
  void printAnonymous(StringRef prefix, StringRef suffix);

private:
  void print(VarId var);

  raw_ostream &os;
  Engine &engine;
  AsmState *names;
  std::optional<AsmState> ownNames;
  /// The variables that were printed and are no value.
  SetVector<VarId> anonymous;
};

/// An action that does nothing, and is only there to be observed.
struct AnswerAction : tracing::ActionImpl<AnswerAction> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AnswerAction)
  static constexpr StringLiteral tag = "value-bounds-answer";

  AnswerAction(ArrayRef<IRUnit> values,
               function_ref<void(raw_ostream &)> printer)
      : ActionImpl(values), printer(printer) {}
  void print(raw_ostream &os) const override { printer(os); }

  function_ref<void(raw_ostream &)> printer;
};
} // namespace

void Printer::print(VarId var) {
  const Engine::Origin &origin = engine.getOrigin(var);
  Region *region =
      origin.value ? Value(origin.value).getParentRegion() : nullptr;
  if (!region || !region->getParentOp()) {
    anonymous.insert(var);
    os << "t" << var;
    return;
  }
  if (!names) {
    Operation *scope = region->getParentOp();
    while (scope->getParentOp() &&
           !scope->hasTrait<OpTrait::IsIsolatedFromAbove>())
      scope = scope->getParentOp();
    names = &ownNames.emplace(
        scope, OpPrintingFlags().useLocalScope().assumeVerified());
  }
  origin.value.printAsOperand(os, *names);
  if (origin.dim)
    os << "[" << *origin.dim << "]";
  if (origin.element)
    os << "[*]";
}

void Printer::print(const LinearForm &form) {
  bool isFirst = true;
  auto printSign = [&](int64_t number) {
    if (std::exchange(isFirst, false))
      os << (number < 0 ? "-" : "");
    else
      os << (number < 0 ? " - " : " + ");
  };
  for (Term term : form.terms) {
    printSign(term.coeff);
    if (std::abs(term.coeff) != 1)
      os << std::abs(term.coeff) << " * ";
    print(term.var);
  }
  if (form.constant || isFirst) {
    printSign(form.constant);
    os << std::abs(form.constant);
  }
}

static StringRef getSpelling(AffineExprKind kind) {
  switch (kind) {
  case AffineExprKind::Mul:
    return "*";
  case AffineExprKind::Mod:
    return "mod";
  case AffineExprKind::CeilDiv:
    return "ceildiv";
  default:
    return "floordiv";
  }
}

void Printer::printFacts(const Viewpoint &view) {
  SmallVector<VarId> owners;
  GatherOptions options;
  options.allDefinitions = true;
  options.owners = &owners;
  System system = gather(engine.graph, view, options);
  for (auto [row, owner] : llvm::zip(system, owners)) {
    if (engine.graph[owner].followsOperands)
      continue;
    os << "  ";
    print(owner);
    os << ": ";
    print(row.form);
    os << (row.isEquality ? " == 0\n" : " >= 0\n");
  }
  printAnonymous("  ", "\n");
}

void Printer::printAnonymous(StringRef prefix, StringRef suffix) {
  // Printing the operands of one of these may add more.
  size_t next = 0;
  while (next < anonymous.size()) {
    VarId var = anonymous[next++];
    const std::optional<Nonlinear> &operation = engine.graph[var].nonlinear;
    if (!operation)
      continue;
    os << prefix << "t" << var << " is (";
    print(operation->lhs);
    if (operation->kind == AffineExprKind::Add) {
      os << "), which may wrap" << suffix;
      continue;
    }
    os << ") " << getSpelling(operation->kind) << " (";
    print(operation->rhs);
    os << ")" << suffix;
  }
}

void value_bounds::explain(
    MLIRContext *context, Engine &engine, const Viewpoint &view,
    function_ref<void(raw_ostream &, PrintFormFn)> printAnswer) {
  if (!context->hasActionHandler())
    return;
  // A filter on locations picks the questions about some values.
  SmallVector<IRUnit> values;
  for (VarId root : view.roots) {
    const Node &node = engine.graph[root];
    for (VarId var :
         node.followsOperands ? ArrayRef<VarId>(node.operands) : root)
      if (Value value = engine.getOrigin(var).value)
        if (Operation *op = value.getDefiningOp())
          values.push_back(op);
  }
  auto print = [&](raw_ostream &os) {
    Printer printer(os, engine);
    os << "`" << AnswerAction::tag << "`: ";
    printAnswer(os, [&](const LinearForm &form) { printer.print(form); });
    os << "\n";
    printer.printFacts(view);
  };
  context->executeAction<AnswerAction>([] {}, values, print);
}

void value_bounds::listUsedFacts(
    Engine &engine, const Viewpoint &view,
    ArrayRef<std::pair<LinearForm, Interval>> claims, AsmState &names,
    function_ref<void(VarId, std::string)> record) {
  SmallVector<VarId> owners;
  GatherOptions options;
  options.owners = &owners;
  System system = gather(engine.graph, view, options);
  auto isEnough = [&] {
    return llvm::all_of(claims, [&](const auto &claim) {
      int64_t budget = FactGraph::Budget().questions;
      const auto &[form, wanted] = claim;
      Interval range = getRange(system, form, budget);
      return (!wanted.min || range.isAtLeast(*wanted.min)) &&
             (!wanted.max || range.isAtMost(*wanted.max));
    });
  };
  // If the proof went case by case or had lemmas, all facts are listed.
  bool canDropFacts = isEnough();
  for (auto [row, owner] : llvm::zip(system, owners)) {
    if (canDropFacts) {
      Constraint dropped = std::exchange(row, Constraint());
      if (isEnough())
        continue;
      row = std::move(dropped);
    }
    std::string text;
    llvm::raw_string_ostream os(text);
    Printer printer(os, engine, &names);
    printer.print(row.form);
    os << (row.isEquality ? " == 0" : " >= 0");
    printer.printAnonymous(", ", "");
    record(owner, std::move(text));
  }
}
