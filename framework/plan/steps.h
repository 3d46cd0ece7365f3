#pragma once

// What a test can do.

#include <variant>
#include <vector>

#include "plan/memory.h"
#include "plan/program.h"
#include "plan/value_text.h"

namespace shoat {

// A null pointer where the parameter is global or constant; `size` bytes where it is local.
struct NullValue {
  std::optional<std::size_t> size;  // With none, that of a pointer.
};

struct NullPointer {};

struct LocalMemory {
  std::size_t size = 0;
};

struct ParameterName {
  std::string name;

  bool operator==(const ParameterName&) const = default;
};

// Makes an Argument's index that of a Vulkan descriptor, as clspv numbers them.
struct BindingNumber {
  bool counts_values = false;  // By-value parameters have descriptors too.

  bool operator==(const BindingNumber&) const = default;
};

struct Argument {
  Location location;
  std::uint32_t index = 0;
  std::variant<NullValue, NullPointer, LocalMemory, Values, MemoryRef, Sampler> value;
  std::variant<std::monostate, ParameterName, BindingNumber> parameter;
  std::optional<Region> part;  // Of a buffer, to be passed in place of the whole.
};

struct Range {
  std::uint32_t dimensions = 1;
  Extent global{1, 1, 1};
  std::optional<Extent> local = Extent{1, 1, 1};  // With none, the driver chooses.
  std::optional<Extent> offset;
};

// In three dimensions. A local size of 0 stands for 1.
inline Range range_of_groups(const Extent& groups, Extent local) {
  Range range{.dimensions = 3};
  for (std::size_t i = 0; i < local.size(); ++i) {
    local[i] = std::max<std::size_t>(local[i], 1);
    range.global[i] = groups[i] * local[i];
  }
  range.local = local;
  return range;
}

// All the lines that a launch prints.
struct ExpectedOutput {
  Location location;
  std::vector<ExpectedText> lines;
  bool any_order = false;
  std::vector<ValueText> written;  // One for each key.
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
  // Present for a launch that is fitted to its kernel: arguments may go by name or binding, unused
  // ones may be left out, and a required size replaces the zeros here while the groups stay.
  std::optional<Extent> stated_local_size;
};

// One thing that the driver must say of a kernel, in the words of a header.
struct KernelFact {
  enum class Topic {
    argument_name,
    argument_type,
    address_space,
    access,
    qualifiers,
    argument_class,  // buffer, local, value, sampler, image to read or image to write.
    element_size,    // Of a value or of what is pointed to. Checked only for a built-in type.
    attributes,
    work_group_size,
  };

  Location location;
  Topic topic = Topic::attributes;
  std::uint32_t argument = 0;  // For the topics before attributes.
  std::string value;
  std::string argument_named;  // Unless empty, in place of `argument`.

  bool is_of_argument() const { return topic < Topic::attributes; }
};

struct Inspection {
  std::size_t program = 0;
  KernelName kernel;
  std::vector<KernelFact> facts;
};

// Does nothing, for a test that only asks that its program builds as the Plan says.
struct BuildOnly {
  std::size_t program = 0;
};

// Creates each kernel of a program.
struct KernelCreation {
  std::size_t program = 0;
};

// Of the actual value to the expected one. No order holds for a NaN.
enum class Relation { equal, unequal, less, at_most, greater, at_least };

struct Tolerance {
  // With `bits`, even two NaNs can differ.
  enum class Kind { exact, bits, integer, absolute, relative, ulp };

  Kind kind = Kind::exact;
  std::uint64_t integer = 0;  // For Kind::integer, where a double would lose the low bits.
  double real = 0;            // For the kinds after that.
  Relation relation = Relation::equal;
  bool covers_integers = false;  // For Kind::relative.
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
  std::size_t first = 0;  // The element of the memory at which the expectation starts.
  ValueText written;
};

// A built-in or an operator with its operands, or else an input.
struct Expression {
  Location location;
  std::string name;  // Empty for a literal.
  std::vector<Expression> operands;
  ElementType type;
  // One element for each of the result's, or one for them all.
  std::shared_ptr<const Values> input;
};

// Memory that must hold the value of an expression, element by element.
struct ReferenceCheck {
  Location location;
  MemoryRef memory;
  std::size_t count = 0;
  Expression expression;               // Never just an input.
  std::string name;                    // For reports: "sin", or the expression as it is written.
  std::optional<Tolerance> tolerance;  // With none, the specification's.
  bool must_differ = false;
};

// Compares two memories of one size.
struct CrossCheck {
  enum class Measure { equality, rms, histogram };

  Location location;
  MemoryRef memory;
  MemoryRef other;
  ElementType type;
  Measure measure = Measure::equality;
  double tolerance = 0;
};

// Between two memories of one size.
struct Copy {
  Location location;
  MemoryRef from;
  MemoryRef to;
};

// Stands for a folder that is made when the commands run. No file's text can hold it.
inline constexpr std::string_view temporary_folder_mark{"\0", 1};

// A program on the host, which must succeed.
struct ToolCommand {
  Location location;
  std::vector<std::string> words;
  bool must_fail = false;
  bool is_piped = false;      // Its input is the output of the one before.
  bool joins_errors = false;  // To its output.
  std::string input_file;
  std::string output_file;
  std::string error_file;
};

struct ToolScript {
  std::vector<ToolCommand> commands;
  double seconds = 0;  // For all of them.
};

using Step = std::variant<Launch, Check, Inspection, BuildOnly, KernelCreation, ReferenceCheck,
                          CrossCheck, Copy, ToolScript>;

struct CheckedMemory {
  Location location;
  MemoryRef memory;
};

// What a Check or a ReferenceCheck looks at.
inline std::optional<CheckedMemory> checked_by(const Step& step) {
  if (const auto* check = std::get_if<Check>(&step)) return {{check->location, check->memory}};
  if (const auto* check = std::get_if<ReferenceCheck>(&step))
    return {{check->location, check->memory}};
  return std::nullopt;
}

}  // namespace shoat
