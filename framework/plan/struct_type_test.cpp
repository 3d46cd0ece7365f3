#include "plan/struct_type.h"

#include <gmock/gmock.h>

#include "base/diagnostic.h"

namespace shoat {
namespace {

using testing::ElementsAre;

ElementType built_in(std::string_view name) { return parse_element_type(name).value(); }

std::vector<std::uint32_t> offsets_of(const StructType& type) {
  std::vector<std::uint32_t> offsets(type.lanes().size());
  std::ranges::transform(type.lanes(), offsets.begin(), &StructType::Lane::offset);
  return offsets;
}

StructType mixed(bool packed) {
  StructType type("mixed", packed);
  type.add_field("a", built_in("char"), {});
  type.add_field("v", built_in("short3"), {});
  type.add_field("z", built_in("char"), {});
  return type;
}

TEST(StructType, AlignsAThreeVectorAsAFourVector) {
  EXPECT_THAT(offsets_of(mixed(false)), ElementsAre(0, 8, 10, 12, 16));
  EXPECT_EQ(mixed(false).size(), 24);
}

TEST(StructType, PackingKeepsTheSizeOfEachField) {
  EXPECT_THAT(offsets_of(mixed(true)), ElementsAre(0, 1, 3, 5, 9));
  EXPECT_EQ(mixed(true).size(), 10);
}

TEST(StructType, APackedStructAsksNoAlignmentOfItsOwner) {
  for (const bool packed : {false, true}) {
    StructType outer("outer", false);
    outer.add_field("c", built_in("char"), {});
    outer.add_field("m", element_of(mixed(packed)), {});
    EXPECT_EQ(outer.size(), packed ? 11 : 32);
  }
}

TEST(StructType, NamesEachScalar) {
  StructType outer("outer", false);
  outer.add_field("n", built_in("int"), {});
  outer.add_field("m", element_of(mixed(false)), {2, 3});
  EXPECT_EQ(outer.path_of(0), "n");
  EXPECT_EQ(outer.path_of(1), "m[0][0].a");
  EXPECT_EQ(outer.path_of(1 + 5 * 5 + 3), "m[1][2].v.s2");
}

TEST(StructType, RefusesASizeThatWouldOverflow) {
  StructType type("big", false);
  EXPECT_THROW(type.add_field("a", built_in("int"), {1ULL << 32, 1ULL << 32}), Error);
  type.add_field("b", built_in("int"), {max_struct_scalars});
  EXPECT_THROW(type.add_field("c", built_in("char"), {}), Error);
}

}  // namespace
}  // namespace shoat
