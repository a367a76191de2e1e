//===- Slices.cpp - Overlap and equivalence of slices ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Explanation.h"
#include "Prover.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"

#include <array>
#include <numeric>

using namespace mlir;
using namespace mlir::value_bounds;

/// The most elements of a slice that are tried when looking for a shared one.
static constexpr int64_t kMaxProbes = 64;

namespace {
/// One dimension of a slice: `size` elements, `stride` apart, from `first` on.
struct Progression {
  LinearForm first, size, stride;

  /// Returns element number `index`, if that is linear.
  MaybeForm at(const MaybeForm &index) const {
    if (stride.isConstant())
      return first + index * stride.constant;
    if (index && index->isConstant())
      return first + stride * index->constant;
    return std::nullopt;
  }
  MaybeForm last() const { return at(size - 1); }
};

/// Answers questions about the offsets, sizes and strides of two slices.
class SlicePair {
public:
  SlicePair(MLIRContext *context, std::array<HyperrectangularSlice, 2> pair)
      : context(context), slices(std::move(pair)) {
    assert(slices[0].getMixedOffsets().size() ==
               slices[1].getMixedOffsets().size() &&
           "expected slices of same rank");
  }

  /// Returns the answer that `decide` gives with as few facts as it needs.
  FailureOr<bool> ask(StringRef question,
                      std::optional<bool> (SlicePair::*decide)(),
                      Allowance allowance = {});

  std::optional<bool> overlap();
  std::optional<bool> areEquivalent();
  /// These two try for the answer "true" only.
  std::optional<bool> proveDisjoint();
  std::optional<bool> proveEquivalent();

private:
  bool isNonNegative(const MaybeForm &form, const System &assumptions = {});
  std::optional<int64_t> getConstant(const MaybeForm &form);
  bool areSame(const Progression &a, const Progression &b,
               LinearForm Progression::*part);
  bool areDisjoint(const Progression &a, const Progression &b);
  bool startsMeeting(const Progression &a, const Progression &b);
  bool shareElement(const Progression &a, const Progression &b);

  MLIRContext *context;
  std::array<HyperrectangularSlice, 2> slices;
  SmallVector<std::array<Progression, 2>, 2> dims;
  /// Null as long as no IR has been looked at.
  FactGraph *graph = nullptr;
  Viewpoint view;
};
} // namespace

bool SlicePair::isNonNegative(const MaybeForm &form,
                              const System &assumptions) {
  if (!form || form->isConstant() || !graph)
    return form && form->isConstant() && form->constant >= 0;
  view.assumptions = assumptions;
  return proveNonNegative(*graph, view, form);
}

std::optional<int64_t> SlicePair::getConstant(const MaybeForm &form) {
  if (form && form->isConstant())
    return form->constant;
  if (!graph)
    return std::nullopt;
  view.assumptions.clear();
  return proveRange(*graph, view, form, [](const Interval &) { return true; })
      .getPoint();
}

bool SlicePair::areDisjoint(const Progression &a, const Progression &b) {
  // An empty slice is disjoint from any, so both can be taken to have elements.
  System notEmpty;
  appendNonNegative(notEmpty, a.size - 1);
  appendNonNegative(notEmpty, b.size - 1);
  // The sign of a stride decides which end is which. If that is not plain,
  // compare all four.
  bool bothAscend = a.stride.isConstant() && a.stride.constant >= 0 &&
                    b.stride.isConstant() && b.stride.constant >= 0;
  auto isBefore = [&](const Progression &x, const Progression &y) {
    return isNonNegative(y.first - x.last() - 1, notEmpty) &&
           (bothAscend || (isNonNegative(y.first - x.first - 1, notEmpty) &&
                           isNonNegative(y.last() - x.last() - 1, notEmpty) &&
                           isNonNegative(y.last() - x.first - 1, notEmpty)));
  };
  if (isBefore(a, b) || isBefore(b, a) || isNonNegative(-a.size) ||
      isNonNegative(-b.size))
    return true;

  // They interleave if no number of strides can bridge their distance.
  MaybeForm distance = b.first - a.first;
  if (!distance)
    return false;
  int64_t gcd = distance->getGcd();
  for (const LinearForm *stride : {&a.stride, &b.stride})
    gcd = std::gcd(gcd, std::gcd(stride->getGcd(), stride->constant));
  return gcd != 0 && distance->constant % gcd != 0;
}

