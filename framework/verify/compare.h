#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "plan/plan.h"
#include "verify/scalar_rule.h"
#include "verify/wrong_elements.h"

namespace shoat {

struct WrongScalar {
  std::size_t element = 0;
  unsigned lane = 0;
  std::size_t list_index = 0;  // Where the expectation lists it.
  Bits expected = 0;
  Bits actual = 0;
  bool unwritten = false;
};

struct Comparison {
  static constexpr std::size_t most_listed = 8;

  WrongElements wrong;
  std::vector<bool> is_wrong;  // For each element, once one is.
  std::vector<WrongScalar> first;
  std::optional<WrongScalar> worst;  // The one with the largest ULP error.
};

// `index` is below the period of `values`, and `scalar` is the type of its lane.
ExpectedScalar expected_at(const Values& values, std::size_t index, Scalar scalar);

// Fills `memory` with values that would each fail `expectation`.
void fill_with_poison(const Expectation& expectation, std::span<std::byte> memory);

// The same for memory that is compared with each of `expectations` in turn. A scalar fails the
// first of them that does not have `*` for it.
void fill_with_poison(std::span<const Expectation* const> expectations,
                      std::span<std::byte> memory);

// `poisoned` says that fill_with_poison() gave the memory its first contents.
Comparison compare(const Expectation& expectation, const FloatFreedoms& freedoms,
                   std::span<const std::byte> memory, bool poisoned);

}  // namespace shoat
