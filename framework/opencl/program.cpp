#include "opencl/program.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat::cl {

Program Program::from_source(const Context& context, std::string_view source) {
  // A length of 0 would have the driver read on to the next NUL.
  const char* text = source.empty() ? "" : source.data();
  const std::size_t size = source.size();
  return {context, create("clCreateProgramWithSource", clCreateProgramWithSource, context.get(), 1U,
                          &text, &size)};
}

Program Program::from_binary(const Context& context, std::string_view binary) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
  const std::size_t size = binary.size();
  cl_int status = CL_SUCCESS;
  Program program(context, create("clCreateProgramWithBinary", clCreateProgramWithBinary,
                                  context.get(), 1U, &context.device().id, &size, &bytes, &status));
  check("clCreateProgramWithBinary", status);
  return program;
}

Program Program::from_il(const Context& context, std::string_view il) {
  return {context, create("clCreateProgramWithIL", clCreateProgramWithIL, context.get(), il.data(),
                          il.size())};
}

void Program::specialize(std::uint32_t id, std::span<const std::byte> value) {
  check("clSetProgramSpecializationConstant",
        clSetProgramSpecializationConstant(get(), id, value.size(), value.data()));
}

void Program::build(const std::string& options) {
  check("clBuildProgram",
        clBuildProgram(get(), 1, &context_->device().id, options.c_str(), nullptr, nullptr));
  require_success("clBuildProgram");
}

void Program::compile(const std::string& options, std::span<const NamedProgram> headers) {
  std::vector<cl_program> programs;
  std::vector<const char*> names;
  for (const NamedProgram& header : headers) {
    programs.push_back(header.program.get());
    names.push_back(header.name.c_str());
  }
  check("clCompileProgram",
        clCompileProgram(get(), 1, &context_->device().id, options.c_str(),
                         static_cast<cl_uint>(headers.size()),
                         headers.empty() ? nullptr : programs.data(),
                         headers.empty() ? nullptr : names.data(), nullptr, nullptr));
  require_success("clCompileProgram");
}

Program Program::link(const Context& context, std::span<const Program> parts,
                      const std::string& options,
                      const std::function<void(const std::string&)>& on_log) {
  std::vector<cl_program> programs(parts.size());
  std::ranges::transform(parts, programs.begin(), &Program::get);
  cl_int code = CL_SUCCESS;
  Program linked(context, clLinkProgram(context.get(), 1, &context.device().id, options.c_str(),
                                        static_cast<cl_uint>(programs.size()), programs.data(),
                                        nullptr, nullptr, &code));
  const auto log = [&] { return linked.get() != nullptr ? linked.build_log() : ""; };
  on_log(code == CL_SUCCESS ? log() : ask_after(CallError("clLinkProgram", code), log));
  check("clLinkProgram", code);
  require_object("clLinkProgram", linked.get());
  linked.require_success("clLinkProgram");
  return linked;
}

Query Program::query(Key key) const { return {"clGetProgramInfo", clGetProgramInfo, key, get()}; }

Query Program::build_query(Key key) const {
  return {"clGetProgramBuildInfo", clGetProgramBuildInfo, key, get(), context_->device().id};
}

void Program::require_success(std::string_view call) const {
  const auto status = build_query(SHOAT_KEY(CL_PROGRAM_BUILD_STATUS)).value<cl_build_status>();
  if (status != CL_BUILD_SUCCESS)
    throw Error(fmt::format("{} succeeded, but the build status is {}", call, status));
}

std::string Program::build_log() const {
  return build_query(SHOAT_KEY(CL_PROGRAM_BUILD_LOG)).text();
}

std::string Program::binary() const {
  const auto size = query(SHOAT_KEY(CL_PROGRAM_BINARY_SIZES)).value<std::size_t>();
  if (size == 0) throw Error("clGetProgramInfo gives an empty binary for a program that is built");
  std::string bytes(size, '\0');
  char* start = bytes.data();
  check("clGetProgramInfo(CL_PROGRAM_BINARIES)",
        clGetProgramInfo(get(), CL_PROGRAM_BINARIES, sizeof start, &start, nullptr));
  return bytes;
}

std::vector<std::string> Program::kernel_names() const {
  if (context_->device().info.version < Version{1, 2}) return {};
  return split_words(replace_all(query(SHOAT_KEY(CL_PROGRAM_KERNEL_NAMES)).text(), ";", " "));
}

}  // namespace shoat::cl
