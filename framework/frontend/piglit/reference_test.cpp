// The grammar and the types of a reference, and the sizes that a test leaves open.

#include <set>

#include "frontend/piglit/test_headers.h"

namespace shoat::piglit {
namespace {

std::string with_inputs(std::string_view output) {
  return fmt::format(
      "arg_in: 1 buffer int[] sweep\narg_in: 2 buffer float[] sweep\narg_in: 3 uchar2 1 2\n"
      "arg_out: 0 buffer {}",
      output);
}

std::string prefix_form(const Expression& expression) {
  if (expression.name.empty()) {
    const Scalar scalar = expression.type.scalar;
    return fmt::format("{}:{}", to_decimal(scalar, expression.input->at(0, scalar)),
                       name_of(scalar));
  }
  std::string text = expression.name;
  for (const Expression& operand : expression.operands) text += " " + prefix_form(operand);
  return expression.input ? text : "(" + text + ")";
}

ReferenceCheck reference_of(std::string_view output) {
  return std::get<ReferenceCheck>(plan_from(whole_file("", with_inputs(output))).tests[0].steps[1]);
}

void expect_references_refused(const std::vector<BadText>& outputs) {
  for (const BadText& bad : outputs)
    expect_tests_refused({{with_inputs(bad.text), bad.message, bad.hint}});
}

TEST(References, OperatorsBindAsInC) {
  for (const auto& [text, form] : std::vector<std::pair<std::string, std::string>>{
           {"arg1 - 1 - 2", "(- (- arg1 1:int) 2:int)"},
           {"arg1-(arg1-2)", "(- arg1 (- arg1 2:int))"},
           {"1 + arg1 * 2 << 3", "(<< (+ 1:int (* arg1 2:int)) 3:int)"},
           {"1 | 2 ^ 3 & 4 == 5 <= arg1 >> 6",
            "(| 1:int (^ 2:int (& 3:int (== 4:int (<= 5:int (>> arg1 6:int))))))"},
           {"arg1 || arg1 && arg1 | 1", "(|| arg1 (&& arg1 (| arg1 1:int)))"},
           {"-~!arg1 % -2", "(% (- (~ (! arg1))) -2:int)"},
           {"arg1 ? 1 : arg1 ? 2 : 3", "(?: arg1 1:int (?: arg1 2:int 3:int))"},
           {"frexp.stored(arg2)", "(frexp.stored arg2)"},
           {"0x1e+arg1", "(+ 30:int arg1)"},
           {"arg1 & 0xffffffff", "(& arg1 -1:int)"},
           {"arg2 * 5e-1f < -0x1p+2", "(< (* arg2 0.5:float) -4:float)"},
           {"isless(arg2, -INFINITY)", "(isless arg2 -inf:float)"},
           {"\u00a0arg1\u00a0+\u00a0arg1", "(+ arg1 arg1)"},
           {"(arg1)", "(as_int arg1)"},
       })
    EXPECT_EQ(prefix_form(reference_of("int[] reference " + text).expression), form) << text;
}

TEST(References, AreNamedAlikeForEveryWidth) {
  EXPECT_EQ(reference_of("float[] reference sin(arg2) tolerance 2 ulp").name, "sin");
  EXPECT_EQ(reference_of("float2[] reference convert_float2_rtz(arg3)").name, "convert_float_rtz");
  EXPECT_EQ(reference_of("float[] reference arg2  \\\n * 2  tolerance 1").name, "arg2 * 2");
}

TEST(References, MayReadABufferThatNoKernelGets) {
  const std::string lines =
      "buffer: @place int[2] series 0\narg_in: 0 buffer int[2] 1 2\narg_out: 0 buffer int[2] "
      "reference arg0";
  expect_tests_refused({{lines, "no launch is given buffer 'place'"}});
  EXPECT_NO_THROW(plan_from(whole_file("", replace_all(lines, "@", "") + " + place")));
}

TEST(BadReferences, Grammar) {
  expect_references_refused({
      {"int[] reference@", "expected a built-in"},
      {"int[] reference arg1 +@", "the end of the line"},
      {"int[] reference abs(arg1@", "')'"},
      {"int[] reference abs(@)", "expected a built-in"},
      {"int[] reference arg1 ? arg1@", "':'"},
      {"int[] reference arg1 @arg1", "'arg1'"},
      {"int[] reference arg1 + @1x", "found '1x'"},
      {"int[] reference " + std::string(256, '(') + "@" + std::string(100'000, '('), "256 terms"},
  });
}

TEST(BadReferences, NamesAndTypes) {
  expect_references_refused({
      {"float[] reference @sine(arg2)", "unknown function 'sine'", "'sin'"},
      {"float[] reference sin(@arg0)", "no input 'arg0'"},
      {"float[] reference @sin(arg1)", "cannot take (int)"},
      {"float[] reference @frexp(arg2, arg1)", "takes 1 operand", "frexp.stored"},
      {"double[] reference @sin(arg2)", "the type float", "convert_double"},
      {"uint[] reference @arg1", "the type int"},
      {"pair[] reference @sin(arg2)", "struct"},
      {"float[3] reference sin(@arg2)", "4096 elements, and the result has 3"},
      {"int[] reference @1", "no input"},
      {"float[] reference arg2 + @sin(1)", "no input"},
      {"uchar2[] reference min(arg3, @256)", "outside the range of uchar"},
      {"int[] reference arg1 < @-2147483649", "outside the range of int"},
      {"float[] reference @lgamma(arg2)", "no limit", "tolerance"},
      {"float[] reference 1 + @sin(arg2)", "inexact 'sin'", "tolerance"},
  });
}

TEST(BadReferences, SweepsAndSizes) {
  expect_tests_refused({
      {"arg_in: 0 buffer int[] @reference arg0", "only an arg_out"},
      {"arg_out: 0 buffer int[] @sweep", "'sweep'", "reference arg1"},
      {"arg_in: 0 buffer pair[] sweep@", "struct"},
      {"arg_in: 0 buffer int[] sweep @3 1", "down to"},
      {"arg_in: 0 buffer int[] @1 2", "a length of their own"},
      {"arg_in: 0 local int[@]", "local memory"},
      {"global_size: 4\narg_in: 0 buffer int[@] sweep", "its own global size"},
      {"local_size: @99999999999\narg_in: 0 buffer int[] sweep", "work-items"},
      {"sweep_size: @0", "from 1 to"},
      {"sweep_size: @67108865", "from 1 to"},
      {"arg_in: 1 int 1\narg_out: 0 buffer int[200000000] reference @arg1", "over the limit"},
  });
}

std::size_t work_items(std::string_view lines, double scale = 1) {
  const auto file = std::make_shared<const SourceFile>("t.program_test", whole_file("", lines));
  return std::get<Launch>(parse_program_test(file, scale).tests[0].steps[0]).range.global[0];
}

TEST(OpenSizes, GiveEnoughResultsInWholeGroups) {
  EXPECT_EQ(work_items("arg_out: 0 buffer int[] repeat 1"), 4096);
  EXPECT_EQ(work_items("arg_out: 0 buffer int3[] repeat 1"), 1366);
  EXPECT_EQ(work_items("arg_out: 0 buffer int[] repeat 1\narg_in: 1 buffer int4[] sweep"), 4096);
  EXPECT_EQ(work_items("local_size: 100\narg_out: 0 buffer int4[] repeat 1"), 1100);
  EXPECT_EQ(work_items("sweep_size: 10\narg_out: 0 buffer int[] repeat 1", 2.5), 25);
  EXPECT_EQ(work_items("arg_out: 0 buffer int16[] repeat 1", 1e-9), 1);
  EXPECT_EQ(work_items("global_size: 3\narg_in: 0 buffer int[3] sweep", 8), 3);
  EXPECT_THROW(work_items("sweep_size: 20000\narg_in: 0 buffer int[] sweep", 4096), Error);
}

std::vector<Bits> first_input(std::string_view lines, std::size_t count) {
  const Values values = plan_from(whole_file("", lines)).tests[0].memories[0].contents.value();
  const ScalarList list = scalars_in(bytes_of(values), values.type);
  std::vector<Bits> scalars(count);
  for (std::size_t i = 0; i < count; ++i) scalars[i] = list.at(i);
  return scalars;
}

TEST(OpenSizes, GiveEveryWidthTheSameScalars) {
  const auto scalars_of = [](std::string_view type) {
    return first_input(fmt::format("arg_in: 1 buffer {0}[] sweep\narg_in: 2 buffer {0}[] sweep\n"
                                   "arg_out: 0 buffer {0}[] reference arg1",
                                   type),
                       4096);
  };
  EXPECT_EQ(scalars_of("float3"), scalars_of("float"));
  EXPECT_EQ(scalars_of("float16"), scalars_of("float"));
}

TEST(OpenSizes, GiveAScalarBesideVectorsAllItsEdgeCases) {
  const std::vector<Bits> crossed = first_input(
      "arg_in: 1 buffer float[] sweep\narg_in: 2 buffer float[] sweep\n"
      "arg_in: 3 buffer float4[] sweep\narg_out: 0 buffer float4[] reference arg3",
      12 * 12 * 12 / 4);
  EXPECT_EQ(std::set(crossed.begin(), crossed.end()).size(), 12);
}

TEST(OpenSizes, LeaveAShortSweepRoomForRandomValues) {
  const auto with_seed = [](int seed) {
    return first_input(
        fmt::format("arg_in: 1 buffer float[] sweep seed {}\narg_out: 0 buffer float16[] repeat 0",
                    seed),
        256);
  };
  EXPECT_NE(with_seed(1), with_seed(2));
}

}  // namespace
}  // namespace shoat::piglit
