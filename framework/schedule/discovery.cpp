#include "schedule/discovery.h"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/text.h"
#include "frontend/load.h"
#include "plan/subtest_names.h"
#include "schedule/piglit_profile.h"
#include "schedule/test_names.h"

namespace shoat {
namespace {

namespace fs = std::filesystem;

class Discovery {
 public:
  void add_path(const fs::path& path) {
    if (fs::is_directory(path)) return add_folder(path, fs::canonical(path), 1);
    const fs::path absolute = fs::canonical(path);
    if (is_piglit_profile(path)) return add_profile(path, absolute);
    if (!is_test_file(path)) {
      throw Error(fmt::format("cannot tell what kind of test '{}' is", path.string()),
                  "expected a folder, a .cl, .program_test or .amber file, or Piglit's cl.xml.gz");
    }
    add_file(path, fs::canonical(fs::absolute(path).parent_path()) / path.filename(), 1);
  }

  std::vector<TestEntry> finish() {
    // Piglit's names come first, so they are the ones that stay as they are.
    std::vector<TestEntry> tests = std::move(listed_);
    std::vector<std::string> names = name_files(found_);
    const std::string here = fs::current_path();
    for (std::size_t i = 0; i < files_.size(); ++i)
      tests.push_back({std::move(names[i]), here, std::move(files_[i])});

    names.resize(tests.size());
    std::ranges::transform(tests, names.begin(), &TestEntry::name);
    names = distinct_subtest_names(std::move(names));
    for (std::size_t i = 0; i < tests.size(); ++i) tests[i].name = std::move(names[i]);
    std::ranges::sort(tests, {}, &TestEntry::name);
    return tests;
  }

 private:
  // `absolute` has the links below the user's PATH unresolved, since names follow those.
  void add_folder(const fs::path& folder, const fs::path& absolute, std::size_t depth) {
    if (!seen_.insert(fs::canonical(folder)).second) return;
    std::vector<fs::directory_entry> entries{fs::directory_iterator(folder), {}};
    // Links last, so that a folder is named after its own path; and the same on every machine.
    std::ranges::sort(entries, [](const auto& a, const auto& b) {
      return a.is_symlink() != b.is_symlink() ? b.is_symlink() : a < b;
    });
    for (const fs::directory_entry& entry : entries) {
      const fs::path name = entry.path().filename();
      if (name.native().starts_with('.')) continue;
      std::error_code error;
      const bool is_folder = entry.is_directory(error);
      // Unlike a link that leads nowhere, it may hide tests.
      if (error == std::errc::permission_denied) throw fs::filesystem_error("", entry, error);
      if (is_folder) {
        add_folder(entry, absolute / name, depth + 1);
      } else if (is_test_file(name)) {
        add_file(entry, absolute / name, depth);
      }
    }
  }

  void add_file(const fs::path& path, const fs::path& absolute, std::size_t depth) {
    if (!seen_.insert(absolute).second) return;
    files_.push_back(path);
    found_.push_back({absolute, depth});
  }

  void add_profile(const fs::path& path, const fs::path& absolute) {
    if (!seen_.insert(absolute).second) return;
    std::ranges::move(read_piglit_profile(path), std::back_inserter(listed_));
  }

  std::set<std::string> seen_;
  std::vector<TestEntry> listed_;
  std::vector<std::string> files_;
  std::vector<FoundFile> found_;
};

}  // namespace

std::vector<TestEntry> discover_tests(const std::vector<std::string>& paths) {
  Discovery discovery;
  try {
    for (const std::string& path : paths) discovery.add_path(path);
  } catch (const fs::filesystem_error& error) {
    throw Error(
        fmt::format("cannot open '{}': {}", error.path1().string(), error.code().message()));
  }
  return discovery.finish();
}

}  // namespace shoat
