#pragma once

// What Linux tells of processes.

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

namespace shoat {

std::vector<pid_t> children_of(pid_t parent);
std::vector<pid_t> children_of_this_process();

// Zero for a process that is gone.
std::uint64_t resident_bytes(pid_t process);

// The processors that this process may use.
unsigned usable_processors();

// Changes each time the machine starts. Empty if it cannot be read.
std::string boot_id();

// When process 1 began, which changes each time a container starts. 0 if it cannot be read.
std::uint64_t start_of_first_process();

// The processes that the kernel has killed for lack of memory, anywhere, since it started.
std::uint64_t out_of_memory_kills();

// "SIGSEGV".
std::string signal_name(int signal);

}  // namespace shoat
