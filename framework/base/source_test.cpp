#include "base/source.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

TEST(SourceFile, CountsNeitherTheByteOrderMarkNorCarriageReturns) {
  const SourceFile file("f.cl", "\xEF\xBB\xBFone\r\ntwo words\r\n");
  EXPECT_EQ(file.place_at(0), (Place{"f.cl", 1, 1, "one", 0}));
  EXPECT_EQ(file.place_at(file.text().find("words")), (Place{"f.cl", 2, 5, "two words", 4}));
}

TEST(SourceFile, PutsTheCaretUnderTabsAndWideCharacters) {
  const SourceFile file("f.cl", "\t名前 x");
  EXPECT_EQ(render({file.place_at(file.text().find('x')), "bad", "fix it"}),
            "f.cl:1:9: error: bad\n"
            "    1 |  名前 x\n"
            "      |       ^\n"
            "hint: fix it\n");
}

TEST(SourceFile, ShowsOnlyTheNeighbourhoodInALongLine) {
  const SourceFile file("f.cl", std::string(5000, 'a') + "X" + std::string(5000, 'b'));
  const Place place = file.place_at(5000);
  EXPECT_EQ(place.column, 5001);
  EXPECT_LT(place.excerpt.size(), 200);
  EXPECT_EQ(place.excerpt[place.caret], 'X');
}

TEST(SourceFile, HasAPlaceAtTheEndOfAnEmptyFile) {
  EXPECT_EQ(SourceFile("f.cl", "").place_at(0).line, 1);
}

}  // namespace
}  // namespace shoat
