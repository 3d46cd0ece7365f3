#pragma once

// What every call of the OpenCL API needs: error checking and ownership.

#include <CL/cl.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/diagnostic.h"

namespace shoat::cl {

class CallError : public Error {
 public:
  CallError(std::string_view call, cl_int code);
  const std::string& call() const { return call_; }
  cl_int code() const { return code_; }

 private:
  std::string call_;
  cl_int code_;
};

inline void check(std::string_view call, cl_int code) {
  if (code != CL_SUCCESS) throw CallError(call, code);
}

// For what `call` has made, once it has reported success.
void require_object(std::string_view call, const void* object);

// Calls a clCreate function, whose last parameter receives the error code.
template <class Create, class... Arguments>
auto create(std::string_view call, Create function, Arguments... arguments) {
  cl_int code = CL_SUCCESS;
  auto* object = function(arguments..., &code);
  check(call, code);
  require_object(call, object);
  return object;
}

// Asks the driver for more about `failure`. If that fails too, the Error names both, and is no
// CallError that a test could expect.
template <class Ask>
auto ask_after(const Error& failure, Ask ask) {
  try {
    return ask();
  } catch (const Error& second) {
    throw Error(std::string(failure.what()) + ", and then " + second.what());
  }
}

// A destructor cannot throw, so a release that fails is kept for take_failed_release().
struct Releaser {
  void operator()(cl_context context) const;
  void operator()(cl_command_queue queue) const;
  void operator()(cl_program program) const;
  void operator()(cl_kernel kernel) const;
  void operator()(cl_mem memory) const;
  void operator()(cl_sampler sampler) const;
  void operator()(cl_event event) const;
};

template <class Object>
using Handle = std::unique_ptr<std::remove_pointer_t<Object>, Releaser>;

// The first on this thread since the last time that it was asked.
std::optional<Diagnostic> take_failed_release();

}  // namespace shoat::cl
