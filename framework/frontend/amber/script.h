#pragma once

// All that a script has declared so far, and the Plan that it has led to.

#include "frontend/amber/buffers.h"
#include "frontend/amber/samplers.h"
#include "frontend/clspv/options.h"

namespace shoat::amber {

struct Shader {
  Location location;
  SourceCode code;
  std::string need;  // What OpenCL lacks to run it, if anything.
  std::vector<std::pair<clspv::Options, std::size_t>> programs;  // With indexes into the Plan's.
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
  std::size_t program = 0;
};

struct ScriptText {
  Structs structs;
  Named<SourceCode> virtual_files;
  Named<Shader> shaders;
  Buffers buffers;
  Named<SamplerText> samplers;
  Named<Pipeline> pipelines;
  std::vector<std::string> dropped_options;
  Plan plan;
};

}  // namespace shoat::amber
