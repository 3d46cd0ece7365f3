#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

struct json_object;

namespace shoat {

// A shared reference to a json-c value. The default is null. Reading a value as a type that it
// does not have throws an Error.
class Json {
 public:
  Json() = default;
  Json(const Json& other);
  Json(Json&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}
  Json& operator=(Json other) noexcept {
    std::swap(value_, other.value_);
    return *this;
  }
  ~Json();

  static Json object();
  static Json array();
  static Json boolean(bool value);
  static Json integer(std::int64_t value);
  static Json real(double value);
  static Json text(std::string_view value);
  static Json parse(std::string_view text);

  Json& set(const std::string& key, Json value);
  void push(Json item);

  bool is_null() const { return value_ == nullptr; }
  bool as_boolean() const;
  std::int64_t as_integer() const;
  double as_real() const;
  std::string_view as_text() const;

  // Null when the object has no such member.
  Json operator[](const char* key) const;
  void for_each_item(const std::function<void(const Json&)>& visit) const;
  void for_each_member(const std::function<void(std::string_view, const Json&)>& visit) const;

  // Bytes that are not UTF-8 become U+FFFD.
  std::string on_one_line() const;
  std::string indented() const;

  // Keeps such bytes, which a path may have. Only parse() is sure to read it.
  std::string on_one_raw_line() const;

 private:
  explicit Json(json_object* owned) : value_(owned) {}

  json_object* value_ = nullptr;
};

}  // namespace shoat
