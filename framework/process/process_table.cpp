#include "process/process_table.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "base/text.h"
#include "process/pipe.h"

namespace shoat {
namespace {

std::string read_or_empty(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  while (file && read_available(file.get(), text) == ReadOutcome::data) continue;
  return text;
}

// Empty when the process has ended meanwhile.
std::string read_proc_file(pid_t process, std::string_view name) {
  return read_or_empty(fmt::format("/proc/{}/{}", process, name));
}

// `index` is from 0.
template <class Number>
Number number_in(std::string_view text, std::size_t index) {
  const std::vector<std::string> words = split_words(text);
  return index < words.size() ? parse_number<Number>(words[index]).value_or(0) : 0;
}

// The line is "PID (NAME) STATE PARENT ...", and the name may hold anything. This is from STATE on.
std::string stat_of(pid_t process) {
  const std::string line = read_proc_file(process, "stat");
  return line.substr(line.rfind(')') + 1);
}

pid_t parent_of(pid_t process) { return number_in<pid_t>(stat_of(process), 1); }

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const auto process = parse_number<pid_t>(entry.path().filename().native());
    if (process && parent_of(*process) == parent) children.push_back(*process);
  }
  return children;
}

std::vector<pid_t> children_of_this_process() { return children_of(getpid()); }

std::uint64_t resident_bytes(pid_t process) {
  return number_in<std::uint64_t>(read_proc_file(process, "statm"), 1) *
         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

unsigned usable_processors() {
  cpu_set_t set;
  return sched_getaffinity(0, sizeof set, &set) == 0 ? static_cast<unsigned>(CPU_COUNT(&set)) : 1;
}

std::string boot_id() {
  return std::string(trim(read_or_empty("/proc/sys/kernel/random/boot_id")));
}

std::uint64_t start_of_first_process() { return number_in<std::uint64_t>(stat_of(1), 19); }

std::uint64_t out_of_memory_kills() {
  const std::string counters = read_or_empty("/proc/vmstat");
  const std::size_t line = counters.find("\noom_kill ");
  return line == counters.npos ? 0 : number_in<std::uint64_t>(counters.substr(line), 1);
}

std::string signal_name(int signal) {
  const char* name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

}  // namespace shoat
