#include "frontend/lit/run_lines.h"

#include <filesystem>
#include <utility>

#include "base/allowance.h"
#include "base/text.h"

namespace shoat::lit {
namespace {

const Pattern& run_line() {
  static const Pattern pattern(R"((?m)(?:^|\r)[ \t]*//[ \t]*RUN:([^\r\n]*))",
                               Pattern::Syntax::perl);
  return pattern;
}

struct Word {
  std::string text;
  bool is_operator = false;
};

std::size_t operator_length(std::string_view text, bool starts_word) {
  for (const std::string_view sign : {"2>&1", "2>>", "2>"}) {
    if (starts_word && text.starts_with(sign)) return sign.size();
  }
  for (const std::string_view sign :
       {"&&", "||", ">>", "&>", ">&", "|", "<", ">", ";", "&", "(", ")", "`", "$"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return 0;
}

// Removes one word from `rest`, and takes its quotes away as a shell would.
Word take_word(std::string_view& rest, const Location& location) {
  Word word{std::string(rest.substr(0, operator_length(rest, true))),
            operator_length(rest, true) != 0};
  rest.remove_prefix(word.text.size());
  while (!word.is_operator && !rest.empty() && !is_space(rest[0]) &&
         operator_length(rest, false) == 0) {
    const bool is_quote = rest[0] == '"' || rest[0] == '\'';
    const std::size_t start = is_quote || (rest[0] == '\\' && rest.size() > 1) ? 1 : 0;
    const std::size_t end = is_quote ? rest.find(rest[0], 1) : start + 1;
    if (end == rest.npos)
      throw Error(location.place(), "this RUN line has a quote that is never closed");
    word.text += rest.substr(start, end - start);
    rest.remove_prefix(is_quote ? end + 1 : end);
  }
  return word;
}

using Substitutions = std::array<std::pair<std::string_view, std::string>, 7>;

Substitutions substitutions_for(const std::filesystem::path& path) {
  const std::string folder = path.parent_path();
  return {{{"%%", "%"},
           {"%target", ""},
           {"%s", path},
           {"%S", folder},
           {"%p", folder},
           {"%t", std::string(temporary_folder_mark) + "/t"},
           {"%T", std::string(temporary_folder_mark)}}};
}

class RunLineReader {
 public:
  explicit RunLineReader(const SourcePtr& file)
      : file_(file), meanings_(substitutions_for(own_path(*file))) {}

  RunLines read() {
    std::string joined;
    for (std::string_view rest = file_->text(); !rest.empty();) {
      const std::string_view line = take_line(rest);
      const auto text =
          line.find("RUN:") == line.npos ? std::nullopt : run_line().first_group_in(line);
      if (!text) continue;
      if (joined.empty()) location_ = {file_, file_->offset_of(line) + line.find("RUN:")};
      joined += trim(*text);
      if (joined.ends_with('\\')) {
        joined.back() = ' ';
      } else {
        read_commands(std::exchange(joined, {}));
      }
    }
    if (!joined.empty()) throw Error(location_.place(), "the last RUN line ends in '\\'");
    return std::move(lines_);
  }

 private:
  // Word by word, so that a path with a space stays one word.
  std::string substituted(std::string_view word) const {
    std::string text;
    while (!word.empty()) {
      const auto* known = std::ranges::find_if(
          meanings_, [&](const auto& meaning) { return word.starts_with(meaning.first); });
      if (known != meanings_.end()) count_expansion(location_, known->second.size());
      text += known == meanings_.end() ? word.substr(0, 1) : known->second;
      word.remove_prefix(known == meanings_.end() ? 1 : known->first.size());
    }
    return text;
  }

  void read_commands(std::string_view rest) {
    ToolCommand command{location_};
    std::string* redirected = nullptr;
    while (!(rest = trim(rest)).empty()) {
      const Word word = take_word(rest, location_);
      if (word.is_operator) {
        redirected = apply(word.text, command);
      } else if (redirected != nullptr) {
        *std::exchange(redirected, nullptr) = substituted(word.text);
      } else if (word.text == "not" && command.words.empty()) {
        command.must_fail = !command.must_fail;
      } else if (word.text != "%target") {
        command.words.push_back(substituted(word.text));
      }
    }
    if (redirected != nullptr || (command.words.empty() && command.is_piped))
      throw Error(location_.place(), "this RUN line ends in the middle of a command");
    end(command, false);
  }

  // Returns the place for the word after `sign`, if that is the name of a file.
  std::string* apply(const std::string& sign, ToolCommand& command) {
    if (sign == "<") return &command.input_file;
    if (sign == "2>") return &command.error_file;
    if (sign == "&>") command.joins_errors = true;
    if (sign == "&>" || (sign == ">" && !command.joins_errors)) return &command.output_file;
    if (sign == "2>&1") {
      command.joins_errors = true;
      return nullptr;
    }
    const bool is_known = sign == "|" || sign == "&&";
    if (!is_known && lines_.needs_shell.empty()) lines_.needs_shell = sign == ">" ? "2>&1 >" : sign;
    // Even what cannot be run must be read rightly, to find the options of each clspv.
    if (contains(sign, '>')) return &command.output_file;
    if (is_known || sign == ";" || sign == "||") end(command, sign == "|");
    return nullptr;
  }

  void end(ToolCommand& command, bool pipes) {
    if (!command.words.empty()) lines_.commands.push_back(std::move(command));
    command = {.location = location_, .is_piped = pipes};
  }

  const SourcePtr& file_;
  Substitutions meanings_;
  Location location_;
  RunLines lines_;
};

}  // namespace

bool has_run_lines(std::string_view text) {
  return text.find("RUN:") != text.npos && run_line().found_in(text);
}

RunLines read_run_lines(const SourcePtr& file) { return RunLineReader(file).read(); }

std::string as_written(std::string_view text, const SourceFile& file) {
  const std::string mark(temporary_folder_mark);
  const std::string folder = std::filesystem::path(own_path(file)).parent_path();
  const std::string plain = replace_all(replace_all(text, mark + "/t", "%t"), mark, "%T");
  return folder == "/" ? plain : replace_all(plain, folder, "%S");
}

std::string own_path(const SourceFile& file) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file.path()).parent_path()) /
         std::filesystem::path(file.path()).filename();
}

}  // namespace shoat::lit
