// What the header has beyond Piglit's.

#include "frontend/piglit/test_headers.h"

namespace shoat::piglit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(BadAdditions, StructDeclarations) {
  expect_configs_refused({
      {"struct: @int { int a; }", "a name for the struct", "the name of a type"},
      {"struct: @packed { int a; }", "a name for the struct", "keyword"},
      {"struct: s { int a; }\nstruct: @s { int a; }", "a name", "the name of a type"},
      {"struct: s { }@", "expected a type"},
      {"struct: s { @s next; }", "expected a type"},
      {"struct: s { @flaot a; }", "expected a type", "'float'"},
      {"struct: s { @unsigned int a; }", "expected a type", "uint"},
      {"struct: s { int @*p; }", "the name of a field", "pointer"},
      {"struct: s { int a @float b; }", "';'"},
      {"struct: s { int a; }\nstruct: t { int a @s b; }", "';'"},
      {"struct: s { int a } @packed", "a field", "after the struct's name"},
      {"struct: s { int a; } @__attribute__((packed));", "a field", "after the struct's name"},
      {"struct: s { int a; char @a; }", "already has a field 'a'"},
      {"struct: s { int @a[0]; }", "at least one element"},
      {"struct: s { int a[@N]; }", "the number of elements"},
      {"struct: s { int @a[65537]; }", "limit of 65536 scalars"},
      {"struct: s { int @a[4294967296][4294967296]; }", "limit of 65536 scalars"},
  });
}

TEST(BadAdditions, TooManyOrTooDeepStructs) {
  std::string many;
  for (int i = 0; i < 1024; ++i) many += fmt::format("struct: s{} {{ int a; }}\n", i);
  std::string deep = "struct: s0 { int a; }\n";
  for (int i = 1; i < 32; ++i) deep += fmt::format("struct: s{} {{ s{} a; }}\n", i, i - 1);
  expect_configs_refused({{many + "struct: @t { int a; }", "limit of 1024 structs"},
                          {deep + "struct: t { s31 @a; }", "limit of 32 nested"}});
}

TEST(BadAdditions, StructValues) {
  expect_tests_refused({
      {"arg_in: 0 pair @1 2", "expected 3 values for pair, found 2"},
      {"arg_in: 0 @piar 1 2 3", "expected a type", "'pair'"},
      {"arg_in: 0 buffer pair[2] 1 2 3 @4.5 5 6", "uchar for the field tag", "holds integers"},
      {"arg_in: 0 buffer pair[2] @repeat 1 2", "whole structs of 3 values"},
      {"arg_in: 0 buffer pair[2] series @1", "a struct takes no series"},
      {"arg_in: 0 buffer pair[2] random @1 2", "a struct takes no range"},
      {"@struct: s { int a; }", "does not belong in [test]", "move it to [config]"},
  });
}

TEST(BadAdditions, Data) {
  expect_tests_refused({
      {"arg_in: 0 buffer int[2] 1 @*", "a value of type int", "only an expected value"},
      {"arg_out: 0 buffer int[2] @* *", "could never fail", "arg_in"},
      {"arg_out: 0 buffer int[2] @repeat * * 1", "could never fail"},
      {"arg_in: 0 buffer int[2] series@", "the first value"},
      {"arg_in: 0 buffer int[2] series 1 @0.5", "the step, a finite int"},
      {"arg_in: 0 buffer float[2] series @inf", "a finite double"},
      {"arg_in: 0 buffer int[2] @serie 1", "a value", "'series'"},
      {"arg_in: 0 buffer int[2] random 1@", "the highest value"},
      {"arg_in: 0 buffer int[2] random @5 -5", "from 5 down to -5", "lowest value first"},
      {"arg_in: 0 buffer uchar[2] random 0 @256", "outside the range of uchar", "0 to 255"},
      {"arg_in: 0 buffer char[2] random @128 127", "outside the range of char", "-128 to 127"},
      {"arg_in: 0 buffer uint[2] random @-1 -1", "outside the range of uint"},
      {"arg_in: 0 buffer ulong[2] random 0 @18446744073709551616", "outside the range"},
      {"arg_in: 0 buffer half[2] random 0 @1e9", "a finite half"},
      {"arg_in: 0 buffer int[2] random seed @-1", "a seed"},
      {"arg_out: 0 buffer int[2] @random 1 2", "found 'random'", "seed N"},
      {"arg_in: 0 buffer int[2] file @absent", "absent", "the folder of this file"},
      {"arg_in: 0 buffer int[2] text_file@", "the name of a file"},
      {"arg_out: 0 buffer int[1] 1 tolerance 1 @relative", "only floating types"},
      {"arg_out: 0 buffer float[1] 1 tolerance @-1 relative", "not negative"},
  });
}

