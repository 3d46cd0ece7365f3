#include "frontend/amber/data_type.h"

#include <gmock/gmock.h>

#include "frontend/amber/structs.h"

namespace shoat::amber {
namespace {

using testing::ElementsAre;

// The offset of each scalar, and then the size. `text` is any STRUCTs, and then a type.
std::vector<std::size_t> layout_of(std::string text, Layout layout = Layout::std430) {
  Tokens tokens(std::make_shared<const SourceFile>("a.amber", std::move(text)));
  Structs structs;
  while (tokens.find_word() && tokens.accept("STRUCT"))
    take_struct(tokens, tokens.location(), structs);
  const ElementType type = element_of(take_type(tokens, structs), layout, tokens.location());
  std::vector<std::size_t> offsets;
  offsets.reserve(type.lanes + 1);
  for (std::size_t lane = 0; lane < type.lanes; ++lane)
    offsets.push_back(type.structure ? type.structure->lanes()[lane].offset
                                     : lane * size_of(type.scalar));
  offsets.push_back(type.size());
  return offsets;
}

TEST(AmberLayout, ThreeComponentsTakeFourSlots) {
  EXPECT_THAT(layout_of("vec3<int16>"), ElementsAre(0, 2, 4, 8));
  EXPECT_THAT(layout_of("mat2x3<float>"), ElementsAre(0, 4, 8, 16, 20, 24, 32));
}

TEST(AmberLayout, Std140WidensArraysAndColumnsToFourComponents) {
  EXPECT_THAT(layout_of("uint8", Layout::std140), ElementsAre(0, 1));
  EXPECT_THAT(layout_of("uint8[]", Layout::std140), ElementsAre(0, 4));
  EXPECT_THAT(layout_of("uint8[]"), ElementsAre(0, 1));
  EXPECT_THAT(layout_of("mat2x2<double>", Layout::std140), ElementsAre(0, 8, 32, 40, 64));
  EXPECT_THAT(layout_of("mat2x2<double>"), ElementsAre(0, 8, 16, 24, 32));
}

TEST(AmberLayout, AScalarFillsTheGapAfterThreeComponents) {
  EXPECT_THAT(layout_of("STRUCT s\nvec3<float> v\nfloat f\nEND\ns"), ElementsAre(0, 4, 8, 12, 16));
}

TEST(AmberLayout, Std140AlignsAStructToSixteenBytes) {
  const std::string text = "STRUCT a\nfloat f\nEND\nSTRUCT b\nint8 c\na x\nint8 d\nEND\nb";
  EXPECT_THAT(layout_of(text), ElementsAre(0, 4, 8, 12));
  EXPECT_THAT(layout_of(text, Layout::std140), ElementsAre(0, 16, 32, 48));
}

TEST(AmberLayout, RefusesOverlapAndExplosion) {
  EXPECT_THROW(layout_of("STRUCT s\nfloat a\nfloat b OFFSET 2\nEND\ns"), Error);
  EXPECT_THROW(layout_of("STRUCT s STRIDE 2\nfloat a\nEND\ns"), Error);
  EXPECT_THROW(layout_of("STRUCT a\nfloat[999] f\nEND\nSTRUCT b\na[4000000000] x\nEND\nb"), Error);
}

}  // namespace
}  // namespace shoat::amber
