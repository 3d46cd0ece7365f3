#include "execute/mentions.h"

#include <gtest/gtest.h>

namespace shoat {
namespace {

bool is_unused(std::string_view source) {
  return is_mentioned_once(definition_of(source, "k"), "n");
}

TEST(Mentions, LooksOnlyAtTheKernelsCode) {
  EXPECT_TRUE(is_unused("void f(int n) { n; } kernel void k(int n) { nn; /* n */ } int n;"));
  EXPECT_FALSE(is_unused("kernel void k(int n) { { } f('}', \"} //\", n); }"));
}

TEST(Mentions, ACommentEndsWithItsLine) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    EXPECT_FALSE(is_unused("kernel void k(int n) { // first" + end + "f(n); }"));
    EXPECT_TRUE(is_unused("kernel void k(int n) { // first \\" + end + "f(n);\n}"));
  }
}

TEST(Mentions, AMacroMayUseAParameter) {
  EXPECT_FALSE(is_unused("#define N n\nkernel void k(int n) { N; }"));
}

}  // namespace
}  // namespace shoat
