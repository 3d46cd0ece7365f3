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
#include "plan/program.h"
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

struct NullPointer {};

struct LocalMemory {
  std::size_t size = 0;
};

struct Argument {
  Location location;
  std::uint32_t index = 0;
  std::variant<NullValue, NullPointer, LocalMemory, Values, MemoryRef, Sampler> value;
};

using Extent = std::array<std::size_t, 3>;

struct Range {
  std::uint32_t dimensions = 1;
  Extent global{1, 1, 1};
  std::optional<Extent> local = Extent{1, 1, 1};  // With none, the driver chooses.
  std::optional<Extent> offset;
};

// All the lines that a launch prints.
struct ExpectedOutput {
  Location location;
  std::vector<ExpectedText> lines;
  bool any_order = false;
};

// A launch must fail, with one of these.
struct ExpectedErrors {
  Location location;
  std::vector<std::int32_t> codes;
};

struct Launch {
  Location location;
  std::size_t program = 0;  // An index into Plan::programs.
  KernelName kernel;
  Range range;
  std::vector<Argument> arguments;
  std::optional<ExpectedOutput> output;
  std::optional<ExpectedErrors> errors;
};

// One thing that the driver must say of a kernel, in the words of a header.
struct KernelFact {
  enum class Topic {
    argument_name,
    argument_type,
    address_space,
    access,
    qualifiers,
    attributes,
    work_group_size,
  };

  Location location;
  Topic topic = Topic::attributes;
  std::uint32_t argument = 0;  // For the topics before attributes.
  std::string value;

  bool is_of_argument() const { return topic < Topic::attributes; }
};

struct Inspection {
  std::size_t program = 0;
  KernelName kernel;
  std::vector<KernelFact> facts;
};

struct Tolerance {
  enum class Kind { exact, integer, absolute, relative, ulp };

  Kind kind = Kind::exact;
  std::uint64_t integer = 0;  // For Kind::integer, where a double would lose the low bits.
  double real = 0;            // For the kinds after that.
};

// What memory must hold.
struct Expectation : Values {
  Tolerance tolerance;
};

struct Check {
  Location location;
  MemoryRef memory;
  Expectation expectation;
  bool must_differ = false;
};

using Step = std::variant<Launch, Check, Inspection>;

// One subtest. It shares nothing with the others but the programs, so it can run alone.
struct Test {
  Location location;
  std::uint32_t last_line = 0;
  std::string name;           // Distinct within the Plan, even ignoring case.
  Requirements requirements;  // Beyond those of the Plan.
  double timeout = 0;         // Seconds, or 0 to leave it to whoever runs the test.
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