TEST(BadAdditions, Pointers) {
  expect_tests_refused({
      {"arg_in: 0 local int@", "expected '['"},
      {"arg_in: 0 local int[@0]", "at least one element"},
      {"arg_in: 0 local int[@0x100000000]", "over the limit"},
      {"arg_in: 0 local int[2] @1 2", "the end of the line"},
      {"arg_in: 0 int@[2]", "a value", "'buffer' or 'local'"},
      {"arg_out: 0 @local int[2]", "'buffer' or 'image'"},
      {"arg_in: 0 NULL\narg_out: @0 buffer int[1] 1", "neither a buffer nor an image"},
  });
}

TEST(BadAdditions, Images) {
  const std::string start =
      "arg_in: 0 image float repeat 0 image_channel_order R image_channel_data_type FLOAT ";
  expect_tests_refused({
      {start + "image_type @1d_aray", "a type of image", "'1d_array'"},
      {start + "image_type 3d image_width 1 image_height 1@", "'image_depth'"},
      {start + "image_type 1d_array image_width 1@", "'image_array_size'"},
      {start + "image_type 1d image_width 1 image_height @1", "a 1d image has no image_height"},
      {start + "image_type 1d image_width @0", "at least one element"},
      {start + "image_type 1d image_width 1 image_access @read_only", "'read_write'"},
  });
}

TEST(BadAdditions, Launches) {
  expect_tests_refused({
      {"buffer: a int[1]\nbuffer: @a int[1]", "already declared, on line 5"},
      {"buffer: @pair int[1]", "a name for the memory", "the name of a type"},
      {"buffer: @int[1] 1", "a name for the memory"},
      {"buffer: @a int[1]", "no launch is given buffer 'a'", "arg_in"},
      {"buffer: a int[1] 1 tolerance @1", "only an arg_out or a check"},
      {"buffer: data12 int[1]\narg_in: 0 @dat12", "found 'dat12'", "'data12'"},
      {"buffer: a int[1]\narg_out: 0 @a", "'buffer' or 'image'", "check:"},
      {"buffer: data int[1]\ncheck: @date 1", "the name of a buffer", "'data'"},
      {"check: @a 1", "the name of a buffer", "declare it"},
      {"buffer: a int[2]\narg_in: 0 a\ncheck: a @1", "expected 2 values"},
      {"buffer: a int[1] 1\n[launch]\ncheck: @a 1\n[launch]\narg_in: 0 a", "no launch has been"},
      {"@arg_in: 0 int 1\n[launch]", "belongs in one", "put a [launch] line above it"},
      {"[launch]\n@buffer: a int[1]", "does not belong in [launch]", "above the first [launch]"},
      {"[launch]\n@timeout: 1", "does not belong in [launch]"},
      {"[@lanch]", "unknown section", "'launch'"},
      {"expect_test_fail: true\n@[launch]", "expects a mismatch", "only arg_out and check"},
  });
  expect_configs_refused({{"@[launch]", "expected [test] before [launch]"}});
}

TEST(BadAdditions, Expectations) {
  expect_tests_refused({
      {"expect_output: @two words", "between double quotes"},
      {"expect_output: @\"a # b\"", "no closing", "\\x23"},
      {R"(expect_output: "a@\q")", "unknown escape", "\\xHH"},
      {R"(expect_output: "a@\x4")", "unknown escape"},
      {"expect_output: NULL @\"a\"", "the end of the line"},
      {"output_order: @sorted", "an order", "fixed, any"},
      {"expect_error: @CL_INVALID_VALEU", "an OpenCL error", "'CL_INVALID_VALUE'"},
      {"expect_error: @CL_SUCCESS", "an OpenCL error"},
      {"expect_arg: 0@", "name, type, address, access or qualifiers"},
      {"expect_arg: 0 @adress global", "a property", "'address'"},
      {"expect_arg: 0 address @shared", "an address space", "global, constant"},
      {"expect_arg: 0 name a @name b", "given twice"},
      {"expect_arg: 0 qualifiers @cons", "qualifiers or 'none'", "'const'"},
      {"expect_attributes:@", "attributes or NULL"},
      {"expect_work_group_size: 8 1@", "three sizes"},
  });
  expect_configs_refused({
      {"expect_build_log: @\"\"", "every log holds an empty text"},
      {"@expect_output: NULL", "does not belong in [config]", "put a [test] line above it"},
      {"@[test]\nexpect_test_fail: true\nexpect_arg: 0 name a", "expects a mismatch"},
  });
}

