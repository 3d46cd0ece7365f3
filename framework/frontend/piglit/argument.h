#pragma once

// The lines that declare, pass and check a test's memory and values.

#include <variant>

#include "frontend/piglit/memory_text.h"

namespace shoat::piglit {

// A `buffer` or an `image` key. The Nth of a test is its Nth Memory.
struct Declaration {
  Location location;
  std::string name;
  MemoryText memory;
};

struct Declarations {
  std::vector<Declaration> in_order;
  std::map<std::string, MemoryRef, std::less<>> by_name;
};

// What the names in a test's lines can mean.
struct Scope {
  const Structs& structs;
  const Declarations& declarations;
};

struct ArgumentLine {
  Location location;
  std::uint32_t index = 0;
  std::variant<NullValue, NullPointer, LocalMemory, Values, MemoryRef, Sampler, MemoryText> value;
};

struct CheckLine {
  Location location;
  MemoryRef memory;
  MemoryText expected;
};

std::uint32_t take_argument_index(Words& words);

// An output is always a MemoryText, with values or a reference.
ArgumentLine take_argument(Words& words, Direction direction, const Scope& scope);

void take_declaration(Words& words, bool is_image, const Structs& structs,
                      Declarations& declarations);
CheckLine take_check(Words& words, const Scope& scope);

// `TYPE values`, for one element.
Values take_value(Words& words, const ElementType& type);

}  // namespace shoat::piglit
