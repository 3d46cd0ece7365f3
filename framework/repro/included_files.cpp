#include "repro/included_files.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"
#include "execute/build_options.h"

namespace shoat::repro {
namespace {

namespace fs = std::filesystem;

fs::path plain_path(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

// Those between quotes or angle brackets.
void add_names(std::string_view line, std::vector<std::string>& names) {
  for (std::size_t open = 0; (open = line.find_first_of("\"<", open)) != line.npos; ++open) {
    const std::size_t close = line.find_first_of(line[open] == '<' ? ">" : "\"\\", open + 1);
    if (close != line.npos) names.emplace_back(line.substr(open + 1, close - open - 1));
  }
}

class IncludeSearch {
 public:
  explicit IncludeSearch(std::vector<fs::path> folders) : folders_(std::move(folders)) {}

  void scan(std::string_view source, const fs::path& beside) {
    const std::string joined = replace_all(replace_all(source, "\\\r\n", ""), "\\\n", "");
    for (std::string_view rest = joined; !rest.empty();) {
      const std::string_view line = take_line(rest);
      const std::size_t mark = line.find('#');
      if (mark == line.npos) continue;
      const std::string_view directive = trim(line.substr(mark + 1));
      if (directive.starts_with("define")) define(directive, beside);
      if (directive.starts_with("include")) name_by(directive, beside);
      constexpr std::string_view question = "__has_include";
      for (std::size_t at = 0; (at = directive.find(question, at)) != directive.npos; ++at)
        name_by(directive.substr(at, directive.find(')', at) - at), beside);
    }
  }

  void define(std::string_view text, const fs::path& beside) {
    definitions_.push_back({std::string(text), beside});
  }

  // Once a macro names a file, any definition may hold that name.
  void follow_definitions() {
    while (names_by_macro_ && !definitions_.empty()) {
      const Definition next = std::move(definitions_.back());
      definitions_.pop_back();
      follow(next.text, next.beside);
    }
  }

  std::map<fs::path, std::string> files;
  bool uses_working_folder = false;

 private:
  struct Definition {
    std::string text;
    fs::path beside;
  };

  void name_by(std::string_view directive, const fs::path& beside) {
    static const Pattern spelled_out = Pattern::perl(R"(^\w+[\s(]*["<])");
    names_by_macro_ |= !spelled_out.found_in(directive);
    follow(directive, beside);
  }

  void follow(std::string_view line, const fs::path& beside) {
    std::vector<std::string> names;
    add_names(line, names);
    for (const std::string& name : names) {
      if (fs::path(name).is_absolute()) {
        if (!line.starts_with("include") || !is_file(name)) continue;
        throw Error(in_quotes(name) + " is included by its full path, so it cannot be moved",
                    "name its folder with -I instead");
      }
      bool found = !beside.empty() && take(beside / name);
      for (const fs::path& folder : folders_) found |= take(folder / name);
      // Drivers look in the working folder unasked.
      if (!found) uses_working_folder |= take(name);
    }
  }

  static bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
  }

  bool take(const fs::path& path) {
    if (!is_file(path)) return false;
    const auto [entry, is_new] = files.try_emplace(plain_path(path));
    if (is_new) scan(entry->second = read_file(path), entry->first.parent_path());
    return true;
  }

  std::vector<fs::path> folders_;
  std::vector<Definition> definitions_;
  bool names_by_macro_ = false;
};

fs::path common_folder(fs::path folder, const fs::path& other) {
  while (*other.lexically_relative(folder).begin() == "..") folder = folder.parent_path();
  return folder;
}

// `text` with `change` applied to the folder of each -I. The rest stays as it was written.
template <class Change>
std::string with_each_folder(const std::string& text, Change change) {
  std::string out;
  bool is_folder = false;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    for (bool quoted = false; end < text.size() && (quoted || !is_space(text[end])); ++end)
      quoted ^= text[end] == '"';
    if (end == start) ++end;
    const std::string written = text.substr(start, end - start);
    const std::vector<std::string> words = split_options(written);
    if (words.empty() || !(is_folder || words[0].starts_with("-I"))) {
      out += written;
    } else if (!is_folder && words[0] == "-I") {
      out += written;
      is_folder = true;
    } else {
      const std::string folder = change(plain_path(words[0].substr(is_folder ? 0 : 2)));
      out += fmt::format("{0}{1}{2}{1}", is_folder ? "" : "-I",
                         std::ranges::any_of(folder, is_space) ? "\"" : "", folder);
      is_folder = false;
    }
  }
  return out;
}

}  // namespace

IncludedFiles find_included_files(const std::vector<std::string_view>& sources,
                                  const std::string& options) {
  std::vector<fs::path> folders;
  with_each_folder(options, [&](const fs::path& folder) { return folders.emplace_back(folder); });
  IncludeSearch search(folders);
  for (const std::string_view source : sources) search.scan(source, {});
  search.define(options, {});
  search.follow_definitions();
  if (search.files.empty()) return {.options = options};

  fs::path root = search.uses_working_folder ? fs::current_path() : folders.at(0);
  for (const fs::path& folder : folders) root = common_folder(root, folder);
  for (const auto& [path, text] : search.files) root = common_folder(root, path.parent_path());
  const fs::path here = search.uses_working_folder ? fs::current_path() : root;
  IncludedFiles found{.working_folder = here.lexically_relative(root)};
  for (auto& [path, text] : search.files)
    found.files[path.lexically_relative(root)] = std::move(text);
  found.options = with_each_folder(options, [&](const fs::path& folder) {
    found.folders.insert(folder.lexically_relative(root));
    return folder.lexically_relative(here);
  });
  return found;
}

}  // namespace shoat::repro
