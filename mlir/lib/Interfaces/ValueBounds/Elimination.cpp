//===- Elimination.cpp - Sparse variable elimination ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Elimination.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>
#include <queue>

using namespace mlir;
using namespace mlir::value_bounds;

/// The most rows that one Fourier-Motzkin step may make, beyond those it uses.
static constexpr size_t kMaxNewRows = 256;

/// The work that one projection may do: a fixed part, and a part for each row.
static constexpr int64_t kFixedWork = 100'000;
static constexpr int64_t kWorkPerRow = 128;

namespace {
class Eliminator {
public:
  explicit Eliminator(function_ref<bool(VarId)> keep) : keep(keep) {}

  Projection run(ArrayRef<Constraint> system, int64_t limit);
  int64_t getWork() const { return work; }

private:
  enum Role { Lower, Upper, Equality };

  struct Row : Constraint {
    bool alive = true;
  };

  struct Column {
    /// The rows that have the variable, and some that are dead.
    SmallVector<unsigned, 4> rows;
    /// For each role, the number of live rows, and of those with a coefficient
    /// other than 1 and -1.
    int count[3] = {};
    int nonUnit[3] = {};
    bool kept = false;
    bool touched = false;
  };

  static Role getRole(const Constraint &row, int64_t coeff) {
    return row.isEquality ? Equality : coeff > 0 ? Lower : Upper;
  }
  static int64_t getCost(const Column &column);

  bool normalize(Constraint &row);
  void add(Constraint row);
  void count(unsigned index, int delta);
  void addCancelling(VarId var, const Constraint &row, const Constraint &pivot);
  void eliminate(VarId var);

  function_ref<bool(VarId)> keep;
  SmallVector<Row, 16> rows;
  llvm::SmallDenseMap<VarId, Column, 16> columns;
  /// The last inequality with each hash of terms.
  llvm::SmallDenseMap<unsigned, unsigned, 32> inequalities;
  /// The variables whose cost has changed.
  SmallVector<VarId, 16> touched;
  int64_t work = 0;
  bool contradictory = false;
};
} // namespace

/// Orders the steps. Those that lose no integer information come first: a
/// variable with no bound on one side, then substitutions, then the others.
int64_t Eliminator::getCost(const Column &column) {
  constexpr int64_t kTier = int64_t(1) << 40;
  int64_t lower = column.count[Lower], upper = column.count[Upper];
  int64_t equal = column.count[Equality];
  if (equal) {
    bool exact = equal > column.nonUnit[Equality];
    return (exact ? kTier : 3 * kTier) + lower + upper + equal;
  }
  if (!lower || !upper)
    return 0;
  int64_t growth = lower * upper - lower - upper + 1;
  bool exact = !column.nonUnit[Lower] || !column.nonUnit[Upper];
  return (exact && growth <= 16 ? 2 * kTier : 4 * kTier) + growth;
}

/// Divides by the gcd, rounding as integers allow. Returns false if the row is
/// left with no variable or no solution.
bool Eliminator::normalize(Constraint &row) {
  LinearForm &form = row.form;
  int64_t gcd = form.getGcd();
  if (gcd == 0) {
    contradictory |= row.isEquality ? form.constant != 0 : form.constant < 0;
    return false;
  }
  if (gcd == 1)
    return true;
  if (row.isEquality && form.constant % gcd != 0) {
    contradictory = true;
    return false;
  }
  for (Term &term : form.terms)
    term.coeff /= gcd;
  form.constant = llvm::divideFloorSigned(form.constant, gcd);
  return true;
}

void Eliminator::add(Constraint row) {
  work += row.form.terms.size() + 1;
  if (!normalize(row))
    return;
  if (!row.isEquality) {
    // Of two parallel inequalities, only the tighter one matters.
    unsigned hash = static_cast<unsigned>(row.form.hashTerms()) >> 1;
    auto [it, isNew] = inequalities.try_emplace(hash, rows.size());
    if (!isNew) {
      Row &old = rows[it->second];
      if (old.alive && old.form.terms == row.form.terms) {
        old.form.constant = std::min(old.form.constant, row.form.constant);
        return;
      }
      it->second = rows.size();
    }
  }
  rows.push_back({std::move(row)});
  count(rows.size() - 1, +1);
}

