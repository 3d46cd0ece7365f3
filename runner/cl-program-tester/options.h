#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "frontend/load.h"
#include "results/variation.h"

namespace shoat::tester {

enum class Mode { single_file, worker, list_devices, repro, help, version };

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
  std::string draft;
  double timeout = 60;
  // The first. The rest is read all the same, since it says where the refusal must be told.
  std::optional<Error> mistake;
};

// Reads the command line, over the defaults that the environment gives.
Options parse_options(int argc, char** argv);

// Throws if -version is malformed.
std::optional<Version> version_limit(const Options& options);

}  // namespace shoat::tester