/// Returns true if one of the first elements of `b` is an element of `a`.
bool SlicePair::startsMeeting(const Progression &a, const Progression &b) {
  std::optional<int64_t> stride = getConstant(a.stride);
  int64_t probes =
      std::clamp<int64_t>(std::abs(stride.value_or(1)), 1, kMaxProbes);
  for (int64_t k = 0; k < probes && isNonNegative(b.size - (k + 1)); ++k) {
    // Find the number that the element would have in `a`.
    MaybeForm distance = b.at(LinearForm::ofConstant(k)) - a.first;
    std::optional<int64_t> fixed = getConstant(distance);
    MaybeForm index;
    if (fixed == 0)
      index = LinearForm();
    else if (stride == 1 || stride == -1)
      index = distance * *stride;
    else if (fixed && stride && *stride != 0 && *fixed % *stride == 0)
      index = LinearForm::ofConstant(*fixed / *stride);
    if (isNonNegative(index) && isNonNegative(a.size - index - 1))
      return true;
  }
  return false;
}

bool SlicePair::shareElement(const Progression &a, const Progression &b) {
  for (auto [x, y] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    MaybeForm last = y->last();
    if (startsMeeting(*x, *y) ||
        (last && startsMeeting(*x, {*last, y->size, -y->stride})))
      return true;
  }
  // Two ranges without gaps meet if each starts before the other ends.
  return getConstant(a.stride) == 1 && getConstant(b.stride) == 1 &&
         isNonNegative(a.size - 1) && isNonNegative(b.size - 1) &&
         isNonNegative(a.last() - b.first) && isNonNegative(b.last() - a.first);
}

std::optional<bool> SlicePair::proveDisjoint() {
  if (llvm::any_of(dims, [&](auto &d) { return areDisjoint(d[0], d[1]); }))
    return true;
  return std::nullopt;
}

std::optional<bool> SlicePair::overlap() {
  if (proveDisjoint())
    return false;
  if (llvm::all_of(dims, [&](auto &d) { return shareElement(d[0], d[1]); }))
    return true;
  return std::nullopt;
}

static constexpr LinearForm Progression::*kParts[] = {
    &Progression::first, &Progression::size, &Progression::stride};

/// Returns true if `part` is proved not to tell `a` from `b`.
bool SlicePair::areSame(const Progression &a, const Progression &b,
                        LinearForm Progression::*part) {
  MaybeForm difference = a.*part - b.*part;
  // A stride tells slices apart only if they have a second element.
  return (isNonNegative(difference) && isNonNegative(difference * -1)) ||
         (part == &Progression::stride && isNonNegative(-a.size + 1));
}

std::optional<bool> SlicePair::proveEquivalent() {
  for (const auto &[a, b] : dims) {
    for (auto part : kParts) {
      if (areSame(a, b, part))
        continue;
      // No further fact can change a constant.
      MaybeForm difference = a.*part - b.*part;
      if (part != &Progression::stride && difference &&
          difference->isConstant())
        return false;
      return std::nullopt;
    }
  }
  return true;
}

std::optional<bool> SlicePair::areEquivalent() {
  std::optional<bool> result = true;
  for (const auto &[a, b] : dims) {
    for (auto part : kParts) {
      if (areSame(a, b, part))
        continue;
      MaybeForm difference = a.*part - b.*part;
      if ((isNonNegative(difference - 1) ||
           isNonNegative(difference * -1 - 1)) &&
          (part != &Progression::stride || isNonNegative(a.size - 2)))
        return false;
      result = std::nullopt;
    }
  }
  return result;
}

