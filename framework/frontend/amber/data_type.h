#pragma once

// Amber's types, and where their scalars lie in memory.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "frontend/amber/tokens.h"
#include "plan/image.h"

namespace shoat::amber {

enum class Layout { std430, std140 };

struct StructMember;

// A type as it is written. It has a size only once the layout is known.
struct TypeText {
  std::string name;
  Scalar scalar = Scalar::f32;
  std::uint32_t rows = 1;  // The components of a vector, or of a matrix's column.
  std::uint32_t columns = 1;
  std::optional<std::uint64_t> length;  // Of an array; 0 for `[]`.
  std::shared_ptr<const std::vector<StructMember>> members;
  std::optional<std::uint64_t> stride;  // Of a struct.
  std::size_t depth = 0;
  // As a pixel. Empty where OpenCL has no such name.
  std::string channel_order;
  std::string channel_type;
};

struct StructMember {
  std::string name;
  TypeText type;
  std::optional<std::uint64_t> offset;
  std::optional<std::uint64_t> array_stride;
  std::optional<std::uint64_t> matrix_stride;
};

using Structs = std::map<std::string, TypeText, std::less<>>;

// A scalar, vector or matrix, a format of Vulkan's, or a struct.
TypeText take_type(Tokens& tokens, const Structs& structs);

// One element of a buffer of `type`. Throws, at `location`, past the limits of a struct.
ElementType element_of(const TypeText& type, Layout layout, const Location& location);

}  // namespace shoat::amber
