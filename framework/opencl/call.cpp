#include "opencl/call.h"

#include <fmt/core.h>

#include <utility>

#include "plan/error_codes.h"

namespace shoat::cl {
namespace {

struct Release {
  const char* call = nullptr;
  cl_int code = CL_SUCCESS;
};

thread_local Release failed_release;

void note(Release release) {
  if (failed_release.code == CL_SUCCESS) failed_release = release;
}

}  // namespace

CallError::CallError(std::string_view call, cl_int code)
    : Error(fmt::format("{} failed with {}", call, error_name(code))), call_(call), code_(code) {}

void require_object(std::string_view call, const void* object) {
  if (object == nullptr) throw Error(fmt::format("{} reported success, but returned null", call));
}

void Releaser::operator()(cl_context context) const {
  note({"clReleaseContext", clReleaseContext(context)});
}

void Releaser::operator()(cl_command_queue queue) const {
  note({"clReleaseCommandQueue", clReleaseCommandQueue(queue)});
}

void Releaser::operator()(cl_program program) const {
  note({"clReleaseProgram", clReleaseProgram(program)});
}

void Releaser::operator()(cl_kernel kernel) const {
  note({"clReleaseKernel", clReleaseKernel(kernel)});
}

void Releaser::operator()(cl_mem memory) const {
  note({"clReleaseMemObject", clReleaseMemObject(memory)});
}

void Releaser::operator()(cl_sampler sampler) const {
  note({"clReleaseSampler", clReleaseSampler(sampler)});
}

void Releaser::operator()(cl_event event) const { note({"clReleaseEvent", clReleaseEvent(event)}); }

std::optional<Diagnostic> take_failed_release() {
  const Release release = std::exchange(failed_release, {});
  if (release.code == CL_SUCCESS) return std::nullopt;
  return CallError(release.call, release.code).diagnostic();
}

}  // namespace shoat::cl
