#include "process/stdout_relay.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include <cstdio>

#include "base/diagnostic.h"
#include "process/last_words.h"
#include "process/memory_file.h"

namespace shoat {
namespace {

std::atomic<StdoutRelay*> active_relay = nullptr;

}  // namespace

StdoutRelay::StdoutRelay(Filter filter)
    : filter_(std::move(filter)), real_output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
  if (!real_output_) throw_system_error("cannot use standard output");
  thread_ = std::thread([this] { relay_until_stopped(); });
  dup2(printed_.write_end.get(), STDOUT_FILENO);
  // On a pipe, stdio would hold back a driver's last lines, and lose them in a crash.
  setvbuf(stdout, nullptr, _IOLBF, 0);
  active_relay = this;
  call_before_crash(wait_until_relayed);
}

StdoutRelay::~StdoutRelay() {
  std::fflush(stdout);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  active_relay = nullptr;
  stopping_ = true;
  request_flush();
  thread_.join();
}

void StdoutRelay::write_after_others(std::string_view text, bool on_new_line) {
  reclaim_abort_handler();
  // Outside the lock, because it waits for the other thread when the pipe is full.
  std::fflush(stdout);
  const std::scoped_lock lock(mutex_);
  pass_on(true);
  if (on_new_line && !at_line_start_) send("\n");
  send(text);
}

void StdoutRelay::request_flush() const {
  static_cast<void>(!::write(flush_requests_.write_end.get(), "", 1));
}

// Uses only what a signal handler may.
void StdoutRelay::wait_until_relayed() {
  StdoutRelay* relay = active_relay;
  if (relay == nullptr) return;
  StdoutCapture::pass_on();
  const unsigned flushes = relay->flushes_;
  relay->request_flush();
  for (int ms = 0; ms < 2000 && relay->flushes_ == flushes; ++ms) poll(nullptr, 0, 1);
}

void StdoutRelay::relay_until_stopped() {
  std::array<pollfd, 2> waits{
      {{printed_.read_end.get(), POLLIN}, {flush_requests_.read_end.get(), POLLIN}}};
  while (!stopping_) {
    poll(waits.data(), waits.size(), -1);
    std::string requests;
    const bool flush = read_available(waits[1].fd, requests) == ReadOutcome::data;
    const std::scoped_lock lock(mutex_);
    try {
      pass_on(flush);
    } catch (const Error&) {
      // write() will meet the same error and report it; until then the pipe must keep draining.
      unsent_.clear();
    }
    if (flush) ++flushes_;
  }
}

void StdoutRelay::pass_on(bool unfinished_line_too) {
  constexpr std::size_t longest_line = std::size_t{1} << 20;
  read_available(printed_.read_end.get(), unsent_);
  if (unsent_.empty()) return;
  if ((unfinished_line_too || unsent_.size() > longest_line) && unsent_.back() != '\n')
    unsent_ += '\n';
  const std::size_t whole_lines = unsent_.rfind('\n') + 1;
  if (whole_lines == 0) return;
  if (!at_line_start_) send("\n");
  send(filter_(std::string_view(unsent_).substr(0, whole_lines)));
  unsent_.erase(0, whole_lines);
}

void StdoutRelay::send(std::string_view text) {
  write_all(real_output_.get(), text, "standard output");
  if (!text.empty()) at_line_start_ = text.back() == '\n';
}

}  // namespace shoat
