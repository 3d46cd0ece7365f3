#pragma once

// All that a script has declared so far, and the Plan that it has led to.

#include "frontend/amber/buffers.h"
#include "frontend/amber/samplers.h"
#include "frontend/clspv/options.h"

namespace shoat::amber {

struct Shader {
  Location location;
  SourceCode code;
  std::string need;             // What OpenCL lacks to run it, if anything.
  Named<std::size_t> programs;  // Indexes into the Plan's, by the build_key() of their options.
  Named<bool> is_pointer;       // For the parameters that have been looked up.
};

// A BIND or a SET.
struct Binding {
  Argument argument;
  // With neither, the argument has its value.
  Buffer* buffer = nullptr;
  const SamplerText* sampler = nullptr;
  std::string_view use;  // The word after AS.
  std::optional<std::uint64_t> descriptor_set;
  std::uint64_t offset = 0;
  std::optional<std::uint64_t> range;
};

struct Pipeline {
  Location location;
  Shader* shader = nullptr;
  KernelName kernel;
  Extent local_size{};  // 0 where it is not specialized.
  clspv::Options options;
  std::vector<Binding> bindings;
  bool values_have_bindings = false;
  std::size_t program = 0;
};

// What a RUN or a DERIVE_PIPELINE copies.
inline std::size_t bytes_in(const Pipeline& pipeline) {
  std::size_t bytes = pipeline.kernel.name.size() + pipeline.bindings.size() * sizeof(Binding);
  for (const Binding& binding : pipeline.bindings) {
    if (const auto* named = std::get_if<ParameterName>(&binding.argument.parameter))
      bytes += named->name.size();
  }
  return bytes;
}

struct ScriptText {
  Structs structs;
  // Each is laid out once. The members tell a struct from a built-in type of its name.
  std::map<std::tuple<std::string, const void*, Layout>, ElementType> elements;
  Named<SourceCode> virtual_files;
  Named<Shader> shaders;
  Buffers buffers;
  Named<SamplerText> samplers;
  Named<Pipeline> pipelines;
  std::vector<std::string> dropped_options;
  Plan plan;
};

}  // namespace shoat::amber
