#pragma once

#include <span>
#include <string>

#include "options.h"

namespace shoat::tester {

struct Flag {
  std::string name;   // With the dashes that --help shows.
  std::string value;  // What --help calls it: "NAME", "[=S]" if it is optional, or nothing.
  std::string help;   // Empty for a flag that is not for people.
  void (*apply)(Options&, const char* value);
};

std::span<const Flag> flags();

// The text of --help.
std::string usage();

[[noreturn]] void refuse_usage(std::string message);

}  // namespace shoat::tester