FailureOr<bool> SlicePair::ask(StringRef question,
                               std::optional<bool> (SlicePair::*decide)(),
                               Allowance allowance) {
  // The distinct values, and a null one for each size that is unknown.
  SmallVector<Value, 8> values;
  auto getForm = [&](OpFoldResult ofr) -> LinearForm {
    auto value = dyn_cast<Value>(ofr);
    if (!value) {
      int64_t constant = cast<IntegerAttr>(cast<Attribute>(ofr)).getInt();
      if (!ShapedType::isDynamic(constant))
        return LinearForm::ofConstant(constant);
    }
    size_t pos =
        value ? llvm::find(values, value) - values.begin() : values.size();
    if (pos == values.size())
      values.push_back(value);
    return LinearForm::ofVar(pos);
  };
  dims.resize(slices[0].getMixedOffsets().size());
  for (auto [i, dim] : llvm::enumerate(dims))
    for (auto [slice, progression] : llvm::zip_equal(slices, dim))
      progression = {getForm(slice.getMixedOffsets()[i]),
                     getForm(slice.getMixedSizes()[i]),
                     getForm(slice.getMixedStrides()[i])};

  // Constants and identical values often settle it without a look at the IR.
  std::optional<bool> answer = (this->*decide)();
  if (!answer && !values.empty()) {
    ValueBoundsConstraintSet set = Engine::createSet(context, allowance);
    Engine &engine = Engine::of(set);
    graph = &engine.graph;
    SmallVector<VarId, 8> roots;
    for (Value value : values)
      roots.push_back(value ? engine.getVar(set, value, /*dim=*/std::nullopt)
                            : graph->addNode(/*scope=*/nullptr));
    view = Viewpoint(*graph, roots);
    view.splitsCases = allowance.isThorough;
    auto numbered = dims;
    engine.analyzeUntil(set, roots, [&](Engine::Remainder) {
      dims = numbered;
      for (auto &dim : dims)
        for (Progression &progression : dim)
          for (auto part : kParts)
            if (LinearForm &form = progression.*part; !form.isConstant())
              form = graph->getForm(roots[form.terms.front().var]);
      answer = (this->*decide)();
      return answer.has_value();
    });
    view.assumptions.clear();
    explain(context, engine, view, [&](raw_ostream &os, PrintFormFn print) {
      os << "whether ";
      for (size_t side : {0, 1}) {
        for (auto &dim : dims) {
          os << "[";
          llvm::interleave(
              kParts, [&](auto part) { print(dim[side].*part); },
              [&] { os << ", "; });
          os << "]";
        }
        os << (side ? " " : " and ");
      }
      os << question << " is "
         << (!answer   ? "unknown"
             : *answer ? "true"
                       : "false");
    });
  }
  if (!answer)
    return failure();
  return *answer;
}

FailureOr<bool>
ValueBoundsConstraintSet::areOverlappingSlices(MLIRContext *ctx,
                                               HyperrectangularSlice slice1,
                                               HyperrectangularSlice slice2) {
  return SlicePair(ctx, {std::move(slice1), std::move(slice2)})
      .ask("overlap", &SlicePair::overlap);
}

FailureOr<bool>
ValueBoundsConstraintSet::areEquivalentSlices(MLIRContext *ctx,
                                              HyperrectangularSlice slice1,
                                              HyperrectangularSlice slice2) {
  return SlicePair(ctx, {std::move(slice1), std::move(slice2)})
      .ask("are equivalent", &SlicePair::areEquivalent);
}

bool ValueBoundsConstraintSet::areKnownDisjointSlices(
    MLIRContext *ctx, HyperrectangularSlice slice1,
    HyperrectangularSlice slice2) {
  return SlicePair(ctx, {std::move(slice1), std::move(slice2)})
      .ask("are disjoint", &SlicePair::proveDisjoint,
           Allowance::of(Effort::Low))
      .value_or(false);
}

bool ValueBoundsConstraintSet::areKnownEquivalentSlices(
    MLIRContext *ctx, HyperrectangularSlice slice1,
    HyperrectangularSlice slice2) {
  // A clamp or a division is dear to summarize, and seldom equals another
  // value. Without those, twice as many values cost no more.
  Allowance allowance = Allowance::of(Effort::Low);
  allowance.choices = 0;
  allowance.values *= 2;
  return SlicePair(ctx, {std::move(slice1), std::move(slice2)})
      .ask("are equivalent", &SlicePair::proveEquivalent, allowance)
      .value_or(false);
}