/// Enters a row in the columns of its variables, or takes it out.
void Eliminator::count(unsigned index, int delta) {
  Row &row = rows[index];
  row.alive = delta > 0;
  for (const Term &term : row.form.terms) {
    auto [it, isNew] = columns.try_emplace(term.var);
    Column &column = it->second;
    if (isNew)
      column.kept = keep(term.var);
    if (column.kept)
      continue;
    if (row.alive)
      column.rows.push_back(index);
    Role role = getRole(row, term.coeff);
    column.count[role] += delta;
    if (std::abs(term.coeff) != 1)
      column.nonUnit[role] += delta;
    if (!std::exchange(column.touched, true))
      touched.push_back(term.var);
  }
}

/// Adds the sum of a positive multiple of `row` and a multiple of `pivot` that
/// does not have `var`.
void Eliminator::addCancelling(VarId var, const Constraint &row,
                               const Constraint &pivot) {
  int64_t a = row.form.getCoeff(var), b = pivot.form.getCoeff(var);
  int64_t gcd = std::gcd(a, b);
  if (MaybeForm sum = combine(std::abs(b) / gcd, row.form,
                              (b > 0 ? -a : a) / gcd, pivot.form))
    add({std::move(*sum), row.isEquality});
}

void Eliminator::eliminate(VarId var) {
  SmallVector<Constraint, 4> byRole[3];
  for (unsigned index : std::exchange(columns[var].rows, {})) {
    if (!rows[index].alive)
      continue;
    count(index, -1);
    Constraint &row = rows[index];
    byRole[getRole(row, row.form.getCoeff(var))].push_back(std::move(row));
  }

  if (!byRole[Equality].empty()) {
    auto getWeight = [&](const Constraint &row) {
      return std::pair(std::abs(row.form.getCoeff(var)), row.form.terms.size());
    };
    const Constraint *pivot = llvm::min_element(
        byRole[Equality], [&](const Constraint &a, const Constraint &b) {
          return getWeight(a) < getWeight(b);
        });
    for (ArrayRef<Constraint> group : byRole)
      for (const Constraint &row : group)
        if (&row != pivot)
          addCancelling(var, row, *pivot);
    return;
  }

  // If there are too many pairs, give up the rows that look least useful.
  auto &lower = byRole[Lower], &upper = byRole[Upper];
  size_t limit = kMaxNewRows + lower.size() + upper.size();
  if (lower.size() * upper.size() > limit) {
    auto getWeight = [](const Constraint &row) {
      return std::pair(!row.form.getCoeff(kObjective), row.form.terms.size());
    };
    for (auto *side : {&lower, &upper})
      llvm::sort(*side, [&](const Constraint &a, const Constraint &b) {
        return getWeight(a) < getWeight(b);
      });
    while (lower.size() * upper.size() > limit)
      (lower.size() > upper.size() ? lower : upper).pop_back();
  }
  for (const Constraint &low : lower)
    for (const Constraint &up : upper)
      addCancelling(var, low, up);
}

Projection Eliminator::run(ArrayRef<Constraint> system, int64_t limit) {
  for (const Constraint &row : system)
    add(row);

  // The cheapest step first. An entry is stale if its cost is no longer right.
  using Step = std::pair<int64_t, VarId>;
  std::priority_queue<Step, SmallVector<Step, 32>, std::greater<>> steps;
  while (!contradictory) {
    for (VarId var : touched) {
      Column &column = columns[var];
      column.touched = false;
      if (!column.rows.empty())
        steps.emplace(getCost(column), var);
    }
    touched.clear();
    if (steps.empty())
      break;
    if (work > limit)
      return {Projection::GaveUp, {}};
    auto [cost, var] = steps.top();
    steps.pop();
    if (!columns[var].rows.empty() && cost == getCost(columns[var]))
      eliminate(var);
  }
  if (contradictory)
    return {Projection::Contradictory, {}};

  Projection result = {Projection::Done, {}};
  for (Row &row : rows)
    if (row.alive)
      result.constraints.push_back(std::move(row));
  return result;
}

