// The integer functions.

#include <bit>

#include "reference/functions/definition.h"

namespace shoat::reference {
namespace {

Wide magnitude_of(Wide number) { return number < 0 ? -number : number; }

Wide high_half(const Call& call) {
  return static_cast<Bits>(call.product() >> bit_count(call.result()));
}

Exact saturated_product_sum(const Call& call) {
  // The product of two ulongs need not fit in a Wide.
  if (call.result() == Scalar::u64 && high_half(call) != 0) return call.wrapped(-1);
  return call.saturated(static_cast<Wide>(call.product()) + call.integer(2));
}

Exact product_of_24_bits(const Call& call) {
  for (const Wide factor : {call.integer(0), call.integer(1)}) {
    if (factor < lowest_of(call.result()) >> 8 || factor > highest_of(call.result()) >> 8) {
      return undefined();
    }
  }
  return call.wrapped(static_cast<Wide>(call.product()) + (call.count() > 2 ? call.integer(2) : 0));
}

Exact rotated(const Call& call) {
  const int size = bit_count(call.result());
  const UnsignedWide shifted = UnsignedWide{call.bits(0)} << (call.bits(1) & (size - 1));
  return call.wrapped(static_cast<Bits>(shifted | shifted >> size));
}

Exact leading_zeros(const Call& call) {
  return call.wrapped(std::countl_zero(call.bits(0)) - (64 - bit_count(call.result())));
}

Exact trailing_zeros(const Call& call) {
  return call.wrapped(std::min(std::countr_zero(call.bits(0)), bit_count(call.result())));
}

Exact joined(const Call& call) {
  return call.pattern(call.bits(0) << bit_count(call.type(0)) | call.bits(1));
}

constexpr Family ints_only{
    [](Scalar s, std::uint32_t) { return s == Scalar::i32 || s == Scalar::u32; },
    "int or uint, or a vector of one"};
constexpr Family narrow_integers{[](Scalar s, std::uint32_t) { return s < Scalar::i64; },
                                 "an integer type of 32 bits or fewer, or a vector of one"};
constexpr Signature one_integer{1, integer_types};
constexpr Signature two_integers{2, integer_types};
constexpr Signature three_integers{3, integer_types};
constexpr Signature two_halves{
    2, narrow_integers, Shape::doubled, {Shape::generic, Shape::unsigned_twin}};

constexpr auto integer_table = std::to_array<Definition>({
    {"abs",
     {1, integer_types, Shape::unsigned_twin},
     [](const Call& c) { return c.wrapped(magnitude_of(c.integer(0))); }},
    {"abs_diff",
     {2, integer_types, Shape::unsigned_twin},
     [](const Call& c) { return c.wrapped(magnitude_of(c.integer(0) - c.integer(1))); }},
    {"add_sat", two_integers,
     [](const Call& c) { return c.saturated(c.integer(0) + c.integer(1)); }},
    {"clz", one_integer, leading_zeros},
    {"ctz", one_integer, trailing_zeros},
    {"hadd", two_integers,
     [](const Call& c) { return c.wrapped((c.integer(0) + c.integer(1)) >> 1); }},
    {"mad24", {3, ints_only}, product_of_24_bits},
    {"mad_hi", three_integers,
     [](const Call& c) { return c.wrapped(high_half(c) + c.integer(2)); }},
    {"mad_sat", three_integers, saturated_product_sum},
    {"mul24", {2, ints_only}, product_of_24_bits},
    {"mul_hi", two_integers, [](const Call& c) { return c.wrapped(high_half(c)); }},
    {"popcount", one_integer, [](const Call& c) { return c.wrapped(std::popcount(c.bits(0))); }},
    {"rhadd", two_integers,
     [](const Call& c) { return c.wrapped((c.integer(0) + c.integer(1) + 1) >> 1); }},
    {"rotate", two_integers, rotated},
    {"sub_sat", two_integers,
     [](const Call& c) { return c.saturated(c.integer(0) - c.integer(1)); }},
    {"upsample", two_halves, joined},
});

}  // namespace

std::span<const Definition> integer_functions() { return integer_table; }

}  // namespace shoat::reference
