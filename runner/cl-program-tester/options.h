#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/load.h"
#include "results/variation.h"

namespace shoat::tester {

enum class Mode { single_file, worker, list_devices, repro, help };

struct Options {
  Mode mode = Mode::single_file;
  std::string platform;
  std::string device;
  std::string version;
  LoadOptions loading;
  std::vector<DriverPath> paths{std::nullopt};  // In the order in which they run.
  std::vector<std::string> subtests;
  std::string json;
  bool record = false;
  bool in_place = false;
  std::string file;
  // For Mode::repro. It writes the draft, and shoat makes that the reproducer.
  std::string reproducer;
  std::string draft;
  double timeout = 60;
};

// Reads the command line, over the defaults that the environment gives. Throws for bad usage.
Options parse_options(int argc, char** argv);

// Throws if -version is malformed.
std::optional<Version> version_limit(const Options& options);

std::string_view usage();

}  // namespace shoat::tester
