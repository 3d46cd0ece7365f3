#include "frontend/amber/parse.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace shoat::amber {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// `text` starts on line 10.
Plan plan_of(const std::string& text) {
  return parse_script(std::make_shared<const SourceFile>("a.amber", R"(#!amber
SHADER compute s OPENCL-C
kernel void main(global uchar *b) {}
END
BUFFER b DATA_TYPE uint8 SIZE 8 FILL 0
BUFFER v DATA_TYPE vec2<float> WIDTH 2 HEIGHT 2 FILL 0
PIPELINE compute p
ATTACH s
END
)" + text));
}

std::string error_of(const std::string& text) {
  try {
    plan_of(text);
  } catch (const Error& error) {
    const auto& [place, message, hint] = error.diagnostic();
    return fmt::format("{}:{}: {}; {}", place.line, place.column, message, hint);
  }
  return "accepted";
}

std::string skip_of(const std::string& text) {
  return plan_of(text).requirements.never_met.value_or("runs");
}

std::string running(const std::string& commands) {
  return "DERIVE_PIPELINE q FROM p\n" + commands + "\nEND\nRUN q 1 1 1";
}

TEST(AmberErrors, NameTheirPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"run p 1 1 1", "10:1: expected a command, found 'run'; case counts: write RUN"},
      {"RUN p 1 1", "10:10: expected three numbers of work-groups, found the end of the line"},
      {"RUN q 1 1 1", "10:5: there is no pipeline 'q'"},
      {"BUFFER b FORMAT R8_UINT", "10:8: there is already a buffer 'b'"},
      {"BUFFER c DATA_TYPE int8 DATA 1", "10:8: this block has no END"},
      {"BUFFER c DATA_TYPE int8 SIZE 9999999999 FILL 0", "10:8: this size is over the limit"},
      {"EXPECT b IDX 0 EQ 1.5", "10:19: expected a value of type uchar, found '1.5'; it must be"},
      {"EXPECT b IDX 0 GE 256", "10:19: expected a value of type uchar, found '256'; it must fit"},
      {"EXPECT b IDX 7 EQ 0 0", "10:14: these values go past the end of 'b'"},
      {"EXPECT v IDX 4 EQ 0", "10:14: IDX counts bytes"},
      {"EXPECT b IDX 0 TOLERANCE 1 LT 0", "10:28: expected EQ after a tolerance"},
      {"EXPECT b RMSE_BUFFER b TOLERANCE -1", "10:34: a tolerance is finite and not negative"},
      {"EXPECT b EQ_BUFFER v", "10:20: 'b' and 'v' differ in type or shape"},
      {"EXPECT v IDX 1 1 SIZE 2 1 EQ_RGB 0 0 0", "10:14: this rectangle is empty, or not inside"},
      {"REPEAT 0\nEND", "10:8: REPEAT takes a number above 0"},
      {"REPEAT 2\nREPEAT 2\nEND\nEND", "11:1: a REPEAT cannot be inside another"},
      {"REPEAT 1000001\nRUN p 1 1 1\nEND", "10:8: this is over the limit of 1000000 commands"},
      {running("ATTACH s SPECIALIZE 0 AS int32 -1"), "11:32: a work-group size is at least 1"},
      {running("SET KERNEL ARG_NUMBER 0 AS float[99999] 1"), "11:28: SET takes a scalar type"},
      {running("BIND BUFFER b DESCRIPTOR_SET 0 BINDING 0 DESCRIPTOR_RANGE 9"), "11:1: this range"},
  };
  for (const auto& [text, start] : cases) EXPECT_THAT(error_of(text), StartsWith(start));
}

TEST(AmberSkips, AResizeOnlyIfItsLoopHasSeenTheOldSize) {
  EXPECT_EQ(skip_of("EXPECT b IDX 0 EQ 0\nREPEAT 2\nCOPY v TO b\nEND"), "runs");
  EXPECT_THAT(skip_of("REPEAT 2\nEXPECT b IDX 0 EQ 0\nCOPY v TO b\nEND"), HasSubstr("resizes 'b'"));
}

TEST(AmberSkips, PartsOfABufferOnlyIfTheyOverlap) {
  const std::string binds =
      "BIND BUFFER b DESCRIPTOR_SET 0 BINDING 0 DESCRIPTOR_OFFSET 4\n"
      "BIND BUFFER b DESCRIPTOR_SET 0 BINDING 1 DESCRIPTOR_RANGE ";
  EXPECT_EQ(skip_of(running(binds + "4")), "runs");
  EXPECT_THAT(skip_of(running(binds + "5")), HasSubstr("overlapping views of 'b'"));
}

TEST(AmberSkips, ABorderColourOnlyIfItCanBeSeen) {
  const std::string sampler = "SAMPLER m BORDER_COLOR float_opaque_white ADDRESS_MODE_U ";
  const std::string use = "\n" + running("BIND SAMPLER m KERNEL ARG_NUMBER 0");
  EXPECT_EQ(skip_of(sampler + "repeat" + use), "runs");
  EXPECT_THAT(skip_of(sampler + "clamp_to_border" + use), HasSubstr("border colour"));
}

TEST(AmberPipelines, AttachingAgainKeepsTheEntryPoint) {
  const Plan plan = plan_of(running("ATTACH s ENTRY_POINT k\nATTACH s SPECIALIZE 0 AS uint32 2"));
  EXPECT_EQ(std::get<Launch>(plan.script.steps.at(0)).kernel.name, "k");
}

TEST(AmberPipelines, ABoundBufferNeedsItsSizeOnlyWhenItRuns) {
  const std::string bound =
      "BUFFER c FORMAT R8_UINT\nDERIVE_PIPELINE q FROM p\nBIND BUFFER c KERNEL ARG_NUMBER 0\nEND\n";
  EXPECT_EQ(skip_of(bound + "COPY b TO c\nRUN q 1 1 1"), "runs");
  EXPECT_THAT(error_of(bound + "RUN q 1 1 1"), StartsWith("12:1: buffer 'c' has no size"));
}

TEST(AmberCommands, StepsThatNoExpectFollowsGetATest) {
  const Plan plan = plan_of("REPEAT 2\nEXPECT b IDX 0 EQ 0\nRUN p 1 1 1\nEND");
  ASSERT_EQ(plan.tests.size(), 2);
  EXPECT_THAT(plan.tests[0].checkpoints, testing::ElementsAre(0, 1));
  EXPECT_THAT(plan.tests[1].checkpoints, testing::ElementsAre(2));
}

TEST(AmberNotes, AreCutOffWhenThereAreVeryMany) {
  std::string text;
  for (int i = 0; i < 200; ++i) text += fmt::format("DEVICE_EXTENSION VK_{}\n", i);
  const Plan plan = plan_of(text);
  EXPECT_EQ(plan.notes.size(), 101);
  EXPECT_THAT(plan.notes.back(), HasSubstr("more notes"));
}

// The size of a PNG file would outlast its pixels.
TEST(AmberBuffers, HaveOneFile) {
  EXPECT_THAT(error_of("BUFFER c FORMAT R8_UINT FILE BINARY \"" __FILE__ "\" FILE TEXT x"),
              HasSubstr("already has a FILE"));
}

}  // namespace
}  // namespace shoat::amber
