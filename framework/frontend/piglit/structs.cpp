#include "frontend/piglit/structs.h"

#include <fmt/core.h>

#include "base/allowance.h"
#include "base/text.h"

namespace shoat::piglit {
namespace {

std::string take_identifier(Words& words, std::string_view what) {
  const std::string_view word = words.peek();
  if (!is_identifier(word)) {
    words.fail_expecting(
        what, word.starts_with('*')
                  ? "a pointer's size depends on the device; declare an integer of that size"
                  : "");
  }
  return std::string(words.take());
}

void refuse_late_packed(const Words& words) {
  if (!equal_ignoring_case(words.peek(), "packed") && !words.peek().starts_with("__attribute__"))
    return;
  words.fail_expecting("a field", "write 'packed' after the struct's name");
}

// `TYPE a, b[2][3];`
void take_fields(Words& words, const Structs& structs, StructType& owner) {
  refuse_late_packed(words);
  words.accept("struct");
  const ElementType type = take_type(words, structs);
  for (bool is_first = true; is_first || (!words.accept(";") && !words.done()); is_first = false) {
    const Location start = words.location();
    // Commas and braces are spaces, so each of these would otherwise be taken for a field.
    if (parse_element_type(words.peek()) || (!is_first && structs.contains(words.peek())))
      words.fail_expecting(is_first ? "the name of a field" : "';' before the next type");
    if (!is_first) refuse_late_packed(words);
    std::string name = take_identifier(words, "the name of a field");
    std::vector<std::uint64_t> extents;
    for (; words.accept("["); words.require("]"))
      extents.push_back(words.take_count("the number of elements"));
    at_location(start, [&] { owner.add_field(std::move(name), type, std::move(extents)); });
  }
}

}  // namespace

std::string take_new_name(Words& words, const Structs& structs, std::string_view what) {
  const std::string_view word = words.peek();
  if (find_type(word, structs)) words.fail_expecting(what, "that is the name of a type");
  for (const char* keyword : {"buffer", "image", "sampler", "local", "NULL", "packed", "struct"}) {
    if (equal_ignoring_case(word, keyword)) words.fail_expecting(what, "that is a keyword");
  }
  return take_identifier(words, what);
}

void take_struct(Words& words, Structs& structs) {
  constexpr std::size_t most_structs = 1024;
  if (structs.size() == most_structs) {
    words.line().fail(words.peek(),
                      fmt::format("this is over the limit of {} structs in a file", most_structs));
  }
  const Location start = words.location();
  const std::string name = take_new_name(words, structs, "a name for the struct");
  StructType type(name, words.accept("packed"));
  do {
    take_fields(words, structs, type);
    // The one after the closing brace, as in C.
    words.accept(";");
  } while (!words.done());
  count_expansion(start, type.lanes().size() * sizeof(StructType::Lane));
  structs.emplace(name, element_of(std::move(type)));
}

}  // namespace shoat::piglit
