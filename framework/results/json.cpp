#include "results/json.h"

#include <fmt/core.h>
#include <json-c/json.h>

#include <climits>
#include <memory>
#include <utility>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {
namespace {

json_object* of_type(json_object* value, json_type type) {
  if (json_object_get_type(value) == type) return value;
  throw Error(fmt::format("expected a JSON {}, found {}", json_type_to_name(type),
                          json_type_to_name(json_object_get_type(value))));
}

std::string serialise(json_object* value, int flags) {
  std::size_t size = 0;
  const char* text =
      json_object_to_json_string_length(value, flags | JSON_C_TO_STRING_NOSLASHESCAPE, &size);
  if (text == nullptr) throw std::bad_alloc();
  return {text, size};
}

}  // namespace

Json::Json(const Json& other) : value_(json_object_get(other.value_)) {}
Json::~Json() { json_object_put(value_); }

Json Json::object() { return Json(json_object_new_object()); }
Json Json::array() { return Json(json_object_new_array()); }
Json Json::boolean(bool value) { return Json(json_object_new_boolean(value)); }
Json Json::integer(std::int64_t value) { return Json(json_object_new_int64(value)); }

Json Json::real(double value) {
  // json-c would print 17 digits where fewer read back the same.
  return Json(json_object_new_double_s(value, fmt::format("{}", value).c_str()));
}

Json Json::text(std::string_view value) {
  return Json(json_object_new_string_len(value.empty() ? "" : value.data(),
                                         static_cast<int>(value.size())));
}

Json Json::parse(std::string_view text) {
  if (text.size() > INT_MAX) throw Error("a JSON value is over the limit of 2 GiB");
  const std::unique_ptr<json_tokener, decltype(&json_tokener_free)> tokener(json_tokener_new(),
                                                                            json_tokener_free);
  Json value(json_tokener_parse_ex(tokener.get(), text.data(), static_cast<int>(text.size())));
  const json_tokener_error error = json_tokener_get_error(tokener.get());
  const std::size_t end = json_tokener_get_parse_end(tokener.get());
  if (error == json_tokener_continue) throw Error("the JSON is cut short");
  if (error != json_tokener_success || !trim(text.substr(end)).empty()) {
    throw Error(fmt::format("expected JSON, found {}", in_quotes(text.substr(end, 20))));
  }
  return value;
}

Json& Json::set(const std::string& key, Json value) {
  json_object_object_add(value_, key.c_str(), std::exchange(value.value_, nullptr));
  return *this;
}

void Json::push(Json item) { json_object_array_add(value_, std::exchange(item.value_, nullptr)); }

bool Json::as_boolean() const {
  return json_object_get_boolean(of_type(value_, json_type_boolean)) != 0;
}

std::int64_t Json::as_integer() const {
  return json_object_get_int64(of_type(value_, json_type_int));
}

double Json::as_real() const {
  const bool whole = json_object_get_type(value_) == json_type_int;
  return json_object_get_double(whole ? value_ : of_type(value_, json_type_double));
}

std::string_view Json::as_text() const {
  return {json_object_get_string(of_type(value_, json_type_string)),
          static_cast<std::size_t>(json_object_get_string_len(value_))};
}

Json Json::operator[](const char* key) const {
  return Json(json_object_get(json_object_object_get(of_type(value_, json_type_object), key)));
}

void Json::for_each_item(const std::function<void(const Json&)>& visit) const {
  const std::size_t count = json_object_array_length(of_type(value_, json_type_array));
  for (std::size_t i = 0; i < count; ++i)
    visit(Json(json_object_get(json_object_array_get_idx(value_, i))));
}

void Json::for_each_member(const std::function<void(std::string_view, const Json&)>& visit) const {
  const json_object_iterator end = json_object_iter_end(of_type(value_, json_type_object));
  for (auto at = json_object_iter_begin(value_); !json_object_iter_equal(&at, &end);
       json_object_iter_next(&at)) {
    visit(json_object_iter_peek_name(&at), Json(json_object_get(json_object_iter_peek_value(&at))));
  }
}

std::string Json::on_one_raw_line() const { return serialise(value_, JSON_C_TO_STRING_PLAIN); }

std::string Json::on_one_line() const { return valid_utf8(on_one_raw_line()); }

std::string Json::indented() const {
  return valid_utf8(serialise(value_, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED));
}

}  // namespace shoat
