#include "frontend/lit/trace.h"

#include <map>

#include "base/text.h"
#include "frontend/lit/run_lines.h"

namespace shoat::lit {
namespace {

// Removes each `-name value` and `-name=value`, with one dash or two, and returns the values.
std::vector<std::string> take_option(std::vector<std::string>& words, std::string_view name) {
  std::vector<std::string> values;
  std::vector<std::string> others;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view option =
        std::string_view(words[i]).substr(words[i].starts_with("--") ? 1 : 0);
    if (option == name && i + 1 < words.size()) {
      values.push_back(words[++i]);
    } else if (option.starts_with(std::string(name) + "=")) {
      values.emplace_back(option.substr(name.size() + 1));
    } else {
      others.push_back(words[i]);
    }
  }
  words = std::move(others);
  return values;
}

// What a file or a pipe holds.
struct Product {
  std::optional<std::size_t> compilation;
  bool is_reflection = false;
};

class Tracer {
 public:
  explicit Tracer(const SourceFile& file) : path_(own_path(file)) {}

  void follow(const ToolCommand& command) {
    std::vector<std::string> words(command.words.begin() + 1, command.words.end());
    std::vector<std::string> outputs = take_option(words, "-o");
    const Product input = input_of(command, words);
    Product product;
    if (command.words[0] == "clspv" && (contains(words, path_) || command.input_file == path_)) {
      product.compilation = add_compilation(command, std::move(words));
    } else if (command.words[0] == "clspv-reflection") {
      product = {input.compilation, true};
    } else if (command.words[0] == "FileCheck") {
      if (contains(words, path_)) add_prefixes(std::move(words), input);
    } else {
      product.compilation = input.compilation;
    }
    piped_ = product;
    outputs.push_back(command.output_file);
    for (const std::string& output : outputs) files_[output] = product;
    files_.erase("");
  }

  Trace finish() { return std::move(trace_); }

 private:
  Product input_of(const ToolCommand& command, std::vector<std::string> words) const {
    for (std::string& file : take_option(words, "-input-file")) words.push_back(std::move(file));
    words.push_back(command.input_file);
    for (const std::string& word : words) {
      if (const auto known = files_.find(word); known != files_.end()) return known->second;
    }
    return command.is_piped ? piped_ : Product{};
  }

  std::size_t add_compilation(const ToolCommand& command, std::vector<std::string> words) {
    const std::size_t index = trace_.compilations.size();
    std::erase(words, path_);
    std::erase(words, "-");
    for (const std::string& map : take_option(words, "-descriptormap")) files_[map] = {index, true};
    const bool verifies = std::erase(words, "-verify") + std::erase(words, "--verify") != 0;
    // Even with expected-no-diagnostics, -verify is about clspv: which macros it defines, say.
    trace_.compilations.push_back(
        {command.location, clspv::sort_options(words), command.must_fail || verifies});
    return index;
  }

  void add_prefixes(std::vector<std::string> words, Product input) {
    std::vector<std::string> names = take_option(words, "-check-prefix");
    for (const std::string& list : take_option(words, "-check-prefixes"))
      std::ranges::move(split_words(replace_all(list, ",", " ")), std::back_inserter(names));
    if (names.empty()) names.emplace_back("CHECK");
    std::erase(names, "");
    for (std::string& name : names)
      trace_.prefixes.push_back(
          {std::move(name), input.is_reflection ? input.compilation : std::nullopt});
  }

  std::string path_;
  std::map<std::string, Product> files_;
  Product piped_;
  Trace trace_;
};

}  // namespace

Trace trace_files(const std::vector<ToolCommand>& commands, const SourceFile& file) {
  Tracer tracer(file);
  for (const ToolCommand& command : commands) tracer.follow(command);
  return tracer.finish();
}

}  // namespace shoat::lit
