#pragma once

#include "repro/subject.h"
#include "results/variation.h"

namespace shoat::repro {

struct Request {
  std::string file;         // The test's, for the heading.
  double timeout = 0;       // Seconds for each build, and for a test that states none.
  std::string remark;       // For the heading too.
  bool build_only = false;  // It then only builds, and creates the kernels.
  DriverPath path;          // Which the subject already takes.
};

// The text of a C program that does what the executor does with `subject`.
std::string reproducer_of(Subject& subject, const Request& request);

}  // namespace shoat::repro
