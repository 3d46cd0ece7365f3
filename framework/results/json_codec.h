#pragma once

// Converts plain structs to JSON and back. Each lists its members once, in `json_fields`.

#include <concepts>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "base/diagnostic.h"
#include "base/text.h"
#include "results/json.h"

namespace shoat {

template <class Struct, class Member>
struct Field {
  const char* name;
  Member Struct::*member;
};

template <class Struct, class Member>
Field(const char*, Member Struct::*) -> Field<Struct, Member>;

// Specialise as a tuple of Fields.
template <class Struct>
inline constexpr auto json_fields = std::tuple{};

// Specialise as the function that undoes name_of().
template <class Enum>
inline constexpr auto json_enum_parser = nullptr;

// Reading gives an absent member its default, so leaving out empty ones loses nothing.
enum class EmptyMembers { keep, omit };

template <class T>
concept OptionalLike = requires(T value) {
  value.has_value();
};

template <class T>
concept ListLike = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
bool is_empty_member(const T& value) {
  if constexpr (OptionalLike<T>) {
    return !value.has_value();
  } else if constexpr (ListLike<T> || std::same_as<T, std::string>) {
    return value.empty();
  } else if constexpr (std::floating_point<T>) {
    return value == 0;
  } else {
    return false;
  }
}

template <class T>
Json to_json(const T& value, EmptyMembers empty = EmptyMembers::omit) {
  if constexpr (std::same_as<T, bool>) {
    return Json::boolean(value);
  } else if constexpr (std::integral<T>) {
    return Json::integer(static_cast<std::int64_t>(value));
  } else if constexpr (std::floating_point<T>) {
    return Json::real(value);
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return Json::text(value);
  } else if constexpr (std::is_enum_v<T>) {
    return Json::text(name_of(value));
  } else if constexpr (OptionalLike<T>) {
    return value ? to_json(*value, empty) : Json();
  } else if constexpr (ListLike<T>) {
    Json list = Json::array();
    for (const auto& item : value) list.push(to_json(item, empty));
    return list;
  } else {
    static_assert(std::tuple_size_v<decltype(json_fields<T>)> != 0, "specialise json_fields");
    Json object = Json::object();
    const auto write = [&](const char* name, const auto& member) {
      if (empty == EmptyMembers::keep || !is_empty_member(member))
        object.set(name, to_json(member, empty));
    };
    std::apply([&](auto... fields) { (write(fields.name, value.*fields.member), ...); },
               json_fields<T>);
    return object;
  }
}

// Leaves `value` as it is when `json`, a Json or a JsonView, is null.
template <class T, class AnyJson>
void read_json(const AnyJson& json, T& value) {
  if (json.is_null()) return;
  if constexpr (std::same_as<T, bool>) {
    value = json.as_boolean();
  } else if constexpr (std::integral<T>) {
    const std::int64_t number = json.as_integer();
    value = static_cast<T>(number);
    if (static_cast<std::int64_t>(value) != number)
      throw Error("the number " + std::to_string(number) + " is out of range");
  } else if constexpr (std::floating_point<T>) {
    value = json.as_real();
  } else if constexpr (std::same_as<T, std::string>) {
    value = json.as_text();
  } else if constexpr (std::is_enum_v<T>) {
    const auto parsed = json_enum_parser<T>(json.as_text());
    if (!parsed) throw Error("unknown value " + in_quotes(json.as_text()));
    value = *parsed;
  } else if constexpr (OptionalLike<T>) {
    read_json(json, value.emplace());
  } else if constexpr (ListLike<T>) {
    json.for_each_item([&](const AnyJson& item) { read_json(item, value.emplace_back()); });
  } else {
    std::apply([&](auto... fields) { (read_json(json[fields.name], value.*fields.member), ...); },
               json_fields<T>);
  }
}

template <class T, class AnyJson>
T from_json(const AnyJson& json) {
  T value{};
  read_json(json, value);
  return value;
}

}  // namespace shoat
