#include "frontend/piglit/parse.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.h"

namespace shoat::piglit {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

SourcePtr file_of(std::string text, std::string path = "t.cl") {
  return std::make_shared<const SourceFile>(std::move(path), std::move(text));
}

// `test_lines` start on line 5.
std::string with_test(std::string_view test_lines) {
  return fmt::format("/*!\n[config]\nkernel_name: k\n[test]\n{}\n!*/\nkernel void k() {{}}\n",
                     test_lines);
}

Plan plan_of(std::string text) { return parse_source(file_of(std::move(text))); }

// The message for a bad file, or nothing.
std::string refusal(std::string text, Plan (*parse)(const SourcePtr&, double) = nullptr) {
  try {
    parse ? parse(file_of(std::move(text)), 1) : plan_of(std::move(text));
    return "";
  } catch (const Error& error) {
    return render(error.diagnostic());
  }
}

const Launch& launch_of(const Plan& plan, std::size_t test = 0) {
  return std::get<Launch>(plan.tests.at(test).steps.at(0));
}

const Expectation& expectation_of(const Plan& plan) {
  return std::get<Check>(plan.tests.at(0).steps.at(1)).expectation;
}

std::vector<Bits> bits_of(const ScalarList& list) {
  std::vector<Bits> bits(list.size());
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = list.at(i);
  return bits;
}

TEST(Parse, TestsInheritFromConfigAndNotFromEachOther) {
  const Plan plan = plan_of(
      "/*! [config]\nkernel_name: a\nglobal_size: 8\n"
      "[test]\nkernel_name: b\ndimensions: 2\nglobal_size: 4 2\nlocal_size: NULL\nglobal_offset: 1 "
      "2\n"
      "[test] !*/ x");
  EXPECT_EQ(launch_of(plan).kernel.name, "b");
  EXPECT_EQ(launch_of(plan).range.local, std::nullopt);
  EXPECT_EQ(launch_of(plan).range.offset, (Extent{1, 2, 0}));
  EXPECT_EQ(launch_of(plan, 1).kernel.name, "a");
  EXPECT_EQ(launch_of(plan, 1).range.global, (Extent{8, 0, 0}));
  EXPECT_EQ(launch_of(plan, 1).range.local, (Extent{1, 1, 1}));
  EXPECT_EQ(launch_of(plan, 1).range.offset, std::nullopt);
}

TEST(Parse, ReadsRequirements) {
  const Requirements needs =
      plan_of(
          "/*!\n[config]\nclc_version_min: 11\nclc_version_max: 2.0\ndevice_regex: ^a{2}, b\n"
          "require_device_extensions: x y\nrequire_device_extensions: z\n"
          "require_device_features: fp64 __opencl_c_images\nneed_image_support: 1\n!*/")
          .requirements;
  EXPECT_EQ(needs.min_language, (Version{1, 1}));
  EXPECT_EQ(needs.max_language, (Version{2, 0}));
  EXPECT_EQ(needs.device_name.value().text(), "^a{2}, b");
  EXPECT_THAT(needs.device_extensions, ElementsAre("x", "y", "z"));
  EXPECT_THAT(needs.device_features, ElementsAre("__opencl_c_fp64", "__opencl_c_images"));
  EXPECT_TRUE(needs.images);
}

TEST(Parse, KnowsTheLineOfEachValue) {
  const Plan plan =
      plan_of(with_test("arg_out: 0 buffer int[4] 1 \\ # one\n 2 3 \\\n 4 tolerance 2"));
  const Expectation& expectation = expectation_of(plan);
  EXPECT_THAT(bits_of(*expectation.list()), ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(expectation.list()->line_of(0), 5);
  EXPECT_EQ(expectation.list()->line_of(2), 6);
  EXPECT_EQ(expectation.list()->line_of(3), 7);
  EXPECT_EQ(expectation.tolerance.integer, 2);
}

TEST(Parse, OneIndexInAndOutIsOneBuffer) {
  const Plan plan =
      plan_of(with_test("arg_out: 1 buffer uchar[8] repeat 1\narg_in: 1 buffer int[2] random"));
  ASSERT_EQ(plan.tests[0].memories.size(), 1);
  EXPECT_TRUE(plan.tests[0].memories[0].contents);
  EXPECT_EQ(launch_of(plan).arguments.size(), 1);
}

TEST(Parse, NullHasTheSizeOfAPointerOrOfItsType) {
  const Plan plan = plan_of(with_test("arg_in: 0 buffer int[9] NULL\narg_in: 1 float3 null"));
  EXPECT_EQ(std::get<NullValue>(launch_of(plan).arguments[0].value).size, std::nullopt);
  EXPECT_EQ(std::get<NullValue>(launch_of(plan).arguments[1].value).size, 16);
}

TEST(Parse, AThreeChannelPixelHasNoPadding) {
  const Plan plan = plan_of(
      with_test("arg_in: 0 image uchar3 repeat 1 image_height 2 image_width 5 image_type 2D "
                "image_channel_order srgb image_channel_data_type UNORM_INT8"));
  EXPECT_EQ(plan.tests[0].memories[0].size, 30);
}

TEST(Parse, FindsTheHeaderAmongLookalikes) {
  const std::string lookalikes =
      "/*! Doxygen. */ /*! Note!*/ // /*!\nchar c = '\"', *s = \"/*!\";\n";
  EXPECT_EQ(plan_of(lookalikes + with_test("") + "/*\n[test]\n*/").tests.size(), 1);
  EXPECT_TRUE(plan_of("/*! Doxygen. */ int a[test];").tests.empty());
}

TEST(Parse, AProgramSectionKeepsItsTextAndPlace) {
  const Plan plan = parse_program_test(
      file_of("[config]\n[program source]\n#define A \\\n[x]\n[test]\nkernel_name: k"));
  const auto& code = std::get<SourceCode>(plan.programs[0].code);
  EXPECT_EQ(code.text(), "#define A \\\n[x]\n");
  EXPECT_EQ(code.start.line(), 3);
  EXPECT_EQ(plan.tests.size(), 1);
}

TEST(Parse, PointsAtWhatIsWrongInATest) {
  const std::vector<std::array<const char*, 3>> cases{
      {"globl_size: 1", "t.cl:5:1:", "did you mean 'global_size'?"},
      {"build_options: -w", "t.cl:5:1:", "move it to [config]"},
      {"dimensions: 4", "t.cl:5:13:", "expected 1, 2 or 3, found '4'"},
      {"dimensions: 2\nglobal_size: 4", "t.cl:6:14:", "size 2 must be given"},
      {"global_size: 1 1 1 1", "t.cl:5:20:", "expected the end of the line"},
      {"global_size: -1", "t.cl:5:14:", "expected a size"},
      {"expect_test_fail: true", "t.cl:4:1:", "has no arg_out"},
      {"name: a \\\n arg_out: 0", "t.cl:6:2:", "joined to the one before"},
      {"name:", "t.cl:5:6:", "expected a name"},
      {"1 2 3", "t.cl:5:1:", "end that one with '\\'"},
      {"[tset]", "t.cl:5:2:", "did you mean 'test'?"},
      {"[config]", "t.cl:5:1:", "already a [config], on line 2"},
      {"arg_in: 0 flaot 1", "t.cl:5:11:", "did you mean 'float'?"},
      {"arg_in: 0 int5 1", "t.cl:5:11:", "2, 3, 4, 8 or 16"},
      {"arg_in: 0 int 1.5", "t.cl:5:15:", "int holds integers"},
      {"arg_in: 0 int3 1 2 3 4", "t.cl:5:16:", "a 3-vector lists three"},
      {"arg_in: 0 int 1\narg_in: 0 int 1", "t.cl:6:9:", "already has an arg_in, on line 5"},
      {"arg_in: 0 buffer int[2] 1 \\\n  x", "t.cl:6:3:", "found 'x'"},
      {"arg_in: 0 buffer int[0] repeat 1", "t.cl:5:22:", "at least one element"},
      {"arg_in: 0 buffer int[1073741825] repeat 1", "t.cl:5:22:", "limit of 4 GiB"},
      {"arg_in: 0 buffer int[1] 1 tolerance 1", "t.cl:5:37:", "only an arg_out"},
      {"arg_in: 0 sampler filter_mode linear", "t.cl:5:37:", "expected 'normalized_coords'"},
      {"arg_out: 0 int 1", "t.cl:5:12:", "expected 'buffer' or 'image'"},
      {"arg_out: 0 buffer int[1] random", "t.cl:5:26:", "only an arg_in can be random"},
      {"arg_out: 0 buffer int[1] 1 tolerance 1 ulp", "t.cl:5:40:", "integers have no ULP"},
      {"arg_out: 0 buffer float[1] 1 tolerance nan", "t.cl:5:40:", "a tolerance is a finite"},
      {"arg_out: 0 buffer float[1] 1 tolerence 1", "t.cl:5:30:", "did you mean 'tolerance'?"},
      {"arg_in: 0 buffer int[2] 1 2\narg_out: 0 buffer int[1] 1",
       "t.cl:6:10:", "4 bytes here, but 8"},
      {"arg_in: 0 buffer int[1] NULL\narg_out: 0 buffer int[1] 1",
       "t.cl:6:10:", "neither a buffer nor an image"},
      {"arg_in: 0 image float random image_type 2d image_width 1 image_height 1 "
       "image_channel_order RGBA image_channel_data_type FLOAT",
       "t.cl:5:17:", "a pixel of RGBA FLOAT has 16"},
  };
  for (const auto& [lines, place, message] : cases) {
    EXPECT_THAT(refusal(with_test(lines)), AllOf(HasSubstr(place), HasSubstr(message))) << lines;
  }
}

TEST(Parse, NeverTakesABrokenHeaderForABuildTest) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"/*!\n[config]\n*/ x", "never closed"},
      {"/*!\n[config]\n", "never closed"},
      {"/*\n * [config]\n */ x", "plain comment"},
      {"/* !\n[config]\n!*/ x", "plain comment"},
      {"// [config]\nx", "plain comment"},
      {"/*! [config] name: a */ x", "never closed"},
      {"/*!\n[config]\n!*/ /*\n[test]\n*/", "plain comment"},
      {with_test("") + "/*\n[test]\n!*/", "plain comment"},
      {with_test("") + "/*! [test] name: a !*/", "this is a second"},
      {"/*!\n[confg]\n!*/ x", "did you mean 'config'?"},
      {"/*!\n[test]\n!*/ x", "expected [config] before [test]"},
      {"/*! !*/ x", "no [config]"},
      {"/*!\n[config]\n!*/ /*!\n[test]\n!*/", "this is a second"},
      {"/*!\n[config]\nexpect_build_fail: true\n[test]\n!*/", "could never run"},
      {"/*!\n[config]\nclc_version_min: 20\nclc_version_max: 12\n!*/", "no device could run"},
      {std::string("/\0*\0!\0", 6), "UTF-16"},
      {" \n", "empty"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal(text), HasSubstr(message)) << text;
}

