#pragma once

#include <functional>
#include <string>
#include <vector>

#include "opencl/call.h"

namespace shoat::cl {

// What a clGetInfo function is asked for.
struct Key {
  cl_uint code;
  const char* name;
};

#define SHOAT_KEY(name) (::shoat::cl::Key{name, #name})

// One question to a clGetInfo function. An answer of the wrong size is an Error: zeros that the
// driver never wrote would read as CL_COMPLETE, CL_BUILD_SUCCESS, or a reason to skip.
class Query {
 public:
  // `objects` are the arguments that come before the key.
  template <class Get, class... Objects>
  Query(const char* call, Get get, Key key, Objects... objects)
      : call_(call), key_(key), get_([=](std::size_t size, void* value, std::size_t* size_out) {
          return get(objects..., key.code, size, value, size_out);
        }) {}

  template <class Value>
  Value value() const {
    Value answer{};
    const std::size_t size = ask(sizeof answer, &answer);
    if (size != sizeof answer) refuse_size(size, std::to_string(sizeof answer));
    return answer;
  }

  template <class Item>
  std::vector<Item> list() const {
    std::vector<Item> items(count(0, nullptr, sizeof(Item)));
    if (!items.empty())
      items.resize(count(items.size() * sizeof(Item), items.data(), sizeof(Item)));
    return items;
  }

  // Up to the first NUL, if it has one.
  std::string text() const;

  // Throws for any other error.
  bool fails_with(cl_int code) const;

  // Throws "NAME gave `given`, where OpenCL asks for `due`".
  [[noreturn]] void refuse(std::string_view given, std::string_view due) const;

 private:
  std::string name() const;
  // Returns the size of the answer.
  std::size_t ask(std::size_t capacity, void* value) const;
  std::size_t count(std::size_t capacity, void* items, std::size_t item_size) const;
  [[noreturn]] void refuse_size(std::size_t size, std::string_view due) const;

  const char* call_;
  Key key_;
  std::function<cl_int(std::size_t, void*, std::size_t*)> get_;
};

}  // namespace shoat::cl
