#include "frontend/lit/parse.h"

#include <gmock/gmock.h>

namespace shoat::lit {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Plan plan_of(std::string text) {
  return parse_test(std::make_shared<const SourceFile>("/tests/a.cl", std::move(text)), {});
}

Plan reflecting(const std::string& lines) {
  return plan_of(
      "// RUN: clspv %s -o %t.spv\n// RUN: clspv-reflection %t.spv | FileCheck %s\n"
      "kernel void k(global int *p, unsigned int n, pair s, float3 v) {}\n" +
      lines);
}

std::vector<std::string> names_in(const Plan& plan) {
  std::vector<std::string> names;
  for (const auto& test : plan.tests) names.push_back(test.name);
  return names;
}

// Each as "ARGUMENT=VALUE".
std::vector<std::string> facts_of(const std::string& line) {
  const Plan plan = reflecting("// CHECK: " + line);
  std::vector<std::string> facts;
  for (const KernelFact& fact : std::get<Inspection>(plan.tests.at(1).steps.at(0)).facts) {
    const std::string& name = fact.argument_named;
    facts.push_back((name.empty() ? std::to_string(fact.argument) : name) + "=" + fact.value);
  }
  return facts;
}

TEST(Reflection, GivesNameClassAndSize) {
  EXPECT_THAT(facts_of("kernel,k,arg,n,argOrdinal,1,offset,0,argKind,pod_ubo,argSize,4"),
              ElementsAre("1=n", "1=value", "1=4"));
  EXPECT_THAT(facts_of("kernel,k,arg,p"), ElementsAre("p=p"));
  EXPECT_THAT(facts_of("kernel_decl,k"), IsEmpty());
  EXPECT_THAT(facts_of("kernel,k,arg,p,argOrdinal,0,argKind,pointer_ubo,argSize,8"),
              ElementsAre("0=p", "0=buffer"));
}

TEST(Reflection, KeepsTheFieldsAroundAPattern) {
  for (const char* line : {"kernel,k,arg,n,argOrdinal,1,{{.*}},argKind,pod",
                           "kernel,k,arg,n,argOrdinal,1,{{.*}}argKind,pod",
                           "kernel,k,arg,n,argOrdinal,1,binding,{{[0,1]}},argKind,pod",
                           "kernel,k,arg,n,argOrdinal,1,binding,[[b:.*]],argKind,pod",
                           "{{^}}kernel,k,arg,n,argOrdinal,1,argKind,pod{{$}}"}) {
    EXPECT_THAT(facts_of(line), ElementsAre("1=n", "1=value")) << line;
  }
  EXPECT_THAT(facts_of("kernel,k,arg,{{.*}},argOrdinal,1,argKind,pod"), ElementsAre("1=value"));
}

TEST(Reflection, CountsAllThatItDoesNotCheck) {
  const Plan plan = reflecting(
      "// RUN: spirv-dis %t.spv | FileCheck %s --check-prefixes=ASM,ASM-64\n"
      "// ASM: OpLoad\n// ASM-64-DAG: OpStore\n// COM: ASM: off\n"
      "// CHECK: kernel,k,arg,s,argOrdinal,2,binding,1,offset,0,argKind,pod,argSize,8\n"
      "// CHECK-NEXT: kernel,k,arg,v,argOrdinal,3,{{.*}},argSize,12\n"
      "// CHECK-NOT: kernel,k\n// CHECK: spec_constant,workgroup_size_x,spec_id,0\n"
      "// COM: CHECK: kernel_decl,off\n");
  EXPECT_THAT(names_in(plan), ElementsAre("build", "kernel k argument s", "kernel k argument v"));
  EXPECT_THAT(
      plan.notes,
      ElementsAre("not checked: 2 CHECK lines on SPIR-V or other output of clspv",
                  "not checked: 3 Vulkan-only fields in reflection lines (a pattern counts as one)",
                  "not checked: 2 sizes of a struct, a typedef, a macro or a 3-vector",
                  "not checked: 2 reflection lines with -NOT, or with no kernel's name"));
}

TEST(Lit, FollowsEachReflectionToItsBuild) {
  const Plan plan = plan_of(
      "// RUN: clspv %s -DA -o %t.a\n// RUN: clspv -I %S/b -o %t.b - < %s\n"
      "// RUN: clspv %s -DA -pod-ubo -dump=%t.x\n// RUN: clspv-reflection %t.b -o %t.map\n"
      "// RUN: FileCheck %s -check-prefix MAP --input-file=%t.map\n// MAP: kernel_decl,k\n");
  EXPECT_THAT(names_in(plan),
              ElementsAre("build with -cl-std=CL1.2 -DA", "build with -cl-std=CL1.2 -I%S/b",
                          "kernel k with -cl-std=CL1.2 -I%S/b"));
  EXPECT_EQ(plan.tests.back().first_program(), 1);
  EXPECT_THAT(plan.notes, Contains("dropped 2 options that only clspv knows: -dump=%t.x -pod-ubo"));
}

TEST(Lit, SkipsDiagnosticsAndOtherCompilers) {
  for (const char* text : {"// RUN: not clspv %s", "// RUN: clspv %s --verify",
                           "// RUN: clspv -verify %s\n// expected-no-diagnostics"}) {
    EXPECT_EQ(plan_of(text).requirements.never_met, "it tests clspv's own diagnostics") << text;
  }
  EXPECT_EQ(plan_of("// RUN: clang %s").requirements.never_met,
            "no RUN line compiles this file with clspv");
}

TEST(Lit, NeedsWhatItsOptionsBringIn) {
  const Requirements needs =
      plan_of(
          "// RUN: clspv %s -DT=double -enable-feature-macros=__opencl_c_pipes\n"
          "int a = get_sub_group_id();")
          .programs.at(0)
          .requirements;
  EXPECT_THAT(needs.device_extensions, ElementsAre("cl_khr_fp64"));
  EXPECT_THAT(needs.device_features, ElementsAre("__opencl_c_subgroups", "__opencl_c_pipes"));
}

TEST(CheckLines, AreFoundByTheWholeWordBeforeAColon) {
  const Plan plan = reflecting(
      "// CHECK-COUNT-12: kernel_decl,a\n/* x: CHECK-DAG: kernel_decl,b\n"
      "// MY-CHECK: kernel_decl,no\n// CHECK-COUNT-: kernel_decl,no\n// CHECK2: kernel_decl,no\n"
      "// COM: CHECK: kernel_decl,no\n// CHECK-NOT: CHECK: kernel_decl,no\n");
  EXPECT_THAT(names_in(plan), ElementsAre("build", "kernel a", "kernel b"));
}

TEST(Reflection, TakesATypeOnlyFromItsOwnKernel) {
  EXPECT_THAT(facts_of("kernel,k,arg,s,argSize,4\nvoid other(int s);"), ElementsAre("s=s"));
  EXPECT_THAT(facts_of("kernel,other,arg,s,argSize,4\nvoid other (int s );"),
              ElementsAre("s=s", "s=4"));
}

}  // namespace
}  // namespace shoat::lit
