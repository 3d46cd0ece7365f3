#include "frontend/amber/pipelines.h"

#include "base/text.h"
#include "frontend/amber/formats.h"
#include "frontend/amber/numbers.h"

namespace shoat::amber {
namespace {

class PipelineParser {
 public:
  PipelineParser(Tokens& tokens, ScriptText& script, Pipeline pipeline)
      : tokens_(tokens), script_(script), pipeline_(std::move(pipeline)) {}

  Pipeline parse() {
    tokens_.require_line_end();
    while (tokens_.find_word_before_end(pipeline_.location)) {
      take_command();
      tokens_.require_line_end();
    }
    if (pipeline_.shader == nullptr)
      throw Error(pipeline_.location.place(), "this pipeline has no shader", "ATTACH one");
    choose_program();
    return std::move(pipeline_);
  }

 private:
  void take_command() {
    const Location start = tokens_.location();
    const std::string_view command = tokens_.take_one_of(
        {"ATTACH", "BIND", "SET", "COMPILE_OPTIONS", "SHADER_OPTIMIZATION", "SUBGROUP", "END"},
        "a command of a compute pipeline");
    if (command == "ATTACH") return take_attach();
    if (command == "BIND") return take_bind(start);
    if (command == "SET") return take_set(start);
    if (command == "SUBGROUP") tokens_.give_up("control of the subgroup size");
    const std::vector<std::string> words = take_shader_words(start);
    // The passes of SHADER_OPTIMIZATION are spirv-opt's.
    const bool are_options = command == "COMPILE_OPTIONS";
    if (are_options) pipeline_.options = clspv::sort_options(words);
    std::ranges::copy(are_options ? pipeline_.options.dropped : words,
                      std::back_inserter(script_.dropped_options));
  }

  std::vector<std::string> take_shader_words(const Location& start) {
    const Location name = tokens_.location();
    if (&take_known(tokens_, script_.shaders, "shader") != pipeline_.shader)
      throw Error(name.place(), "this shader is not attached to the pipeline", "ATTACH it first");
    std::vector<std::string> words;
    while (tokens_.find_word_before_end(start)) words.push_back(tokens_.take_word("an option"));
    return words;
  }

  void take_attach() {
    pipeline_.kernel = {tokens_.location(), "main"};
    pipeline_.shader = &take_known(tokens_, script_.shaders, "shader");
    while (!tokens_.at_line_end()) {
      const std::string_view option =
          tokens_.take_one_of({"TYPE", "ENTRY_POINT", "SPECIALIZE"}, "ENTRY_POINT or SPECIALIZE");
      if (option == "TYPE") tokens_.require("compute");
      if (option == "ENTRY_POINT")
        pipeline_.kernel = {tokens_.location(), tokens_.take_word("the name of a kernel")};
      if (option == "SPECIALIZE") take_specialization();
    }
  }

  void take_specialization() {
    const std::uint64_t id = tokens_.take_count("the constant's number");
    tokens_.require("AS");
    const bool is_real = tokens_.take_one_of({"uint32", "int32", "float"}, "a type") == "float";
    if (id >= pipeline_.local_size.size()) {
      take_value(tokens_, is_real ? Scalar::f32 : Scalar::u32);
      return script_.plan.add_note(
          fmt::format("ignored SPECIALIZE {}: only 0, 1 and 2 have a meaning in OpenCL", id));
    }
    const Location value = tokens_.location();
    pipeline_.local_size[id] = take_value(tokens_, Scalar::u32);
    if (pipeline_.local_size[id] == 0)
      throw Error(value.place(), "a work-group size is at least 1");
  }

  void take_kernel_argument(Argument& argument) {
    if (tokens_.take_one_of({"ARG_NAME", "ARG_NUMBER"}, "ARG_NAME or ARG_NUMBER") == "ARG_NUMBER") {
      argument.index = take_index("the argument's number");
    } else {
      argument.location = tokens_.location();
      argument.parameter = ParameterName{tokens_.take_word("the argument's name")};
    }
  }

  std::uint32_t take_index(std::string_view what) {
    return static_cast<std::uint32_t>(
        std::min<std::uint64_t>(tokens_.take_count(what), UINT32_MAX));
  }

  void take_set(const Location& start) {
    Binding binding{{start}};
    tokens_.require("KERNEL");
    take_kernel_argument(binding.argument);
    tokens_.require("AS");
    const Location type_start = tokens_.location();
    const ElementType type = element_of(take_type(tokens_, {}), Layout::std430);
    if (type.lanes != 1) throw Error(type_start.place(), "SET takes a scalar type");
    ScalarList list(type.scalar);
    take_into(tokens_, type, list);
    binding.argument.value = Values{type, 1, std::move(list)};
    pipeline_.bindings.push_back(std::move(binding));
  }

  void take_bind(const Location& start) {
    Binding binding{{start}};
    const std::string_view what = tokens_.take_one_of(
        {"BUFFER", "SAMPLER", "BUFFER_ARRAY", "SAMPLER_ARRAY"}, "BUFFER or SAMPLER");
    if (what.ends_with("_ARRAY")) tokens_.give_up("an array of descriptors");
    if (what == "SAMPLER") {
      binding.sampler = &take_known(tokens_, script_.samplers, "sampler");
    } else {
      binding.buffer = &take_filled_buffer(tokens_, script_.buffers);
      take_buffer_use(*binding.buffer);
    }
    if (tokens_.take_one_of({"KERNEL", "DESCRIPTOR_SET"}, "KERNEL or DESCRIPTOR_SET") == "KERNEL") {
      take_kernel_argument(binding.argument);
    } else {
      take_descriptor(binding);
    }
    pipeline_.bindings.push_back(std::move(binding));
  }

