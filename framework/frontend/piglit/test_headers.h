#pragma once

// Short ways for the tests to write a header, and to say how it must be refused.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "frontend/piglit/parse.h"

namespace shoat::piglit {

// An `@` in `text` marks where the error must point, and is no part of the file.
struct BadText {
  std::string text;
  std::string message;
  std::string hint;
};

inline Plan plan_from(std::string text) {
  return parse_program_test(std::make_shared<const SourceFile>("t.program_test", std::move(text)));
}

inline std::string whole_file(std::string_view config, std::string_view test = "") {
  return fmt::format("[config]\nkernel_name: k\n{}\n{}{}\n[program source]\nkernel void k() {{}}\n",
                     config, test.empty() ? "" : "[test]\n", test);
}

inline void expect_refusal(std::string file, const BadText& bad) {
  SCOPED_TRACE(bad.text);
  const std::size_t mark = file.find('@');
  const Place place = SourceFile("t.program_test", file.erase(mark, 1)).place_at(mark);
  try {
    plan_from(file);
    ADD_FAILURE() << "it was accepted";
  } catch (const Error& error) {
    const Diagnostic& found = error.diagnostic();
    EXPECT_EQ(std::pair(found.place.line, found.place.column), std::pair(place.line, place.column));
    EXPECT_THAT(found.message, testing::HasSubstr(bad.message));
    EXPECT_THAT(found.hint, testing::HasSubstr(bad.hint));
  }
}

inline void expect_files_refused(const std::vector<BadText>& files) {
  for (const BadText& bad : files) expect_refusal(bad.text, bad);
}

inline void expect_configs_refused(const std::vector<BadText>& configs) {
  for (const BadText& bad : configs) expect_refusal(whole_file(bad.text), bad);
}

inline void expect_tests_refused(const std::vector<BadText>& tests) {
  for (const BadText& bad : tests)
    expect_refusal(whole_file("struct: pair { uchar tag; float2 at; }", bad.text), bad);
}

}  // namespace shoat::piglit
