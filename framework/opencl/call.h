#pragma once

// What every call of the OpenCL API needs: error checking, ownership and queries.

#include <CL/cl.h>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/diagnostic.h"

namespace shoat::cl {

class CallError : public Error {
 public:
  CallError(std::string_view call, cl_int code);
  cl_int code() const { return code_; }

 private:
  cl_int code_;
};

inline void check(std::string_view call, cl_int code) {
  if (code != CL_SUCCESS) throw CallError(call, code);
}

template <auto release>
struct Releaser {
  void operator()(auto* object) const { release(object); }
};

template <class Object, auto release>
using Handle = std::unique_ptr<std::remove_pointer_t<Object>, Releaser<release>>;

// Calls a clCreate function, whose last parameter receives the error code.
template <class Create, class... Arguments>
auto create(std::string_view call, Create function, Arguments... arguments) {
  cl_int code = CL_SUCCESS;
  auto* object = function(arguments..., &code);
  check(call, code);
  if (object == nullptr) throw Error(std::string(call) + " reported success, but returned null");
  return object;
}

// Each of these calls a clGetInfo function, whose last three parameters receive the value.

template <class Value, class Get, class... Arguments>
Value query(std::string_view call, Get get, Arguments... arguments) {
  Value value{};
  check(call, get(arguments..., sizeof value, &value, nullptr));
  return value;
}

template <class Item, class Get, class... Arguments>
std::vector<Item> query_list(std::string_view call, Get get, Arguments... arguments) {
  std::size_t size = 0;
  check(call, get(arguments..., 0, nullptr, &size));
  std::vector<Item> items(size / sizeof(Item));
  if (!items.empty()) {
    check(call, get(arguments..., items.size() * sizeof(Item), items.data(), nullptr));
  }
  return items;
}

template <class Get, class... Arguments>
std::string query_text(std::string_view call, Get get, Arguments... arguments) {
  std::vector<char> text = query_list<char>(call, get, arguments...);
  text.push_back('\0');
  return text.data();
}

}  // namespace shoat::cl
