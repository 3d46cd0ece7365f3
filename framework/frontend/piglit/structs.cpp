#include "frontend/piglit/structs.h"

#include "base/text.h"

namespace shoat::piglit {
namespace {

std::string take_identifier(Words& words, std::string_view what) {
  const auto is_letter = [](char c) {
    return is_digit(c) || c == '_' || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') ||
           static_cast<unsigned char>(c) >= 0x80;
  };
  const std::string_view word = words.peek();
  if (word.empty() || is_digit(word[0]) || !std::ranges::all_of(word, is_letter)) {
    words.fail_expecting(
        what, word.starts_with('*')
                  ? "a pointer's size depends on the device; declare an integer of that size"
                  : "");
  }
  return std::string(words.take());
}

// `TYPE a, b[2][3];`
void take_fields(Words& words, const Structs& structs, StructType& owner) {
  words.accept("struct");
  const ElementType type = take_type(words, structs);
  do {
    const Location start = words.location();
    // Commas are spaces, so a type here would otherwise be taken for a field.
    if (parse_element_type(words.peek())) words.fail_expecting("the name of a field, or ';'");
    std::string name = take_identifier(words, "the name of a field");
    std::vector<std::uint64_t> extents;
    for (; words.accept("["); words.require("]"))
      extents.push_back(words.take_count("the number of elements"));
    at_location(start, [&] { owner.add_field(std::move(name), type, std::move(extents)); });
  } while (!words.accept(";") && !words.done());
}

}  // namespace

std::string take_new_name(Words& words, const Structs& structs, std::string_view what) {
  const std::string_view word = words.peek();
  if (parse_element_type(word) || structs.contains(word))
    words.fail_expecting(what, "that is the name of a type");
  for (const char* keyword : {"buffer", "image", "sampler", "local", "NULL", "packed", "struct"}) {
    if (equal_ignoring_case(word, keyword)) words.fail_expecting(what, "that is a keyword");
  }
  return take_identifier(words, what);
}

void take_struct(Words& words, Structs& structs) {
  const std::string name = take_new_name(words, structs, "a name for the struct");
  StructType type(name, words.accept("packed"));
  do {
    take_fields(words, structs, type);
    // The one after the closing brace, as in C.
    words.accept(";");
  } while (!words.done());
  structs.emplace(name, element_of(std::move(type)));
}

}  // namespace shoat::piglit