TEST(Parse, AProgramTestNeedsExactlyOneProgram) {
  EXPECT_THAT(refusal("[config]", parse_program_test), HasSubstr("has no program"));
  EXPECT_THAT(refusal("[config]\nprogram_source_file: a\n[program source]\nx", parse_program_test),
              HasSubstr("line 2 already gives it"));
  EXPECT_THAT(refusal("[config]\nprogram_source_file: absent.inc", parse_program_test),
              AllOf(HasSubstr("t.cl:2:22:"), HasSubstr("cannot open 'absent.inc'")));
}

RC_GTEST_PROP(Parse, LayoutDoesNotChangeTheValues, ()) {
  const auto values = *rc::gen::nonEmpty<std::vector<std::uint16_t>>();
  std::string line = fmt::format("arg_out: 0 buffer ushort[{}]", values.size());
  for (const std::uint16_t value : values) {
    line += *rc::gen::element(" ", "\t", ", ", "\u00a0", " \\\n", " \\ # a comment\n  ");
    line +=
        fmt::format(fmt::runtime(*rc::gen::element("{}", "+{}", "{:#x}", "{:#o}", "{}u")), value);
  }
  const std::string text =
      *rc::gen::element<std::string>("", "\xEF\xBB\xBF") +
      replace_all(with_test(line), "\n", *rc::gen::element("\n", "\r\n", "\r"));
  RC_ASSERT(bits_of(*expectation_of(plan_of(text)).list()) ==
            std::vector<Bits>(values.begin(), values.end()));
}

RC_GTEST_PROP(Parse, ADamagedFileGivesAPlanOrAPlacedError, ()) {
  std::string text = with_test(
      "name: a\nlocal_size: 1 1\narg_in: 0 buffer half3[2] repeat 1.5 \\\n nan\narg_in: 1 long2 1 "
      "-2\n"
      "arg_out: 2 image uchar4 1 2 3 4 image_type 2d image_width 1 image_height 1 \\\n"
      "image_channel_order RGBA image_channel_data_type UNORM_INT8 tolerance 1");
  const auto anywhere = [&] {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
  };
  for (int edits = *rc::gen::inRange(1, 4); edits > 0; --edits) {
    text.replace(anywhere(), *rc::gen::inRange(0, 9),
                 *rc::gen::element<std::string>("", "\n", "\\", "\\\n", "#", "[", "]", ":", "-",
                                                "\"", "*/", "!*/", "99999999999999999999", "\xff",
                                                std::string(1, '\0')));
  }
  const std::string message = refusal(text);
  RC_ASSERT(message.empty() || message.starts_with("t.cl:"));
}

}  // namespace
}  // namespace shoat::piglit