TEST(BadAdditions, RequirementsAndTimeouts) {
  expect_configs_refused({
      {"[test]\ntimeout: @0", "seconds above 0"},
      {"[test]\ntimeout: @5s", "seconds above 0"},
      {"timeout: @5", "this file has none", "--timeout"},
      {"@[test]\nclc_version_min: 20\nclc_version_max: 12", "no device could run this"},
      {"clc_version_max: 12\n@[test]\nclc_version_min: 20", "no device could run this"},
      {"clc_version_min: 20\n@[test]\nclc_version_max: 12", "no device could run this"},
  });
}

TEST(BadAdditions, Programs) {
  expect_configs_refused({
      {"language: @cpp", "a language", "c++"},
      {"language: @c++\nbuild_options: -cl-std=CL1.2", "also names a language", "-cl-std"},
      {"link_sources:@", "the name of a file"},
      {"headers: @absent.h", "absent.h", "the folder of this file"},
      {"@[file a]\nint a;", "nothing uses [file a]", "link_sources"},
      {"headers: a\n[file a]\nint a;\n@[file\ta]\nint b;", "already a [file a]"},
      {"headers: @a\n[file a]", "empty"},
      {"headers: a\n[file a]\nint a;\n[@file]", "a name after 'file'"},
      {"spirv_version: @1.2", "only for a program in SPIR-V assembly"},
      {"spirv_version: @2.0", "a version of SPIR-V"},
      {"spec_constant: @1 int 1", "only for a program in SPIR-V"},
      {"spec_constant: @4294967296 int 1", "32 bits"},
      {"spec_constant: 1 @int2 1 2", "a scalar"},
      {"spec_constant: 1 @bool true", "a type", "uchar"},
      {"spec_constant: 1 int 1\nspec_constant: @1 int 2", "already set, on line 3"},
  });
  expect_files_refused({
      {"[config]\n[program spirv]\nOpCapability @Kernal\n", "Kernal"},
      {"[config]\r[program spirv]\r; a\rOpCapability @Kernal\r", "Kernal"},
      {"[config]\nlanguage: @c++\n[program spirv]\nOpNop\n", "only for a program in source"},
      {"[config]\n@link_options: -w\n[program spirv]\nOpNop\n", "separate compilation is only"},
      {"[config]\n[test]\nkernel_name: k\n[program source]\nint a;\n@[launch]", "expected [test]"},
  });
}

TEST(Additions, QuotedTextKeepsSeparatorsAndReadsEscapes) {
  const Plan plan =
      plan_from(whole_file("", R"(expect_output: " a, {b}; [c] " "\x23\t\"\\\n\nd\n" "")"));
  std::vector<std::string> lines;
  for (const ExpectedText& line : std::get<Launch>(plan.tests[0].steps[0]).output.value().lines)
    lines.push_back(line.text);
  EXPECT_THAT(lines, ElementsAre(" a, {b}; [c] ", "#\t\"\\", "", "d", ""));
}

TEST(Additions, BracketsInAProgramAreNoSection) {
  const std::string source = "int a = b\n[files]\n[launches]\n[0];\n";
  const Plan plan = plan_from("[config]\n[program source]\n" + source);
  EXPECT_EQ(std::get<SourceCode>(plan.programs[0].code).text(), source);
}

TEST(Additions, RandomBoundsMayBeThoseOfTheType) {
  for (const char* data :
       {"char[1] random -128 +127", "uchar[1] random -0 0xff", "uint[1] random 0u 7u",
        "long[1] random -9223372036854775808 0", "ulong[1] random 0 18446744073709551615"})
    EXPECT_NO_THROW(plan_from(whole_file("", fmt::format("arg_in: 0 buffer {}", data)))) << data;
}

TEST(Paths, HaveTheSameEscapesEverywhere) {
  const Plan plan = plan_from(whole_file(R"(headers: "a\x23.h")") + "[file \"a\\x23.h\"]\nint a;");
  EXPECT_EQ(plan.programs.at(0).linking.value().headers.at(0).name, "a#.h");
  expect_files_refused({{"[config]\nprogram_source_file: @\"a\\x23.cl\"", "'a#.cl'"},
                        {"[config]\nprogram_source_file: @a b.cl", "'a b.cl'"}});
}

}  // namespace
}  // namespace shoat::piglit
