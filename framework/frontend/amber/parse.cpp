#include "frontend/amber/parse.h"

#include "base/named_file.h"
#include "base/text.h"
#include "frontend/amber/commands.h"
#include "frontend/amber/features.h"
#include "frontend/amber/pipelines.h"
#include "frontend/amber/structs.h"

namespace shoat::amber {
namespace {

std::string need_of(std::string_view stage, std::string_view language) {
  if (stage != "compute" && stage != "multi")
    return fmt::format("a graphics pipeline, for a {} shader in {}", stage, language);
  return language == "OPENCL-C" ? "" : fmt::format("another shader language, {}", language);
}

class ScriptParser {
 public:
  explicit ScriptParser(const SourcePtr& file)
      : file_(file), tokens_(file), commands_(tokens_, script_) {}

  Plan parse() {
    while (tokens_.find_word()) {
      take_command();
      tokens_.require_line_end();
    }
    Plan& plan = script_.plan;
    if (plan.programs.empty() && plan.tests.empty()) {
      throw Error(Place{file_->path()}, "this script has no compute pipeline and no EXPECT",
                  "is it cut short?");
    }
    commands_.finish(fence_seconds_);
    name_distinctly(plan.tests);
    plan.add_note(clspv::note_on_dropped(script_.dropped_options));
    return std::move(plan);
  }

 private:
  void take_command() {
    const Location start = tokens_.location();
    const std::string_view command = tokens_.take_one_of(
        {"SHADER", "VIRTUAL_FILE", "STRUCT", "BUFFER", "IMAGE", "SAMPLER", "PIPELINE",
         "DERIVE_PIPELINE", "RUN", "REPEAT", "COPY", "EXPECT", "DEVICE_FEATURE", "DEVICE_EXTENSION",
         "INSTANCE_EXTENSION", "DEVICE_PROPERTY", "SET", "ACCELERATION_STRUCTURE"},
        "a command");
    if (command == "SHADER") return take_shader(start);
    if (command == "VIRTUAL_FILE") return take_virtual_file(start);
    if (command == "STRUCT") return take_struct(tokens_, start, script_.structs);
    if (command == "BUFFER") return take_buffer(tokens_, script_);
    if (command == "IMAGE") return take_image(tokens_, script_);
    if (command == "SAMPLER") return take_named_sampler();
    if (command == "PIPELINE") return take_pipeline(tokens_, start, script_);
    if (command == "DERIVE_PIPELINE") return take_derived_pipeline(tokens_, start, script_);
    if (command == "DEVICE_FEATURE") return take_feature(tokens_, script_.plan);
    if (command == "SET") return take_engine_data();
    if (command == "ACCELERATION_STRUCTURE") tokens_.give_up("ray tracing");
    if (command.find('_') == command.npos) return commands_.take(command, start);
    take_extension(command);
  }

  void take_extension(std::string_view command) {
    const std::string name = tokens_.take_word("a name");
    if (command == "DEVICE_EXTENSION" && name.starts_with("cl_"))
      return script_.plan.requirements.device_extensions.push_back(name);
    script_.plan.add_note(fmt::format("ignored {} {}, which is Vulkan's", command, name));
  }

  void take_shader(const Location& start) {
    const std::string_view stage =
        tokens_.take_one_of({"compute", "vertex", "fragment", "geometry", "tessellation_evaluation",
                             "tessellation_control", "multi", "ray_generation", "any_hit",
                             "closest_hit", "miss", "intersection", "callable"},
                            "a kind of shader");
    const std::string name = take_new_name(tokens_, script_.shaders, "shader");
    const std::string_view language = tokens_.take_one_of(
        {"OPENCL-C", "GLSL", "HLSL", "SPIRV-ASM", "SPIRV-HEX", "SPIRV-BIN", "PASSTHROUGH"},
        "a shader language");
    Shader shader{.location = start, .need = need_of(stage, language)};
    // Otherwise it matters only once a pipeline attaches it.
    if (!shader.need.empty() && !has_opencl_) give_up(start, shader.need);
    if (tokens_.accept("TARGET_ENV"))
      script_.plan.add_note("ignored TARGET_ENV " + tokens_.take_word("an environment"));
    if (!shader.need.empty() && tokens_.accept("FILE")) {
      tokens_.take_word("the name of a file");
    } else if (language != "PASSTHROUGH") {
      shader.code = take_shader_code(start);
    }
    script_.shaders.emplace(name, std::move(shader));
  }

  SourceCode take_shader_code(const Location& start) {
    if (tokens_.accept("VIRTUAL_FILE"))
      return take_known(tokens_, script_.virtual_files, "virtual file");
    if (!tokens_.accept("FILE")) return tokens_.take_text_block(start);
    return all_of(
        NamedFile{tokens_.location(), tokens_.take_word("the name of a file")}.read_text());
  }

  void take_virtual_file(const Location& start) {
    const std::string name = take_new_name(tokens_, script_.virtual_files, "virtual file");
    script_.virtual_files.emplace(name, tokens_.take_text_block(start));
  }

  void take_named_sampler() {
    const std::string name = take_new_name(tokens_, script_.samplers, "sampler");
    script_.samplers.emplace(name, take_sampler(tokens_));
  }

  void take_engine_data() {
    tokens_.require("ENGINE_DATA");
    tokens_.require("fence_timeout_ms");
    fence_seconds_ = static_cast<double>(tokens_.take_count("milliseconds")) / 1000;
  }

  SourcePtr file_;
  Tokens tokens_;
  ScriptText script_;
  Commands commands_;
  bool has_opencl_ = file_->text().find("OPENCL-C") != std::string_view::npos;
  double fence_seconds_ = 0;
};

}  // namespace

Plan parse_script(const SourcePtr& file) {
  static const Pattern vkscript_section(R"((?m)^\[(require|test|\w+ shader[\w ]*)\]\s*$)",
                                        Pattern::Syntax::perl);
  file->require_text(file->text());
  try {
    if (file->text().starts_with("#!amber")) return ScriptParser(file).parse();
    if (vkscript_section.found_in(file->text()))
      throw Unsupported{"this is VkScript, which has no OpenCL shaders"};
  } catch (const Unsupported& unsupported) {
    return {.requirements = {.never_met = unsupported.reason}};
  }
  throw Error(file->place_at(0), "expected '#!amber' at the start of the file");
}

}  // namespace shoat::amber
