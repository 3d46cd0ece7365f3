#include "frontend/amber/data_type.h"

#include <fmt/core.h>

#include <bit>

#include "base/allowance.h"
#include "base/pattern.h"
#include "base/text.h"
#include "frontend/amber/formats.h"
#include "plan/plan.h"

namespace shoat::amber {
namespace {

// In the order of Scalar.
const std::vector<std::string_view>& scalar_words() {
  static const std::vector<std::string_view> words{"int8",    "uint8",  "int16", "uint16",
                                                   "int32",   "uint32", "int64", "uint64",
                                                   "float16", "float",  "double"};
  return words;
}

std::optional<TypeText> parse_numeric(std::string_view word) {
  static const Pattern compound(R"(^(?:vec[234]|mat[234]x[234])<(\w+)>$)", Pattern::Syntax::perl);
  const std::optional<std::string> inner = compound.first_group_in(word);
  const auto found = std::ranges::find(scalar_words(), inner.value_or(std::string(word)));
  if (found == scalar_words().end()) return std::nullopt;
  TypeText type{.scalar = static_cast<Scalar>(found - scalar_words().begin())};
  if (inner) type.rows = static_cast<std::uint32_t>(word[word.find('<') - 1] - '0');
  if (word.starts_with("mat")) type.columns = static_cast<std::uint32_t>(word[3] - '0');
  if (is_float(type.scalar) || type.columns == 1) {
    name_channels(type);
    return type;
  }
  return std::nullopt;
}

// Adds the scalars of types to one flat struct.
class Placer {
 public:
  Placer(std::string name, Layout layout, const Location& location)
      : flat_(std::move(name), true), layout_(layout), location_(location) {}

  ElementType place_element(const TypeText& type) {
    const std::uint64_t size = place({.type = type}, "", 0);
    flat_.pad_to(size);
    return shoat::element_of(std::move(flat_));
  }

 private:
  std::uint64_t alignment_of(const TypeText& type) const {
    std::uint64_t alignment = size_of(type.scalar) * std::bit_ceil(type.rows);
    if (type.members) {
      alignment = 1;
      for (const StructMember& member : *type.members)
        alignment = std::max(alignment, alignment_of(member.type));
    }
    if (layout_ == Layout::std430 || !(type.members || type.length || type.columns > 1))
      return alignment;
    return std::max<std::uint64_t>(alignment, type.members ? 16 : 4 * size_of(type.scalar));
  }

  void place_field(std::string path, const ElementType& type, std::uint64_t offset) {
    constexpr std::size_t bytes_of_a_field = 256;
    count_expansion(location_, bytes_of_a_field + 2 * path.size());
    flat_.place_field(std::move(path), type, offset);
  }

  // Each returns the bytes that it takes.
  std::uint64_t place(const StructMember& member, const std::string& path, std::uint64_t offset) {
    const TypeText& type = member.type;
    if (type.length.value_or(0) == 0) return place_one(member, path, offset);
    std::uint64_t stride = 0;
    for (std::uint64_t i = 0; i < *type.length; ++i) {
      const std::uint64_t size =
          place_one(member, fmt::format("{}[{}]", path, i), offset + i * stride);
      stride = member.array_stride.value_or(rounded_up(size, alignment_of(type)));
    }
    return *type.length * stride;
  }

  std::uint64_t place_one(const StructMember& member, const std::string& path,
                          std::uint64_t offset) {
    const TypeText& type = member.type;
    if (type.members) return place_members(type, path.empty() ? "" : path + ".", offset);
    const ElementType column{type.scalar, type.rows, type.rows};
    if (type.columns == 1) {
      place_field(path, column, offset);
      return column.size();
    }
    const std::uint64_t stride = member.matrix_stride.value_or(alignment_of(type));
    for (std::uint32_t i = 0; i < type.columns; ++i)
      place_field(fmt::format("{}{}column{}", path, path.empty() ? "" : ".", i), column,
                  offset + i * stride);
    return type.columns * stride;
  }

  std::uint64_t place_members(const TypeText& type, const std::string& prefix,
                              std::uint64_t start) {
    std::uint64_t end = 0;
    for (const StructMember& member : *type.members) {
      const std::uint64_t offset =
          member.offset.value_or(rounded_up(end, alignment_of(member.type)));
      end = offset + place(member, prefix + member.name, start + offset);
    }
    return type.stride.value_or(rounded_up(end, alignment_of(type)));
  }

  StructType flat_;
  Layout layout_;
  const Location& location_;
};

}  // namespace

TypeText take_type(Tokens& tokens, const Structs& structs) {
  const std::string_view word = tokens.peek();
  const std::string_view stem = word.substr(0, word.find('['));
  const auto declared = structs.find(stem);
  std::optional<TypeText> type = declared != structs.end() ? declared->second : parse_numeric(stem);
  if (!type) type = parse_format(tokens, stem);
  if (!type) {
    const std::size_t open = stem.find('<');
    tokens.fail_expecting("a type", open == stem.npos ? hint_from_choices(stem, scalar_words())
                                                      : "such as vec4<uint32> or mat2x3<float>");
  }
  if (const std::string_view suffix = word.substr(stem.size()); !suffix.empty()) {
    type->length =
        suffix == "[]" ? 0 : parse_number<std::uint32_t>(suffix.substr(1, suffix.size() - 2));
    if (!type->length || !suffix.ends_with(']'))
      tokens.fail_expecting("a type", "an array is TYPE[] or TYPE[N]");
  }
  type->name = tokens.take();
  return *type;
}

ElementType element_of(const TypeText& type, Layout layout, const Location& location) {
  if (type.members || type.columns > 1 || type.length.value_or(0) != 0)
    return at_location(location,
                       [&] { return Placer(type.name, layout, location).place_element(type); });
  return {type.scalar, type.rows,
          layout == Layout::std140 && type.length ? 4 : std::bit_ceil(type.rows)};
}

}  // namespace shoat::amber
