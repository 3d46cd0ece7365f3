#pragma once

// What running a file on a device found. Plain data that needs neither the file nor the driver.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "results/status.h"
#include "results/variation.h"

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
  double reference = 0;  // Computing exact values, and measuring the results against them.

  double total() const { return parse + build + launch + read_back + reference; }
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
  std::string input;  // Against a reference, its operands: "0.5 (0x3f000000), 2 (0x00000002)".

  bool operator==(const Difference&) const = default;
};

// How far a floating output is from the exact values of its reference, right or wrong.
struct Accuracy {
  // Each band of `bands` starts at one of these powers of two, but for the first, from zero.
  static constexpr std::array band_exponents{-512, -128, -64, -32, -16, -8, -6, -4, -3, -2,  -1, 0,
                                             1,    2,    3,   4,   6,   8,  16, 32, 64, 128, 512};
  static constexpr std::size_t bands_a_sign = band_exponents.size() + 1;
  // Stands for an error that has no size, such as a NaN in place of a number, or that is larger.
  static constexpr double unbounded = 1e300;

  std::string argument;  // "argument 0".
  std::string function;  // "sin", or the whole expression where it is more than one built-in.
  std::string type;      // Of the output: "float4".
  std::string operands;  // Their types: "float4, int".
  std::string unit;      // "ulp", or "allowance" for a share of the error that each input allows.
  std::optional<double> limit;  // In that unit. None where any error is allowed.
  // The limit is then that of rounding alone, which the error comes close to on the best of
  // drivers.
  bool correctly_rounded = false;
  std::uint64_t inputs = 0;  // The scalars whose result is defined, and so was measured.
  std::uint64_t wrong = 0;
  double error = 0;  // The worst. A wrong result need not have it, as a zero of the wrong sign.
  Difference worst;  // Where, with the exact value as the expected one.
  // The worst error by the first operand, from the most negative to the most positive, and -1 for
  // a band with no input. Empty where every error is zero.
  std::vector<double> bands;

  bool operator==(const Accuracy&) const = default;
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
  std::vector<Accuracy> accuracy;
  std::string output;   // After a crash or a hang, the last that its process printed.
  Times times;          // Parse and build are the file's, which its subtests share.
  std::string finding;  // After a problem, from its other paths: "fails only when optimised".

  bool operator==(const SubtestResult&) const = default;
};

struct BuildResult {
  std::string options;
  bool built = false;
  std::string log;
  double seconds = 0;
  std::string route;        // How the program reached the driver.
  std::string combination;  // Of a matrix: "T=float N=4".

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
  DriverPath variation;            // Only in the tester, where the names of its subtests end in it.
  std::string finding;             // As a subtest's.

  bool operator==(const FileResult&) const = default;
};

// "NAME (PLATFORM, driver VERSION)".
std::string describe(const DeviceIdentity& device);

// With its versions of OpenCL, so that two that differ never read the same.
std::string describe_fully(const DeviceIdentity& device);

// "argument 0 (int[4]): 2 of 4 elements differ".
std::string headline(const Mismatch& mismatch);

// The reason of a file or a subtest, after its finding if it has one.
template <class Result>
std::string full_reason(const Result& result) {
  return result.finding.empty() ? result.reason : result.finding + ": " + result.reason;
}

// Whether the output of `subtest` is the log of a failed build that its file survived.
bool has_build_log(const FileResult& file, const SubtestResult& subtest);

// "[3].s1", "[3].field", or "(2, 0).s1" in an image.
std::string position_of(const Difference& difference);

}  // namespace shoat
