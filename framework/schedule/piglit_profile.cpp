#include "schedule/piglit_profile.h"

#include <fmt/core.h>

#include <filesystem>
#include <pugixml.hpp>

#include "base/compressed/compressed_file.h"
#include "base/text.h"
#include "schedule/python_literal.h"

namespace shoat {
namespace {

std::vector<std::string> option_of(const pugi::xml_node& test, const char* name) {
  const pugi::xml_node option = test.find_child_by_attribute("option", "name", name);
  if (!option) throw Error(fmt::format("it has no option '{}'", name));
  return python_strings(option.attribute("value").value());
}

TestEntry entry_of(const pugi::xml_node& test, const std::filesystem::path& root) {
  TestEntry entry{.name = lower_case(valid_utf8(test.attribute("name").value())),
                  .directory = root};
  const std::string_view type = test.attribute("type").value();
  if (entry.name.empty()) throw Error("it has no name");
  if (type == "cl_prog") {
    entry.file = option_of(test, "filename").front();
    if (entry.file.empty()) throw Error("its filename is empty");
  } else if (type == "cl") {
    entry.command = option_of(test, "command");
    entry.command.front() = root / "bin" / entry.command.front();
  } else {
    throw Error(fmt::format("its type is {}, which is not one of OpenCL's", in_quotes(type)));
  }
  return entry;
}

}  // namespace

bool is_piglit_profile(const std::string& path) {
  return path.ends_with(".xml") || path.ends_with(".xml.gz");
}

std::vector<TestEntry> read_piglit_profile(const std::string& path) {
  std::string text = CompressedFile(path).read_rest();
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer_inplace(text.data(), text.size()); !parsed)
    throw Error(Place{path}, fmt::format("cannot read this profile: {}", parsed.description()));
  const pugi::xml_node list = document.child("PiglitTestList");
  if (!list)
    throw Error(Place{path}, "this is not a profile of Piglit's: it has no PiglitTestList");

  const auto root = std::filesystem::canonical(path).parent_path().parent_path();
  std::vector<TestEntry> tests;
  for (const pugi::xml_node& test : list.children("Test")) {
    try {
      tests.push_back(entry_of(test, root));
    } catch (const Error& error) {
      throw Error(Place{path},
                  fmt::format("cannot run the test {}: {}",
                              in_quotes(test.attribute("name").value()), error.what()));
    }
  }
  return tests;
}

}  // namespace shoat
