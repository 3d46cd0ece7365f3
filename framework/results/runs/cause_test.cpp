#include "results/runs/cause.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

TestRecord failed_file(const std::string& name, Status status, const std::string& reason) {
  return {.entry = {.name = name, .file = name + ".cl"},
          .verdict = {.result = {.status = status, .reason = reason}}};
}

std::string cause_of_log(const std::string& log) {
  TestRecord record = failed_file("t", Status::fail, "the program did not build");
  record.verdict.result.builds.push_back({.log = log});
  return cause_of(record, nullptr);
}

TEST(Cause, OneBuildErrorReadsTheSameInEveryFileAndDriver) {
  const std::string cause = "build error: use of undeclared identifier 'x'";
  EXPECT_EQ(cause_of_log("error: a.cl:3:9: use of undeclared identifier 'x'\nmore"), cause);
  EXPECT_EQ(
      cause_of_log("b.cl:1:1: warning: w\nb.cl:70:2: error: use of undeclared identifier 'x'"),
      cause);
  EXPECT_EQ(cause_of_log("error: a.cl:3:9 <Spelling=b.h:7:25>: use of undeclared identifier 'x'"),
            cause);
  EXPECT_NE(cause_of_log("error: a.cl:3:9: use of undeclared identifier 'y'"), cause);
}

TEST(Cause, OfASubtestWithItsOwnBuildIsInThatLog) {
  TestRecord record = failed_file("t", Status::fail, "");
  record.verdict.result.builds = {{.log = "error: first"}, {.log = "error: second"}};
  const SubtestResult subtest{.status = Status::fail, .ran = true, .output = "error: first"};
  EXPECT_EQ(cause_of(record, &subtest), "build error: first");
}

TEST(Cause, CrashesAreToldApartByTheDriversLastWords) {
  TestRecord record = failed_file("t", Status::crash, "killed by SIGABRT during build");
  EXPECT_EQ(cause_of(record, nullptr), "killed by SIGABRT during build");
  record.verdict.err = "noise\nLLVM ERROR: Cannot select: 0x55d0c8e4: t12 = add\n";
  EXPECT_EQ(cause_of(record, nullptr),
            "killed by SIGABRT during build: LLVM ERROR: Cannot select: 0x...: tN = add");
}

TEST(Cause, AnOpenClErrorLeavesOutTheArgument) {
  const SubtestResult subtest{
      .status = Status::fail,
      .reason = "argument 3: clSetKernelArg failed with CL_INVALID_ARG_SIZE (-51)",
      .ran = true};
  EXPECT_EQ(cause_of(failed_file("t", Status::fail, ""), &subtest),
            "clSetKernelArg failed with CL_INVALID_ARG_SIZE");
}

TEST(Cause, WrongValuesInTwoFilesAreTwoCauses) {
  const SubtestResult subtest{
      .status = Status::fail, .ran = true, .mismatches = {{.elements = 4, .differing = 1}}};
  EXPECT_NE(cause_of(failed_file("sin", Status::fail, ""), &subtest),
            cause_of(failed_file("cos", Status::fail, ""), &subtest));
}

TEST(Cause, OfAnotherProgramComesFromItsOutput) {
  TestRecord record{.entry = {"api"}, .verdict = {.result = {.status = Status::fail}}};
  record.verdict.out = "CL_KERNEL_NUM_ARGS\n";
  EXPECT_EQ(cause_of(record, nullptr), "fail in api");
  record.verdict.err = "Could not build program: CL_BUILD_PROGRAM_FAILURE\nerror: a.cl:1:2: no\n";
  EXPECT_EQ(cause_of(record, nullptr), "build error: no");
}

}  // namespace
}  // namespace shoat
