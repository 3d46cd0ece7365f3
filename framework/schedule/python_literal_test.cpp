#include "schedule/python_literal.h"

#include <gmock/gmock.h>

#include "base/diagnostic.h"

namespace shoat {
namespace {

using testing::ElementsAre;

TEST(PythonStrings, ReadsAStringOrAList) {
  EXPECT_THAT(python_strings("'a b.cl'"), ElementsAre("a b.cl"));
  EXPECT_THAT(python_strings(R"( ['run', "it's", '', 'a,]',] )"),
              ElementsAre("run", "it's", "", "a,]"));
}

TEST(PythonStrings, UndoesEscapes) {
  EXPECT_THAT(python_strings(R"('a\\b\'c\n')"), ElementsAre("a\\b'c\n"));
}

TEST(PythonStrings, RefusesAllElse) {
  for (const char* literal : {"", "None", "[]", "'open", "'a' 'b'", "'a', 'b'", "['a' 'b']",
                              "['a', 1]", R"('\x41')", R"('a\')"})
    EXPECT_THROW(python_strings(literal), Error) << literal;
}

}  // namespace
}  // namespace shoat