  void take_buffer_use(Buffer& buffer) {
    std::string_view use = buffer.image_kind.empty() ? "storage" : "storage_image";
    if (tokens_.accept("AS")) {
      use = tokens_.take_one_of({"storage", "uniform", "storage_image", "sampled_image",
                                 "uniform_texel_buffer", "storage_texel_buffer", "storage_dynamic",
                                 "uniform_dynamic", "push_constant", "combined_image_sampler"},
                                "a kind of descriptor");
    }
    if (use.ends_with("_dynamic") || use == "push_constant" || use == "combined_image_sampler")
      tokens_.give_up(fmt::format("a {} descriptor", use));
    Memory& memory = script_.plan.script.memories[buffer.memory.index];
    if (use.ends_with("_image") && !buffer.image_kind.empty()) {
      memory.image = image_of(tokens_, buffer.type, buffer.image_kind, buffer.extent);
    } else if (use.find('_') != use.npos) {
      memory.image = image_of(tokens_, buffer.type, use.ends_with("_image") ? "1d" : "1d_buffer",
                              {buffer.count, 1, 1});
    } else {
      buffer.is_bound_as_buffer = true;
    }
    if (memory.image) memory.label = fmt::format("image '{}'", buffer.name);
    if (memory.image && buffer.is_bound_as_buffer)
      tokens_.give_up(fmt::format("'{}' both as a buffer and as an image", buffer.name));
  }

  void take_descriptor(Binding& binding) {
    binding.descriptor_set = tokens_.take_count("the number of the set");
    for (const Binding& other : pipeline_.bindings) {
      if (other.descriptor_set.value_or(*binding.descriptor_set) != binding.descriptor_set)
        tokens_.give_up("several descriptor sets");
    }
    tokens_.require("BINDING");
    binding.argument.index = take_index("the number of the binding");
    binding.argument.parameter = BindingNumber{};
    while (!tokens_.at_line_end()) {
      const std::string_view option = tokens_.take_one_of(
          {"DESCRIPTOR_OFFSET", "DESCRIPTOR_RANGE", "BASE_MIP_LEVEL"}, "the end of the line");
      if (take_value(tokens_, Scalar::i64) != (option == "DESCRIPTOR_RANGE" ? ~Bits{0} : 0))
        tokens_.give_up(fmt::format("{}, which binds only a part", option));
    }
  }

  // Pipelines that differ only in clspv's own options share one.
  void choose_program() {
    Shader& shader = *pipeline_.shader;
    std::vector<Program>& programs = script_.plan.programs;
    auto known = std::ranges::find_if(shader.programs, [&](const auto& built) {
      return built.first.builds_like(pipeline_.options);
    });
    if (known == shader.programs.end()) {
      known = shader.programs.emplace(known, pipeline_.options, programs.size());
      programs.push_back(clspv::make_program(shader.code, pipeline_.options, pipeline_.location));
      programs.back().location = shader.location;
      programs.back().ask_for_argument_info();
    }
    pipeline_.program = known->second;
    programs[pipeline_.program].kernels.push_back(pipeline_.kernel);
  }

  Tokens& tokens_;
  ScriptText& script_;
  Pipeline pipeline_;
};

std::size_t image_axes(const Pipeline& pipeline, const ScriptText& script) {
  std::size_t axes = 1;
  for (const Binding& binding : pipeline.bindings) {
    if (binding.buffer == nullptr) continue;
    const std::optional<ImageShape>& image =
        script.plan.script.memories[binding.buffer->memory.index].image;
    if (image) axes = std::max<std::size_t>(axes, image->kind.dimensions);
  }
  return axes;
}

}  // namespace

void take_pipeline(Tokens& tokens, const Location& start, ScriptText& script) {
  const std::string_view kind =
      tokens.take_one_of({"compute", "graphics", "raytracing"}, "a kind of pipeline");
  if (kind != "compute") tokens.give_up(fmt::format("a {} pipeline", kind));
  const std::string name = take_new_name(tokens, script.pipelines, "pipeline");
  script.pipelines.emplace(name, PipelineParser(tokens, script, {start}).parse());
}

void take_derived_pipeline(Tokens& tokens, const Location& start, ScriptText& script) {
  const std::string name = take_new_name(tokens, script.pipelines, "pipeline");
  tokens.require("FROM");
  // With its samplers too: Amber leaves them unbound, which no script can mean.
  Pipeline derived = take_known(tokens, script.pipelines, "pipeline");
  derived.location = start;
  script.pipelines.emplace(name, PipelineParser(tokens, script, std::move(derived)).parse());
}

Launch launch_of(const Pipeline& pipeline, const Extent& groups, const Location& location,
                 const ScriptText& script) {
  Launch launch{.location = location,
                .program = pipeline.program,
                .kernel = pipeline.kernel,
                .range = range_of_groups(groups, pipeline.local_size),
                .stated_local_size = pipeline.local_size};
  const auto clustering = pipeline.options.dropped_value("-cluster-pod-kernel-args");
  for (const Binding& binding : pipeline.bindings) {
    Argument& argument = launch.arguments.emplace_back(binding.argument);
    if (binding.buffer != nullptr) argument.value = binding.buffer->memory;
    if (binding.sampler != nullptr)
      argument.value = sampler_for(*binding.sampler, image_axes(pipeline, script));
    if (auto* number = std::get_if<BindingNumber>(&argument.parameter))
      number->counts_values = clustering == "0" || clustering == "false";
  }
  return launch;
}

}  // namespace shoat::amber
