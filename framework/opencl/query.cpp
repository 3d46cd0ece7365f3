#include "opencl/query.h"

#include <fmt/core.h>

#include <limits>

#include "base/text.h"

namespace shoat::cl {

std::string Query::text() const {
  std::vector<char> text = list<char>();
  text.push_back('\0');
  return text.data();
}

bool Query::fails_with(cl_int code) const {
  std::size_t size = 0;
  const cl_int result = get_(0, nullptr, &size);
  if (result != CL_SUCCESS && result != code) throw CallError(name(), result);
  return result == code;
}

void Query::refuse(std::string_view given, std::string_view due) const {
  throw Error(fmt::format("{} gave {}, where OpenCL asks for {}", name(), given, due));
}

std::string Query::name() const { return fmt::format("{}({})", call_, key_.name); }

std::size_t Query::ask(std::size_t capacity, void* value) const {
  constexpr std::size_t unwritten = std::numeric_limits<std::size_t>::max();
  std::size_t size = unwritten;
  if (const cl_int code = get_(capacity, value, &size); code != CL_SUCCESS)
    throw CallError(name(), code);
  if (size == unwritten) throw Error(name() + " reported success, but gave no size");
  return size;
}

std::size_t Query::count(std::size_t capacity, void* items, std::size_t item_size) const {
  constexpr std::size_t largest_answer = std::size_t{1} << 30;
  const std::size_t size = ask(capacity, items);
  if (size % item_size != 0) refuse_size(size, fmt::format("a multiple of {}", item_size));
  if (size > (items == nullptr ? largest_answer : capacity))
    throw Error(fmt::format("{} gave {} bytes, too many to be true", name(), size));
  return size / item_size;
}

void Query::refuse_size(std::size_t size, std::string_view due) const {
  refuse(counted(size, "byte"), due);
}

}  // namespace shoat::cl
