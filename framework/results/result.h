#pragma once

// What running a file on a device found. Plain data that needs neither the file nor the driver.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "results/status.h"

namespace shoat {

struct DeviceIdentity {
  std::string platform;
  std::string platform_version;
  std::string name;
  std::string vendor;
  std::string version;
  std::string c_version;
  std::string driver_version;

  bool operator==(const DeviceIdentity&) const = default;
};

// Seconds.
struct Times {
  double parse = 0;
  double build = 0;
  double launch = 0;     // Creating the kernel and its memory, running it and waiting for it.
  double read_back = 0;  // Reading the results and comparing them.

  double total() const { return parse + build + launch + read_back; }
  bool operator==(const Times&) const = default;
};

// One wrong scalar. The values are text because JSON has no NaN and no exact 64-bit integers.
struct Difference {
  std::uint64_t index = 0;
  std::optional<std::uint64_t> lane;  // In a vector.
  std::optional<std::uint64_t> x;     // In an image.
  std::optional<std::uint64_t> y;
  std::optional<std::uint64_t> z;
  std::string field;       // In a struct: "inner.at[2].s1".
  std::uint32_t line = 0;  // Where the expected value is written.
  std::string expected;
  std::string expected_hex;
  std::string actual;
  std::string actual_hex;
  std::optional<double> ulp;
  bool never_written = false;

  bool operator==(const Difference&) const = default;
};

// An image at a size that a results file can hold. Each string goes row by row.
struct Picture {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  std::uint64_t step = 1;  // A pixel here stands for a square of this side in the image.
  std::string expected;    // Eight hex digits a pixel: red, green, blue, alpha.
  std::string actual;
  std::string wrong;  // 1 or 0 for each pixel.

  bool operator==(const Picture&) const = default;
};

// One buffer or image that does not hold what it should.
struct Mismatch {
  Place place;
  std::string argument;
  std::string type;
  std::string tolerance;
  std::uint64_t elements = 0;
  std::uint64_t differing = 0;
  std::uint64_t never_written = 0;
  std::vector<Difference> first;
  std::optional<Difference> worst;  // By ULP error.
  std::optional<Picture> picture;

  bool operator==(const Mismatch&) const = default;
};

struct SubtestResult {
  std::string name;
  Status status = Status::notrun;
  std::string reason;  // One line; empty for a pass.
  std::uint32_t line = 0;
  std::string listing;  // After a problem, the text of the test, from `line` on.
  bool ran = false;     // Otherwise it only shares the verdict of its file.
  std::vector<Diagnostic> errors;
  std::vector<Mismatch> mismatches;
  std::string output;  // After a crash or a hang, the last that its process printed.
  Times times;         // Parse and build are the file's, which its subtests share.

  bool operator==(const SubtestResult&) const = default;
};

struct BuildResult {
  std::string options;
  bool built = false;
  std::string log;
  double seconds = 0;
  std::string route;  // How the program reached the driver.

  bool operator==(const BuildResult&) const = default;
};

struct FileResult {
  std::string title;
  std::optional<DeviceIdentity> device;
  Status status = Status::incomplete;
  std::string reason;
  std::vector<Diagnostic> errors;  // Those of the file itself, not of a subtest.
  std::vector<BuildResult> builds;
  std::vector<SubtestResult> subtests;
  Times times;
  std::vector<std::string> notes;  // What its front end dropped or does not check.

  bool operator==(const FileResult&) const = default;
};

// "NAME (PLATFORM, driver VERSION)".
std::string describe(const DeviceIdentity& device);

// With its versions of OpenCL, so that two that differ never read the same.
std::string describe_fully(const DeviceIdentity& device);

// "argument 0 (int[4]): 2 of 4 elements differ".
std::string headline(const Mismatch& mismatch);

// "[3].s1", "[3].field", or "(2, 0).s1" in an image.
std::string position_of(const Difference& difference);

}  // namespace shoat
