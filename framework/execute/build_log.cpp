#include "execute/build_log.h"

#include "base/capped_log.h"
#include "base/pattern.h"
#include "base/text.h"

namespace shoat {

void BuildLog::add(const std::string& log, const SourceCode* source) {
  if (trim(log).empty()) return;
  whole_ += log + "\n";
  std::string part = CappedLog(trim(log)).text();
  if (source != nullptr) part = with_source_path(part, source->start.file->path());
  shown_ = shown_.empty() ? part : CappedLog(shown_ + "\n" + part).text();
}

std::string with_source_path(const std::string& log, const std::string& path) {
  // Those of PoCL, of Mesa and Oclgrind, of NVIDIA, of clang, and of Intel, whose name is a number.
  static const Pattern made_up_name(
      R"((?m)(?:(^|\s|=)(?:\S*/tempfile[-_\w]*\.cl|input\.cl|<kernel>|<stdin>)|^\d+)(:\d+:\d+))",
      Pattern::Syntax::perl);
  return made_up_name.replace_in(log, R"(\1)" + replace_all(path, R"(\)", R"(\\)") + R"(\2)");
}

std::string on_its_lines(const SourceCode& source) {
  // Blank lines make every driver count as the user's file does; not all obey #line.
  return std::string(source.start.line() - 1, '\n').append(source.text());
}

}  // namespace shoat
