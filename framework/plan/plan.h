#pragma once

// A Plan is what every front end produces and the one executor runs: plain data that needs no
// device, each item with its place in the user's file.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/pattern.h"
#include "base/source.h"
#include "plan/image.h"
#include "plan/values.h"
#include "plan/version.h"

namespace shoat {

// The largest buffer or image.
inline constexpr std::uint64_t max_buffer_bytes = std::uint64_t{4} << 30;

// What a device must have, or the tests are skipped.
struct Requirements {
  Version min_language = language_versions.front();
  std::optional<Version> max_language;
  std::optional<Pattern> platform_name;
  std::optional<Pattern> device_name;
  std::vector<std::string> platform_extensions;
  std::vector<std::string> device_extensions;
  std::vector<std::string> device_features;  // With the __opencl_c_ prefix.
  bool images = false;
};

// OpenCL C: `size` bytes of a file, from `start`.
struct SourceCode {
  Location start;
  std::size_t size = 0;

  std::string_view text() const { return start.file->text().substr(start.offset, size); }
};

struct BinaryCode {
  std::string bytes;
};

struct KernelName {
  Location location;
  std::string name;
};

struct Program {
  Location location;
  std::variant<SourceCode, BinaryCode> code;
  std::string options;
  bool must_not_build = false;
  std::vector<KernelName> kernels;  // The build counts only if each of these can be created.
};

// A buffer or an image, which lives as long as its test.
struct Memory {
  Location location;
  std::string label;  // What messages call it: "argument 2".
  std::size_t size = 0;
  std::optional<ImageShape> image;
  std::optional<Values> contents;  // With none, it starts with values that fail its first Check.
};

// An index into Test::memories.
struct MemoryRef {
  std::size_t index = 0;
};

// A null pointer where the parameter is global or constant; `size` bytes where it is local.
struct NullValue {
  std::optional<std::size_t> size;  // With none, that of a pointer.
};

struct Argument {
  Location location;
  std::uint32_t index = 0;
  std::variant<NullValue, Values, MemoryRef, Sampler> value;
};

using Extent = std::array<std::size_t, 3>;

struct Range {
  std::uint32_t dimensions = 1;
  Extent global{1, 1, 1};
  std::optional<Extent> local = Extent{1, 1, 1};  // With none, the driver chooses.
  std::optional<Extent> offset;
};

struct Launch {
  Location location;
  std::size_t program = 0;  // An index into Plan::programs.
  KernelName kernel;
  Range range;
  std::vector<Argument> arguments;
};

struct Tolerance {
  enum class Kind { exact, integer, absolute, ulp };

  Kind kind = Kind::exact;
  std::uint64_t integer = 0;  // For Kind::integer, where a double would lose the low bits.
  double real = 0;            // For Kind::absolute and Kind::ulp.
};

// What memory must hold: `count` elements of `type`, filled lane by lane from `scalars`.
struct Expectation {
  ElementType type;
  std::size_t count = 1;
  ScalarList scalars;
  Tolerance tolerance;
};

struct Check {
  Location location;
  MemoryRef memory;
  Expectation expectation;
  bool must_differ = false;
};

using Step = std::variant<Launch, Check>;

// One subtest. It shares nothing with the others but the programs, so it can run alone.
struct Test {
  Location location;
  std::uint32_t last_line = 0;
  std::string name;  // Distinct within the Plan, even ignoring case.
  std::vector<Memory> memories;
  std::vector<Step> steps;
};

// With no tests, the verdict is that of building the programs.
struct Plan {
  std::string title;
  Requirements requirements;
  std::vector<Program> programs;
  std::vector<Test> tests;
};

}  // namespace shoat
