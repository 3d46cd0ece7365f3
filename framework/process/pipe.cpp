#include "process/pipe.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/diagnostic.h"

namespace shoat {

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

ReadOutcome read_available(int descriptor, std::string& text) {
  // As much as a pipe holds, so that one call empties it.
  std::array<char, std::size_t{64} << 10> buffer;
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return ReadOutcome::nothing_yet;
  if (count <= 0) return ReadOutcome::closed;
  text.append(buffer.data(), static_cast<std::size_t>(count));
  return ReadOutcome::data;
}

}  // namespace shoat
