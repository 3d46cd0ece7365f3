#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/pattern.h"
#include "plan/version.h"

namespace shoat::tester {

struct Options {
  std::string platform;
  std::string device;
  std::optional<Version> version_limit;
  std::string config;
  std::vector<Pattern> subtests;
  std::string json;
  std::string file;
  bool help = false;
};

// Reads the command line, over the defaults that the environment gives. Throws for bad usage.
Options parse_options(int argc, char** argv);

std::string_view usage();

}  // namespace shoat::tester
