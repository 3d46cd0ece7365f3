#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "opencl/kernel.h"

namespace shoat {

using Signatures = std::map<std::string, std::vector<std::optional<cl::Parameter>>, std::less<>>;

// The parameters of each `void` function, as far as they can be told without a preprocessor.
Signatures guess_signatures(std::string_view source);

// Finds out what a kernel's parameters are on drivers that tell only under -cl-kernel-arg-info.
//
// That option is not added to the build under test. Instead the source gives a guess, and only an
// argument that the guess speaks against costs a second build, whose answer decides.
class ParameterFinder {
 public:
  ParameterFinder(std::string_view source, std::string options)
      : source_(source), options_(std::move(options)) {}

  std::optional<cl::Parameter> guess(const std::string& kernel, std::uint32_t index);
  std::optional<cl::Parameter> ask_driver(const cl::Context& context, const std::string& kernel,
                                          std::uint32_t index);
  // The kernel from that second build.
  cl::Kernel described(const cl::Context& context, const std::string& kernel);

 private:
  std::string_view source_;
  std::string options_;
  std::optional<Signatures> signatures_;
  std::optional<cl::Program> described_;
};

}  // namespace shoat
