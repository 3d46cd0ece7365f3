#include "base/diagnostic.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace shoat {
namespace {

TEST(Diagnostic, PutsAFilesystemErrorInPlainWords) {
  const std::filesystem::filesystem_error error("status", "a/b",
                                                make_error_code(std::errc::not_a_directory));
  EXPECT_EQ(diagnose(error).message, "cannot use 'a/b': Not a directory");
}

TEST(Diagnostic, ListsOnlySomeOfVeryManyChoices) {
  const std::string hint = hint_from_choices("unlike", std::vector<std::string_view>(9999, "x"));
  EXPECT_LT(hint.size(), 400);
  EXPECT_THAT(hint, testing::EndsWith("x, ..."));
}

}  // namespace
}  // namespace shoat
