#include "repro/c_file.h"

#include <fmt/format.h>

#include "base/diagnostic.h"
#include "base/text.h"
#include "repro/c_text.h"

namespace shoat::repro {
namespace {

std::string c_type(Scalar scalar) { return fmt::format("cl_{}", name_of(scalar)); }

// A constant of the helpers' `enum scalar`.
std::string enumerator(Scalar scalar) {
  const char integer = is_signed_integer(scalar) ? 'I' : 'U';
  return fmt::format("{}{}", is_float(scalar) ? 'F' : integer, 8 * size_of(scalar));
}

// A vector's padding is listed too.
std::vector<std::string> literals_of(const ElementType& type, std::span<const std::byte> bytes) {
  std::vector<std::string> items;
  with_layout(type, [&](const auto& layout) {
    for (std::size_t element = 0; element < bytes.size() / type.size(); ++element) {
      std::vector<std::string> members;
      for (std::size_t lane = 0; lane < (type.structure ? type.lanes : type.slots); ++lane) {
        (type.structure ? members : items)
            .push_back(c_literal(layout.scalar_of(lane), layout.get(bytes.data(), element, lane)));
      }
      if (type.structure) items.push_back(fmt::format("{{{}}}", fmt::join(members, ", ")));
    }
  });
  return items;
}

}  // namespace

std::span<const std::byte> shortest_period(std::span<const std::byte> bytes, std::size_t element) {
  for (std::size_t period = element; period <= bytes.size() / 2;) {
    const std::span<const std::byte> shifted = bytes.subspan(period);
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(shifted, bytes).in1 - shifted.begin());
    if (same == shifted.size()) return bytes.first(period);
    // No period up to the length that did repeat can do better.
    period = std::max(period, same / element * element) + element;
  }
  return bytes;
}

std::string CFile::text(std::string_view name, std::string_view contents,
                        std::string_view comment) {
  const std::string literal = c_lines(contents);
  std::string& known = known_[literal];
  if (!known.empty()) return known;
  known = unused_name(name);
  if (!comment.empty()) texts_ += c_comment(comment);
  texts_ += fmt::format("static const char {}[] ={};\n\n", known, literal);
  return known;
}

void CFile::note(std::string_view comment) {
  while (!comment.empty()) texts_ += c_comment(take_line(comment));
  texts_ += '\n';
}

std::string CFile::array(std::string_view name, const ElementType& type,
                         std::span<const std::byte> bytes) {
  count_scalars(bytes.size() / type.size() * type.lanes);
  if (type.structure)
    return table(struct_for(*type.structure), name, c_list(literals_of(type, bytes), 1));
  return table(c_type(type.scalar), name,
               c_list(literals_of(type, bytes), type.slots == 1 ? 16 : type.slots));
}

std::string CFile::description(const ElementType& type) {
  std::string fields = "NULL";
  if (const auto& structure = type.structure) {
    std::vector<std::string> rows;
    for (const StructType::Lane& lane : structure->lanes()) {
      rows.push_back(fmt::format("{{{}, {}, {}}}", c_string(structure->path_of(rows.size())),
                                 enumerator(lane.scalar), lane.offset));
    }
    fields = table("struct field", "fields " + structure->name(), c_list(rows, 1));
  }
  const std::string initialiser =
      fmt::format("{{{}, {}, {}, {}}}", type.size(), type.lanes, enumerator(type.scalar), fields);
  std::string& known = known_["type" + initialiser];
  if (known.empty()) known = variable("const struct type", "type " + name_of(type), initialiser);
  return known;
}

std::string CFile::table(std::string_view type, std::string_view name,
                         const std::string& initialiser) {
  std::string& known = known_[std::string(type) + "[]" + initialiser];
  if (!known.empty()) return known;
  known = unused_name(name);
  data_ += fmt::format("static const {} {}[] = {};\n", type, known, initialiser);
  return known;
}

std::string CFile::variable(std::string_view type, std::string_view name,
                            const std::string& initialiser) {
  std::string made = unused_name(name);
  data_ +=
      fmt::format("static {} {}{}{};\n", type, made, initialiser.empty() ? "" : " = ", initialiser);
  return made;
}

std::string CFile::function(std::string_view name, std::string_view body) {
  std::string made = unused_name(name);
  data_ += fmt::format("\nstatic void {}(void) {{\n{}}}\n\n", made, indented(body));
  return made;
}

void CFile::count_scalars(std::size_t more) {
  if ((scalars_ += more) <= most_listed_scalars) return;
  throw Error(fmt::format("a reproducer lists at most {} values, and this one needs more",
                          most_listed_scalars),
              "make the test's buffers or --sweep-scale smaller");
}

std::string CFile::unused_name(std::string_view name) {
  const std::string word = c_word(name);
  std::string made = word;
  for (int number = 2; !names_.insert(made).second; ++number)
    made = fmt::format("{}_{}", word, number);
  return made;
}

// Flat and packed, so that the host's rules of alignment have no say. Padding has no name, and so
// needs no initialiser.
std::string CFile::struct_for(const StructType& type) {
  std::string members;
  std::size_t end = 0;
  const auto pad_to = [&](std::size_t offset) {
    for (std::size_t bytes = 0; end < offset; end += bytes) {
      bytes = std::min<std::size_t>(offset - end, 8);
      members += fmt::format("  unsigned long long : {};\n", 8 * bytes);
    }
  };
  for (std::size_t i = 0; i < type.lanes().size(); ++i) {
    const auto [scalar, offset] = type.lanes()[i];
    pad_to(offset);
    members += fmt::format("  {} m{}_{};\n", c_type(scalar), i, c_word(type.path_of(i)));
    end += size_of(scalar);
  }
  pad_to(type.size());
  std::string& known = known_[members];
  if (!known.empty()) return known;
  known = unused_name("layout " + type.name());
  data_ += fmt::format("typedef struct __attribute__((packed)) {{\n{}}} {};\n", members, known);
  return known;
}

}  // namespace shoat::repro
