#include "schedule/varied_tests.h"

#include <fmt/core.h>

#include <map>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

TestEntry along(TestEntry test, DriverPath path) {
  test.name = varied_name(plain_name(test.name, test.variation), path);
  test.variation = path;
  return test;
}

void add_variations(std::vector<TestEntry>& tests, const std::vector<Variation>& variations) {
  if (variations.empty()) return;
  std::map<std::string, TestEntry> by_name;
  const auto add = [&](const TestEntry& test) {
    if (by_name.try_emplace(test.name, test).first->second.variation == test.variation) return;
    throw Error(fmt::format("{} is the name of a file and of a variation", in_quotes(test.name)),
                "rename the file");
  };
  for (const TestEntry& test : tests) {
    add(test);
    if (test.file.empty()) continue;
    add(along(test, std::nullopt));
    for (const Variation variation : variations) add(along(test, variation));
  }
  tests.clear();
  for (auto& [name, test] : by_name) tests.push_back(std::move(test));
}

}  // namespace shoat
