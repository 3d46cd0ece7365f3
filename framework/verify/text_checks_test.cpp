#include "verify/text_checks.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::HasSubstr;

std::string output_error(const std::vector<std::string>& lines, std::string_view printed,
                         bool any_order = false) {
  ExpectedOutput expected{.any_order = any_order};
  for (const std::string& line : lines) expected.lines.push_back({{}, line});
  return check_output(expected, printed).value_or(Diagnostic{}).message;
}

bool fact_holds(KernelFact::Topic topic, std::string expected, std::string_view reported) {
  return !check_fact({.topic = topic, .value = std::move(expected)}, reported);
}

TEST(CheckOutput, TheLastNewlineIsOptionalButAnEmptyLineCounts) {
  EXPECT_EQ(output_error({"a", "b"}, "a\nb"), "");
  EXPECT_EQ(output_error({"a", "b"}, "a\nb\n"), "");
  EXPECT_THAT(output_error({"a"}, "a\n\n"), HasSubstr("unexpected line 2"));
  EXPECT_THAT(output_error({}, "\n"), HasSubstr("unexpected line 1"));
  EXPECT_THAT(output_error({""}, ""), HasSubstr("ends before line 1"));
}

TEST(CheckOutput, ShowsBytesThatCannotBeSeen) {
  EXPECT_THAT(output_error({"a"}, "a\r\n"), HasSubstr(R"("a\x0d", not "a")"));
  EXPECT_THAT(output_error({"a"}, "a \n"), HasSubstr(R"("a ", not "a")"));
  EXPECT_LT(output_error({"a"}, std::string(100'000, 'b')).size(), 500);
}

TEST(CheckOutput, AnyOrderCountsEachLine) {
  EXPECT_EQ(output_error({"a", "b", "a"}, "b\na\na\n", true), "");
  EXPECT_THAT(output_error({"a", "b", "a"}, "b\nb\na\n", true), HasSubstr("lacks a line: \"a\""));
  EXPECT_THAT(output_error({"a"}, "a\na\n", true), HasSubstr("unexpected line: \"a\""));
}

TEST(CheckFact, AttributesIgnoreOrderAndSpacesButNotArguments) {
  constexpr auto topic = KernelFact::Topic::attributes;
  EXPECT_TRUE(fact_holds(topic, "a(1, 2), b (x) c", " c b(x)a(1,2) "));
  EXPECT_FALSE(fact_holds(topic, "a(1, 2)", "a(2,1)"));
  EXPECT_FALSE(fact_holds(topic, "a(1) b(2)", "a(2) b(1)"));
  EXPECT_FALSE(fact_holds(topic, "a(1)", "a(1) b"));
  EXPECT_FALSE(fact_holds(topic, "", "b"));
}

TEST(CheckFact, ATypeIgnoresSpacesAndANameNothing) {
  EXPECT_TRUE(fact_holds(KernelFact::Topic::argument_type, "float *", "float*"));
  EXPECT_FALSE(fact_holds(KernelFact::Topic::argument_type, "float", "float*"));
  EXPECT_FALSE(fact_holds(KernelFact::Topic::argument_name, "in", "In"));
}

}  // namespace
}  // namespace shoat
