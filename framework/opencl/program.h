#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "opencl/context.h"
#include "opencl/query.h"

namespace shoat::cl {

struct NamedProgram;

class Program {
 public:
  static Program from_source(const Context& context, std::string_view source);
  static Program from_binary(const Context& context, std::string_view binary);

  static Program from_il(const Context& context, std::string_view il);

  void specialize(std::uint32_t id, std::span<const std::byte> value);

  // Each throws unless both the call and the program's build status say success.
  void build(const std::string& options);
  void compile(const std::string& options, std::span<const NamedProgram> headers);
  // `on_log` gets the log, which is empty if the driver makes no program to hold one.
  static Program link(const Context& context, std::span<const Program> parts,
                      const std::string& options,
                      const std::function<void(const std::string&)>& on_log);

  std::string build_log() const;

  // What from_binary() takes. Throws if the driver gives none.
  std::string binary() const;

  // Empty before OpenCL 1.2.
  std::vector<std::string> kernel_names() const;

  const Context& context() const { return *context_; }
  cl_program get() const { return program_.get(); }

 private:
  Program(const Context& context, cl_program program) : context_(&context), program_(program) {}

  Query query(Key key) const;
  Query build_query(Key key) const;
  void require_success(std::string_view call) const;

  const Context* context_;
  Handle<cl_program> program_;
};

struct NamedProgram {
  std::string name;
  Program program;
};

}  // namespace shoat::cl
