#pragma once

// The tables of functions, one for each family.

#include "reference/functions/signature.h"

namespace shoat::reference {

using Formula = Exact (*)(const Call&);

struct Definition {
  std::string_view name;
  Signature signature;
  Formula evaluate;
  // It is a core function, whatever cl_khr_fp16 says of arithmetic in half.
  bool only_stores_half = false;
};

std::span<const Definition> maths_functions();
std::span<const Definition> part_functions();
std::span<const Definition> common_functions();
std::span<const Definition> integer_functions();
std::span<const Definition> geometric_functions();
std::span<const Definition> relational_functions();
// "+" and "-" are there twice, with one operand and with two.
std::span<const Definition> operators();

// The definition that serves a name such as "convert_int4_sat" or "vstore_half_rtz", or null.
const Definition* find_conversion(std::string_view name);
std::vector<std::string> conversion_names();

// What an operator shares with a built-in: == with isequal, and ?: with select.
template <class Relation>
Exact compares(const Call& call) {
  return call.truth(is_float(call.type(0)) ? Relation{}(call.real(0), call.real(1))
                                           : Relation{}(call.integer(0), call.integer(1)));
}
bool selects(const Call& call, std::size_t condition);

// What fmax shares with max and clamp. A NaN loses, and either zero may win over the other.
Exact extreme(const Call& call, double x, double y, bool greatest);

}  // namespace shoat::reference
