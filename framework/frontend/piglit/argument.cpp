#include "frontend/piglit/argument.h"

#include <fmt/core.h>

#include <limits>

#include "base/text.h"
#include "frontend/piglit/properties.h"
#include "frontend/piglit/structs.h"

namespace shoat::piglit {
namespace {

using ArgumentValue = decltype(ArgumentLine::value);

std::optional<MemoryRef> find_declared(std::string_view name, const Scope& scope) {
  const auto found = scope.declarations.by_name.find(name);
  if (found == scope.declarations.by_name.end()) return std::nullopt;
  return found->second;
}

std::vector<std::string_view> declared_names(const Scope& scope) {
  std::vector<std::string_view> names(scope.declarations.in_order.size());
  std::ranges::transform(scope.declarations.in_order, names.begin(), &Declaration::name);
  return names;
}

Sampler take_sampler(Words& words) {
  Sampler sampler;
  take_properties(
      words, {
                 {"normalized_coords", [&] { sampler.normalized_coords = words.take_bool(); }},
                 {"addressing_mode",
                  [&] {
                    sampler.addressing =
                        words.take_choice(addressing_modes(), "an addressing mode");
                  }},
                 {"filter_mode",
                  [&] { sampler.filter = words.take_choice(filter_modes(), "a filter mode"); }},
             });
  return sampler;
}

ArgumentValue take_buffer(Words& words, MemoryUse use, const Structs& structs) {
  MemoryText memory = take_array(words, structs);
  if (equal_ignoring_case(words.peek(), "NULL") && use.direction == Direction::out)
    words.fail_expecting("the values that the kernel must write", "only an arg_in can be NULL");
  if (words.accept("NULL")) return NullValue{};
  take_contents(words, use, memory);
  return memory;
}

LocalMemory take_local(Words& words, const Structs& structs) {
  const MemoryText memory = take_array(words, structs);
  if (memory.open_count.file)
    throw Error(memory.open_count.place(), "expected the number of elements of local memory");
  return {memory.size()};
}

ArgumentValue take_by_value(Words& words, const Scope& scope) {
  if (!find_type(words.peek(), scope.structs)) {
    std::vector<std::string_view> choices = declared_names(scope);
    choices.insert(choices.end(), {"buffer", "image", "sampler", "local", "NULL"});
    refuse_type(words, scope.structs, std::move(choices));
  }
  const ElementType type = take_type(words, scope.structs);
  if (words.peek() == "[")
    words.fail_expecting("a value", "write 'buffer' or 'local' before the type");
  if (words.accept("NULL")) return NullValue{type.size()};
  return take_value(words, type);
}

ArgumentValue take_argument_value(Words& words, MemoryUse use, const Scope& scope) {
  if (words.accept("buffer")) return take_buffer(words, use, scope.structs);
  if (words.accept("image")) return take_image(words, use);
  const std::optional<MemoryRef> declared = find_declared(words.peek(), scope);
  if (use.direction == Direction::out) {
    words.fail_expecting("'buffer' or 'image'",
                         declared ? "pass it with arg_in, and compare it with 'check:'"
                                  : "a kernel returns results only through memory");
  }
  if (words.accept("sampler")) return take_sampler(words);
  if (words.accept("local")) return take_local(words, scope.structs);
  if (words.accept("NULL")) return NullPointer{};
  if (!declared) return take_by_value(words, scope);
  words.take();
  return *declared;
}

}  // namespace

std::uint32_t take_argument_index(Words& words) {
  const std::string_view word = words.peek();
  const std::uint64_t index = words.take_count("the argument's index");
  if (index > std::numeric_limits<std::uint32_t>::max())
    words.line().fail(word, "no kernel has this many arguments");
  return static_cast<std::uint32_t>(index);
}

ArgumentLine take_argument(Words& words, Direction direction, const Scope& scope) {
  ArgumentLine line{words.location(), take_argument_index(words)};
  // Two random inputs differ, and neither depends on the other tests of the file.
  line.value = take_argument_value(words, {direction, line.index}, scope);
  return line;
}

void take_declaration(Words& words, bool is_image, const Structs& structs,
                      Declarations& declarations) {
  const MemoryRef memory{declarations.in_order.size()};
  if (const auto same = find_declared(words.peek(), {structs, declarations})) {
    words.line().fail(words.peek(),
                      fmt::format("{} is already declared, on line {}", in_quotes(words.peek()),
                                  declarations.in_order[same->index].location.line()));
  }
  Declaration declaration{words.location(), take_new_name(words, structs, "a name for the memory")};
  // Above every argument's index.
  const MemoryUse use{.seed = (std::uint64_t{1} << 32) + memory.index, .may_be_empty = true};
  declaration.memory = is_image ? take_image(words, use) : take_array(words, structs);
  if (!is_image) take_contents(words, use, declaration.memory);
  declarations.by_name.emplace(declaration.name, memory);
  declarations.in_order.push_back(std::move(declaration));
}

CheckLine take_check(Words& words, const Scope& scope) {
  const Location location = words.location();
  const std::optional<MemoryRef> declared = find_declared(words.peek(), scope);
  if (!declared) {
    words.fail_expecting("the name of a buffer or an image",
                         scope.declarations.in_order.empty()
                             ? "declare it above, with 'buffer:' or 'image:' in the [test]"
                             : hint_from_choices(words.peek(), declared_names(scope)));
  }
  words.take();
  const MemoryText& shape = scope.declarations.in_order[declared->index].memory;
  MemoryText expected{.type = shape.type, .count = shape.count, .open_count = shape.open_count};
  take_contents(words, {Direction::out}, expected);
  return {location, *declared, std::move(expected)};
}

Values take_value(Words& words, const ElementType& type) {
  const Location start = words.location();
  ScalarList list(type.scalar);
  take_scalars(words, type, Direction::in, {}, list);
  require_length(list, start, type, 1, {});
  return {type, 1, std::move(list)};
}

}  // namespace shoat::piglit
