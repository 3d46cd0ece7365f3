#include "plan/subtest_names.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "base/text.h"

namespace shoat {
namespace {

TEST(SubtestNames, NumbersRepeatsIgnoringCase) {
  EXPECT_THAT(distinct_subtest_names({"ä", "Ä", "", "ä", "__type__"}),
              testing::ElementsAre("ä", "Ä (2)", "test 3", "ä (3)", "__type__ (2)"));
}

TEST(SubtestNames, NeverTakesAGivenName) {
  EXPECT_THAT(distinct_subtest_names({"", "a", "a", "a (2)", "test 1"}),
              testing::ElementsAre("test 1 (2)", "a", "a (3)", "a (2)", "test 1"));
}

RC_GTEST_PROP(SubtestNames, AreAlwaysDistinct, ()) {
  const auto names = *rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("", "a", "A", "a (2)", "test 1", "test 2", "\xff", "\xfe"));
  std::set<std::string> seen;
  for (const std::string& name : distinct_subtest_names(names)) seen.insert(lower_case(name));
  RC_ASSERT(seen.size() == names.size());
}

}  // namespace
}  // namespace shoat
