#include "schedule/command_output.h"

#include <gmock/gmock.h>

namespace shoat {
namespace {

using testing::ElementsAre;

auto is_subtest(const std::string& name, Status status) {
  return testing::AllOf(testing::Field(&SubtestResult::name, name),
                        testing::Field(&SubtestResult::status, status));
}

TEST(CommandOutput, ReadsLinesThatComeInPieces) {
  CommandOutput output;
  EXPECT_FALSE(output.add("noise\nPIGLIT: {\"subtest\": {\"a\" : \"pa"));
  EXPECT_TRUE(output.add("ss\"}}\r\nunfinishedPIGLIT: {\"result\": \"skip\" }"));
  EXPECT_EQ(output.result(), std::nullopt);
  output.end();
  EXPECT_EQ(output.result(), Status::skip);
  EXPECT_THAT(output.subtests(), ElementsAre(is_subtest("a", Status::pass)));
  EXPECT_FALSE(output.is_garbled());
}

TEST(CommandOutput, LosesNoFailureToALaterPass) {
  CommandOutput output;
  output.add(R"(PIGLIT: {"enumerate subtests": ["a", "b"]}
PIGLIT: {"subtest": {"a" : "fail"}}
PIGLIT: {"subtest": {"A" : "pass"}}
PIGLIT: {"result": "fail" }
PIGLIT: {"result": "pass" }
)");
  EXPECT_EQ(output.result(), Status::fail);
  EXPECT_THAT(output.subtests(),
              ElementsAre(is_subtest("a", Status::fail), is_subtest("A (2)", Status::pass),
                          is_subtest("b", Status::notrun)));
}

TEST(CommandOutput, NoticesALineThatItCannotRead) {
  for (const char* line : {"PIGLIT: {\"subtest\": {\"a\"\n", "PIGLIT: {\"result\": \"good\"}\n"}) {
    CommandOutput output;
    output.add(line);
    EXPECT_TRUE(output.is_garbled()) << line;
  }
}

}  // namespace
}  // namespace shoat
