#include "frontend/piglit/test_headers.h"

namespace shoat::piglit {
namespace {

using Texts = std::vector<std::string>;

Texts subtests_of(std::string_view config, std::string_view test = "") {
  Texts names;
  for (const auto& one : plan_from(whole_file(config, test)).tests) names.push_back(one.name);
  return names;
}

Texts options_of(std::string_view config) {
  Texts options;
  for (const Program& one : plan_from(whole_file(config)).programs) options.push_back(one.options);
  return options;
}

// `matrix: NAME = 0 1 ...`, and a key that uses it.
std::string counting_axis(char name, int values) {
  std::string lines = fmt::format("device_regex: ${{{0}}}\nmatrix: {0} =", name);
  for (int i = 0; i < values; ++i) lines += fmt::format(" {}", i);
  return lines + "\n";
}

TEST(Matrices, InConfigGiveEachCombinationAProgramAndAllTests) {
  const Plan plan =
      plan_from(whole_file("build_options: ${A} ${B}\nmatrix: A = a b\nmatrix: B = x y",
                           "name: one\n[test]\nname: two ${B}"));
  ASSERT_EQ(plan.programs.size(), 4);
  ASSERT_EQ(plan.tests.size(), 8);
  EXPECT_EQ(plan.programs[1].options, "a y");
  EXPECT_EQ(plan.programs[1].combination, "A=a B=y");
  EXPECT_EQ(plan.tests[2].name, "one a y");
  EXPECT_EQ(plan.tests[5].name, "two x b");
  EXPECT_EQ(plan.tests[5].first_program(), 2);
}

TEST(Matrices, InATestShareTheProgramAndReachItsLaunches) {
  const Plan plan = plan_from(whole_file("", "matrix: K = p q\n[launch]\nkernel_name: ${K}"));
  EXPECT_FALSE(plan.builds_by_combination());
  EXPECT_EQ(std::get<Launch>(plan.tests.at(1).steps[0]).kernel.name, "q");
}

TEST(Matrices, InATestMayTakeTheirValuesFromConfig) {
  EXPECT_EQ(subtests_of(R"(matrix: T WIDTHS = int "2 4", char 8)",
                        "matrix: N = ${WIDTHS}\narg_in: 0 buffer ${T}${N}[1] random"),
            (Texts{"int 2", "int 4", "char 8"}));
}

TEST(Matrices, LeaveOutAWidthOfOneOnlyAfterAScalarType) {
  EXPECT_EQ(
      options_of("matrix: T N = int 1, int2 1\nbuild_options: ${T}${N} as_${T}${N} u${T}${N} "
                 "float${N} rint${N} ${T} ${N}"),
      (Texts{"int as_int uint float rint1 int 1", "int21 as_int21 uint21 float rint1 int2 1"}));
}

TEST(Matrices, ValuesMayBeEmptyOrHoldSpacesAndAreNotExpandedAgain) {
  const std::string config = R"(matrix: O = "" "-a -b" "${O}")"
                             "\nbuild_options: ${O}";
  EXPECT_EQ(options_of(config), (Texts{"", "-a -b", "${O}"}));
  EXPECT_EQ(subtests_of(config), (Texts{"default", "-a -b", "${O}"}));
}

TEST(Matrices, LeaveOtherHeadersAndTheTitleAlone) {
  EXPECT_EQ(options_of("build_options: ${matrix}"), Texts{"${matrix}"});
  EXPECT_EQ(plan_from(whole_file("name: ${A}\n" + counting_axis('A', 2))).title, "${A}");
}

TEST(Matrices, ANewValueRenamesNoSubtest) {
  const auto with_values = [](std::string_view values) {
    return subtests_of("", fmt::format("matrix: A = {}\ndevice_regex: ${{A}}\n[test]", values));
  };
  EXPECT_EQ(with_values(R"("" a)"), (Texts{"test 1", "a", "test 2"}));
  EXPECT_EQ(with_values(R"(b a "")"), (Texts{"b", "a", "test 1", "test 2"}));
}

TEST(Matrices, TypesBringTheirRequirements) {
  const Plan plan = plan_from(whole_file("matrix: T = float double4\nbuild_options: ${T}",
                                         "matrix: U = half ulong2\nkernel_name: ${U}"));
  EXPECT_EQ(plan.requirements.device_extensions, Texts{});
  EXPECT_EQ(plan.programs[0].requirements.device_extensions, Texts{});
  EXPECT_EQ(plan.programs[1].requirements.device_extensions, Texts{"cl_khr_fp64"});
  EXPECT_EQ(plan.tests[0].requirements.device_extensions, Texts{"cl_khr_fp16"});
  EXPECT_FALSE(plan.tests[0].requirements.long_integers);
  EXPECT_TRUE(plan.tests[1].requirements.long_integers);
}

TEST(Matrices, ATypeInQuotesBringsNoRequirement) {
  const Plan plan = plan_from(whole_file("", "matrix: T = \"half\"\narg_in: 0 ${T} 1"));
  EXPECT_EQ(plan.tests[0].requirements.device_extensions, Texts{});
}

TEST(BadMatrices, Keys) {
  expect_configs_refused({
      {"matrix:@", "a name"},
      {"matrix: @T=int float", "a name", "T = int float"},
      {"matrix: T int float@", "'='"},
      {"matrix: T =@", "a value for T"},
      {"matrix: T U = a b, c@", "a value for U"},
      {"matrix: T = a b @a", "already has that value"},
      {"matrix: T = a\nmatrix: @T = b", "already has the name 'T'"},
      {"matrix: @T = a b", "would be the same test", "build_options"},
      {"matrix: TYPE = a\nbuild_options: ${@TYPO}", "no matrix here", "'TYPE'"},
      {"matrix: T = a\nbuild_options: @${T", "has no '}'"},
  });
  expect_tests_refused({
      {"matrix: @T = a b\nname: ${T}", "would be the same test"},
      {"[launch]\n@matrix: T = a b", "does not belong in [launch]"},
  });
}

TEST(BadMatrices, CombinationsOfOneName) {
  expect_files_refused({
      {"[config]\n@[test]\nmatrix: A B = a x, A y\nkernel_name: ${B}", "also has the name 'A'"},
      {"@[config]\nmatrix: A B = a x, a y\nbuild_options: ${B}", "also has the name 'a'"},
  });
}

TEST(BadMatrices, AnErrorPointsAtWhatWasWrittenAndNamesTheCombination) {
  expect_tests_refused({
      {"matrix: T = int flaot\narg_in: 0 @${T} 1", "'flaot' (T=flaot)"},
      {"matrix: T = uchar16\narg_in: 0 buffer ${T}[1] repeat @x", "(T=uchar16)"},
      {"matrix: LONG_NAME = 1\narg_in: 0 int2 ${LONG_NAME} \\\n ${LONG_NAME} @x", "'x'"},
      {"matrix: E = \"\"\narg_in: 0 int ${E} @x", "'x'"},
  });
  expect_refusal(
      whole_file("matrix: T = int", "matrix: N = 2 5\narg_in: 0 buffer @${T}${N}[] sweep"),
      {"", "'int5' (T=int N=5)"});
}

TEST(BadMatrices, TooManyCombinations) {
  expect_configs_refused({{counting_axis('A', 256) + counting_axis('B', 256) + "matrix: @C = 0 1",
                           "limit of 65536 combinations"}});
}

}  // namespace
}  // namespace shoat::piglit
