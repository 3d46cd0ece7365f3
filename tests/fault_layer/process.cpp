#include "process.h"

#include <spawn.h>
#include <sys/mman.h>
#include <unistd.h>
#if defined(__SSE__)
#include <xmmintrin.h>
#endif

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>

#include "ledger.h"

namespace shoat::fault {
namespace {

// LLVM-based drivers install a handler that would return from a raised signal.
void segfault() {
  std::signal(SIGSEGV, SIG_DFL);
  std::raise(SIGSEGV);
}

[[noreturn]] void hang() {
  for (;;) pause();
}

// An exit handler must not call exit() again.
[[noreturn]] void exit_process(int code, std::string_view call) {
  if (call != kExitCall) std::exit(code);
  std::fflush(nullptr);
  std::_Exit(code);
}

// Mapped directly, so that neither the optimiser nor a leak checker takes an interest.
void leak(std::size_t megabytes) {
  const std::size_t size = megabytes << 20U;
  if (size == 0) return;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) die("cannot map " + std::to_string(megabytes) + " MB");
  std::memset(memory, 1, size);
}

void print(std::size_t bytes) {
  constexpr std::size_t kLineLength = 64;
  constexpr std::string_view kLastLine = "\nfault layer: last line\n";
  std::string text = "fault layer: first line\n";
  while (text.size() + kLastLine.size() < bytes) {
    text += text.size() % kLineLength == 0 ? '\n' : '.';
  }
  text += kLastLine;
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void flush_denormals() {
#if defined(__SSE__)
  constexpr unsigned kFlushToZero = 1U << 15U;
  constexpr unsigned kDenormalsAreZero = 1U << 6U;
  _mm_setcsr(_mm_getcsr() | kFlushToZero | kDenormalsAreZero);
#elif defined(__aarch64__)
  constexpr std::uint64_t kFlushToZero = 1U << 24U;
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  asm volatile("msr fpcr, %0" : : "r"(control | kFlushToZero));
#else
  die("flush-denormals is not implemented for this processor");
#endif
}

// One write a line, so that the lines of several processes do not interleave.
void append_line(const std::string& path, const std::string& line) {
  std::ofstream file(path, std::ios::app);
  if (!(file << line + '\n' << std::flush)) die("cannot write " + path);
}

// The child inherits every open descriptor, as the linker that a driver starts does.
void spawn_sleeper(const std::string& pid_file) {
  std::string program = "sleep";
  std::string seconds = "300";
  const std::array<char*, 3> arguments{program.data(), seconds.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) {
    die("cannot start " + program);
  }
  append_line(pid_file, std::to_string(child));
}

void append_for_process(const std::string& path, const std::string& text) {
  append_line(path, std::to_string(getpid()) + ' ' + text);
}

}  // namespace

void act_on_process(const Action& action, std::string_view call, const std::string& subject) {
  const auto count = static_cast<std::size_t>(action.number);
  switch (action.effect) {
    case Effect::kAbort: std::abort();
    case Effect::kSegv: return segfault();
    case Effect::kHang: hang();
    case Effect::kExit: exit_process(action.number, call);
    case Effect::kSleep: return std::this_thread::sleep_for(std::chrono::milliseconds(count));
    case Effect::kLeak: return leak(count);
    case Effect::kPrint: return print(count);
    case Effect::kFlushDenormals: return flush_denormals();
    case Effect::kSpawn: return spawn_sleeper(action.text);
    case Effect::kLog: return append_for_process(action.text, std::string(call) + ' ' + subject);
    case Effect::kAudit: return append_for_process(action.text, live_objects());
    default: return;
  }
}

}  // namespace shoat::fault
