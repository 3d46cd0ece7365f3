#include "schedule/selection.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/diagnostic.h"

namespace shoat {
namespace {

using testing::ElementsAre;

std::vector<std::string> names_after(const std::vector<std::string>& include,
                                     const std::vector<std::string>& exclude) {
  std::vector<TestEntry> tests{{"api@get"}, {"program@build@add"}, {"program@execute@add"}};
  filter_by_name(tests, include, exclude);
  std::vector<std::string> names(tests.size());
  std::ranges::transform(tests, names.begin(), &TestEntry::name);
  return names;
}

TEST(FilterByName, TakesAnyIncludeAndNoExclude) {
  EXPECT_THAT(names_after({"^API", "build"}, {}), ElementsAre("api@get", "program@build@add"));
  EXPECT_THAT(names_after({"add"}, {"program/build"}), ElementsAre("program@execute@add"));
  EXPECT_THAT(names_after({}, {"add$"}), ElementsAre("api@get"));
}

TEST(Shards, AreNumberedFromOne) {
  EXPECT_EQ(parse_shard("2/3").index, 2U);
  EXPECT_EQ(parse_shard("2/3").count, 3U);
  for (const char* text : {"", "1", "0/2", "3/2", "1/0", "-1/2", "1/2/3", "a/b"})
    EXPECT_THROW(parse_shard(text), Error) << text;
}

TEST(Shards, HoldEachTestOnceAndAreEven) {
  EXPECT_TRUE(rc::check([] {
    const auto count = *rc::gen::inRange<std::uint32_t>(1, 12);
    std::vector<TestEntry> all(*rc::gen::inRange<std::size_t>(0, 40));
    for (std::size_t i = 0; i < all.size(); ++i) all[i].name = std::to_string(i);
    std::vector<int> times_dealt(all.size());
    for (std::uint32_t index = 1; index <= count; ++index) {
      std::vector<TestEntry> shard = all;
      keep_shard(shard, {index, count});
      RC_ASSERT(shard.size() - all.size() / count <= 1U);
      for (const TestEntry& test : shard) ++times_dealt.at(std::stoul(test.name));
    }
    RC_ASSERT(times_dealt == std::vector<int>(all.size(), 1));
  }));
}

}  // namespace
}  // namespace shoat
