#include "results/line_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <utility>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

LineFile::LineFile(std::string path, Access access,
                   const std::function<void(std::string_view, Span)>& visit)
    : path_(std::move(path)),
      file_(open_file(path_, access == Access::read ? O_RDONLY : O_RDWR | O_APPEND)) {
  std::ifstream lines(path_, std::ios::binary);
  for (std::string line; std::getline(lines, line) && !lines.eof(); size_ += line.size() + 1) {
    visit(line, {size_, line.size()});
  }
  if (!lines.eof()) throw_system_error("cannot read " + in_quotes(path_));
  if (access == Access::append && ftruncate(file_.get(), static_cast<off_t>(size_)) != 0) {
    throw_system_error("cannot write to " + in_quotes(path_));
  }
}

LineFile::Span LineFile::append(std::string_view line) {
  unwritten_.append(line).push_back('\n');
  return {std::exchange(size_, size_ + line.size() + 1), line.size()};
}

void LineFile::flush() {
  if (!unwritten_.empty()) write_all(file_.get(), std::exchange(unwritten_, {}), in_quotes(path_));
}

void LineFile::sync() {
  if (fdatasync(file_.get()) != 0) throw_system_error("cannot write to " + in_quotes(path_));
}

std::string LineFile::read(Span span) {
  flush();
  std::string line(span.size, '\0');
  if (pread(file_.get(), line.data(), line.size(), static_cast<off_t>(span.offset)) !=
      std::ssize(line)) {
    throw_system_error("cannot read " + in_quotes(path_));
  }
  return line;
}

}  // namespace shoat
