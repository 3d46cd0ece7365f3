#pragma once

#include <simdjson.h>

#include <cstdint>
#include <string_view>

#include "base/diagnostic.h"

namespace shoat {

template <class Value>
Value value_or_error(simdjson::simdjson_result<Value>&& result) {
  Value value;
  if (const auto error = std::move(result).get(value)) throw Error(simdjson::error_message(error));
  return value;
}

// A value in a document that simdjson has parsed, read as a Json is. Results files are too large
// for json-c, which takes ten times as long.
class JsonView {
 public:
  JsonView() = default;
  explicit JsonView(simdjson::dom::element value) : value_(value), is_null_(value.is_null()) {}

  bool is_null() const { return is_null_; }
  bool as_boolean() const { return as<bool>(); }
  std::int64_t as_integer() const { return as<std::int64_t>(); }
  double as_real() const { return as<double>(); }
  std::string_view as_text() const { return as<std::string_view>(); }

  // Null when this is null, or has no such member.
  JsonView operator[](std::string_view key) const {
    simdjson::dom::element member;
    if (is_null_ || as<simdjson::dom::object>()[key].get(member) != simdjson::SUCCESS) return {};
    return JsonView(member);
  }

  template <class Visit>
  void for_each_item(Visit visit) const {
    for (const simdjson::dom::element item : as<simdjson::dom::array>()) visit(JsonView(item));
  }

  template <class Visit>
  void for_each_member(Visit visit) const {
    for (const auto& [key, value] : as<simdjson::dom::object>()) visit(key, JsonView(value));
  }

 private:
  template <class Value>
  Value as() const {
    if (is_null_) throw Error("a value is missing");
    return value_or_error(value_.get<Value>());
  }

  simdjson::dom::element value_;
  bool is_null_ = true;
};

}  // namespace shoat
