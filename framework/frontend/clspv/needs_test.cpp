#include "frontend/clspv/needs.h"

#include <gmock/gmock.h>

namespace shoat::clspv {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Needs, ComeFromPragmasTypesAndBuiltIns) {
  EXPECT_THAT(needs_of("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nhalf4 h; double d;")
                  .device_extensions,
              ElementsAre("cl_khr_fp16", "cl_khr_fp64"));
  EXPECT_THAT(needs_of("x = arm_dot(a, b);").device_extensions,
              ElementsAre("cl_arm_integer_dot_product_int8"));
  EXPECT_TRUE(needs_of("kernel void k(read_only image2d_t i) {}").images);
  EXPECT_TRUE(needs_of("x = __clspv_fma(a);").never_met);
}

TEST(Needs, OfSubgroupsAreTheFeatureAndTheExtensionOfEachFunction) {
  const Requirements needs =
      needs_of("#pragma OPENCL EXTENSION cl_khr_subgroups : enable\nx = sub_group_rotate(x, 1);");
  EXPECT_THAT(needs.device_features, ElementsAre("__opencl_c_subgroups"));
  EXPECT_THAT(needs.device_extensions, ElementsAre("cl_khr_subgroup_rotate"));
  EXPECT_THAT(needs_of("f(memory_scope_sub_group);").device_features,
              ElementsAre("__opencl_c_subgroups"));
  EXPECT_THAT(needs_of("if (sub_group_elect()) {}").device_extensions,
              ElementsAre("cl_khr_subgroup_non_uniform_vote"));
}

// A false need would turn a driver's failure into a skip.
TEST(Needs, IgnoreCommentsStringsGuardedCodeAndLookalikes) {
  for (const char* source :
       {"// CHECK: %double\nint a;", "/* double\n double */", "printf(\"double\");",
        "#ifdef cl_khr_fp64\ndouble d;\n#endif", "int doubled, my_half4;",
        "uint bit_reverse(uint x) { return x; }", "vstore_half4(v, 0, (global half *)p);"}) {
    EXPECT_THAT(needs_of(source).device_extensions, IsEmpty()) << source;
  }
  EXPECT_FALSE(needs_of("x = clspv_helper(a);").never_met);
}

}  // namespace
}  // namespace shoat::clspv