Projection value_bounds::project(ArrayRef<Constraint> system,
                                 function_ref<bool(VarId)> keep,
                                 int64_t &budget) {
  if (budget <= 0)
    return {Projection::GaveUp, {}};
  Eliminator eliminator(keep);
  int64_t limit = kFixedWork + kWorkPerRow * int64_t(system.size());
  // Leave something for a second attempt with fewer rows.
  Projection result = eliminator.run(system, std::min(limit, budget / 2));
  budget -= eliminator.getWork();
  return result;
}

Projection value_bounds::projectWithObjective(System system,
                                              const LinearForm &objective,
                                              function_ref<bool(VarId)> keep,
                                              int64_t &budget) {
  appendZero(system, objective - LinearForm::ofVar(kObjective));
  return project(
      system, [&](VarId var) { return var == kObjective || keep(var); },
      budget);
}

bool value_bounds::isContradictory(ArrayRef<Constraint> system,
                                   int64_t &budget) {
  return project(
             system, [](VarId) { return false; }, budget)
             .status == Projection::Contradictory;
}

bool value_bounds::implies(System system, const MaybeForm &form,
                           int64_t &budget) {
  MaybeForm opposite = form * -1 - 1;
  if (!opposite)
    return false;
  appendNonNegative(system, std::move(opposite));
  return isContradictory(system, budget);
}

/// Solves a row whose one variable has the coefficient 1 or -1.
static Interval solveUnary(const Constraint &row) {
  bool isLower = row.form.terms.front().coeff > 0;
  Interval range =
      Interval::point(isLower ? -row.form.constant : row.form.constant);
  if (!row.isEquality)
    (isLower ? range.max : range.min).reset();
  return range;
}

Interval value_bounds::getRange(const System &system,
                                const MaybeForm &objective, int64_t &budget) {
  if (!objective)
    return {};
  if (objective->isConstant()) {
    return isContradictory(system, budget)
               ? Interval::contradiction()
               : Interval::point(objective->constant);
  }

  if (system.empty())
    return {};

  // Bound the primitive part, so that the bounds are rounded to values that the
  // objective can have.
  int64_t gcd = objective->getGcd();
  LinearForm primitive = {objective->terms, 0};
  for (Term &term : primitive.terms)
    term.coeff /= gcd;
  System rows;
  rows.reserve(system.size() + 1);
  rows.append(system);
  Projection projection = projectWithObjective(
      std::move(rows), primitive, [](VarId) { return false; }, budget);
  if (projection.status == Projection::Contradictory)
    return Interval::contradiction();

  Interval range;
  for (const Constraint &row : projection.constraints)
    range = range.intersect(solveUnary(row));
  for (std::optional<int64_t> *end : {&range.min, &range.max}) {
    if (*end)
      *end = llvm::checkedMulAdd(**end, gcd, objective->constant);
  }
  return range;
}

Interval value_bounds::getRangeTermByTerm(const System &system,
                                          const MaybeForm &objective) {
  if (!objective)
    return {};
  DenseMap<VarId, Interval> ranges;
  for (const Constraint &row : system) {
    if (row.form.terms.size() == 1 && row.form.getGcd() == 1) {
      Interval &range = ranges[row.form.terms.front().var];
      range = range.intersect(solveUnary(row));
    }
  }
  Interval sum = Interval::point(objective->constant);
  for (Term term : objective->terms) {
    Interval range = ranges.lookup(term.var);
    if (term.coeff < 0)
      std::swap(range.min, range.max);
    for (auto end : {&Interval::min, &Interval::max}) {
      sum.*end =
          sum.*end && range.*end
              ? llvm::checkedMulAdd(*(range.*end), term.coeff, *(sum.*end))
              : std::nullopt;
    }
  }
  return sum;
}
