#include "execute/parameters.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

TEST(Signatures, AreGuessedWhereTheSourceIsPlain) {
  using enum cl::Parameter::Kind;
  const Signatures found = guess_signatures(
      "void; void f(void) {} kernel void\n k (global void *a, __local int b[], const long c,\n"
      "read_only image2d_t d, sampler_t e, TYPE f) {} void (");
  const auto& parameters = found.at("k");
  ASSERT_EQ(parameters.size(), 6);
  const std::vector kinds{pointer, local_pointer, by_value, image, sampler};
  for (std::size_t i = 0; i < kinds.size(); ++i)
    EXPECT_EQ(parameters[i].value().kind, kinds[i]) << i;
  EXPECT_FALSE(parameters[5]);
}

}  // namespace
}  // namespace shoat
