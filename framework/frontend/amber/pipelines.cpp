#include "frontend/amber/pipelines.h"

#include "base/allowance.h"
#include "base/text.h"
#include "frontend/amber/numbers.h"

namespace shoat::amber {
namespace {

constexpr std::size_t max_bindings = 1024;

std::size_t bytes_in(const clspv::Options& options) {
  std::size_t bytes = options.language.size();
  for (const auto* words : {&options.standard, &options.dropped}) {
    for (const std::string& word : *words) bytes += sizeof(std::string) + word.size();
  }
  return bytes;
}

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
    const auto clustering = pipeline_.options.dropped_value("-cluster-pod-kernel-args");
    pipeline_.values_have_bindings = clustering == "0" || clustering == "false";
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
    if (pipeline_.shader == nullptr) pipeline_.kernel = {tokens_.location(), "main"};
    pipeline_.shader = &take_known(tokens_, script_.shaders, "shader");
    if (!pipeline_.shader->need.empty())
      give_up(pipeline_.shader->location, pipeline_.shader->need);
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
    const Bits size = take_value(tokens_, Scalar::u64);
    if (size == 0 || size > UINT32_MAX)
      throw Error(value.place(), "a work-group size is at least 1, and has 32 bits");
    pipeline_.local_size[id] = size;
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
    const TypeText text = take_type(tokens_, {});
    if (text.rows != 1 || text.length) throw Error(type_start.place(), "SET takes a scalar type");
    const ElementType type = element_of(text, Layout::std430, type_start);
    ScalarList list(type.scalar);
    take_into(tokens_, type, list);
    binding.argument.value = Values{type, 1, std::move(list)};
    add(std::move(binding));
  }

  // In place of one that names the same parameter in the same way.
  void add(Binding binding) {
    std::erase_if(pipeline_.bindings, [&](const Binding& earlier) {
      return earlier.argument.index == binding.argument.index &&
             earlier.argument.parameter == binding.argument.parameter;
    });
    if (pipeline_.bindings.size() == max_bindings) {
      throw Error(binding.argument.location.place(),
                  fmt::format("this is over the limit of {} arguments", max_bindings));
    }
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
      binding.buffer = &take_known(tokens_, script_.buffers, "buffer");
      if (tokens_.accept("AS")) binding.use = take_use();
    }
    if (tokens_.take_one_of({"KERNEL", "DESCRIPTOR_SET"}, "KERNEL or DESCRIPTOR_SET") == "KERNEL") {
      take_kernel_argument(binding.argument);
    } else {
      take_descriptor(binding);
    }
    add(std::move(binding));
  }

  std::string_view take_use() {
    const std::string_view use =
        tokens_.take_one_of({"storage", "uniform", "storage_image", "sampled_image",
                             "uniform_texel_buffer", "storage_texel_buffer", "storage_dynamic",
                             "uniform_dynamic", "push_constant", "combined_image_sampler"},
                            "a kind of descriptor");
    if (use == "push_constant" || use == "combined_image_sampler")
      tokens_.give_up(fmt::format("a {} descriptor", use));
    return use;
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
    while (binding.buffer != nullptr && !tokens_.at_line_end()) take_descriptor_option(binding);
  }

  void take_descriptor_option(Binding& binding) {
    const std::string_view option =
        tokens_.take_one_of({"OFFSET", "DESCRIPTOR_OFFSET", "DESCRIPTOR_RANGE", "BASE_MIP_LEVEL"},
                            "an option of a descriptor");
    if (option == "DESCRIPTOR_RANGE") {
      if (!tokens_.accept("-1")) binding.range = tokens_.take_count("a number of bytes, or -1");
    } else if (option.ends_with("OFFSET")) {
      binding.offset += std::min(tokens_.take_count("a number of bytes"), max_buffer_bytes);
    } else if (tokens_.take_count("a level") != 0) {
      tokens_.give_up("mip levels, which an OpenCL image lacks");
    }
  }

  // Pipelines that differ only in clspv's own options share one.
  void choose_program() {
    Shader& shader = *pipeline_.shader;
    std::vector<Program>& programs = script_.plan.programs;
    const auto [known, is_new] =
        shader.programs.emplace(pipeline_.options.build_key(), programs.size());
    if (is_new) {
      count_expansion(pipeline_.location, shader.code.size);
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
  count_expansion(start, bytes_in(derived) + bytes_in(derived.options));
  script.pipelines.emplace(name, PipelineParser(tokens, script, std::move(derived)).parse());
}

}  // namespace shoat::amber
