#include "execute/offline_cxx.h"

#include <fmt/format.h>

#include "base/environment.h"
#include "base/pattern.h"
#include "base/text.h"
#include "execute/build_options.h"
#include "process/tool.h"

namespace shoat {
namespace {

// LLVM 15 is the last whose bitcode the drivers that take SPIR can read.
std::string tool_name(const char* variable, const char* usual) {
  const std::string name = environment_variable(variable);
  return name.empty() ? usual : name;
}

std::string clang() { return tool_name("SHOAT_CLANG", "clang-15"); }
std::string translator() { return tool_name("SHOAT_LLVM_SPIRV", "llvm-spirv-15"); }

bool goes_by_spirv(const cl::DeviceInfo& device) {
  return !device.spirv_versions.empty() && is_installed(translator());
}

// Only those that OpenCL defines. Another, such as -o, could make clang do anything.
std::vector<std::string> options_for_clang(const std::string& options) {
  static const Pattern standard(R"(^-([DI].*|w|Werror|g|cl-.+)$)", Pattern::Syntax::perl);
  std::vector<std::string> words = split_options(options);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!standard.found_in(words[i]))
      throw Error(fmt::format("{} is not a standard option, so it is not given to clang",
                              in_quotes(words[i])));
    if ((words[i] == "-D" || words[i] == "-I") && ++i == words.size())
      throw Error(fmt::format("expected a word after {} in the build options", words.back()));
  }
  return words;
}

// What is left for the driver, once the source is compiled.
std::string options_for_driver(const std::string& options) {
  std::vector<std::string> words = split_options(options);
  std::erase_if(words, [](const std::string& word) {
    return !word.starts_with("-cl-") || word.starts_with("-cl-std=");
  });
  return fmt::format("{}", fmt::join(words, " "));
}

// Otherwise clang defines the macro of every extension that it knows.
std::string extensions_option(const cl::DeviceInfo& device) {
  std::string option = "-cl-ext=-all";
  for (const std::string& name : device.extensions) option += ",+" + name;
  for (const std::string& name : device.features) option += ",+" + name;
  // C++ 2021 wants the features of these extensions, and a device before 3.0 lists none.
  if (contains(device.extensions, "cl_khr_fp64")) option += ",+__opencl_c_fp64";
  if (contains(device.extensions, "cl_khr_3d_image_writes"))
    option += ",+__opencl_c_images,+__opencl_c_3d_image_writes";
  return option;
}

std::string output_of(const std::vector<std::string>& command, std::string_view input,
                      BuildLog& log, const SourceCode* source) {
  ToolResult result = run_tool({command}, input);
  log.add(result.err, source);
  if (result.exit_code != 0)
    throw Error(fmt::format("the program did not build: {} failed", command[0]));
  return std::move(result.out);
}

// The detour stands in for the driver's own front end, so it optimises and has the device's macros.
std::string detour_flags(const std::string& options, const cl::DeviceInfo& device) {
  // The translator lacks the reductions that the vectorisers make.
  return fmt::format("{} -fno-discard-value-names -D__OPENCL_VERSION__={}{}0{}",
                     contains(split_options(options), "-cl-opt-disable")
                         ? "-O0"
                         : "-O2 -fno-vectorize -fno-slp-vectorize",
                     device.version.major, device.version.minor,
                     device.is_embedded ? " -D__EMBEDDED_PROFILE__=1" : "");
}

std::string bitcode_of(const Program& program, const std::string& options,
                       const cl::DeviceInfo& device, BuildLog& log) {
  const auto& source = std::get<SourceCode>(program.code);
  const bool is_cxx = program.language != Language::c;
  std::vector<std::string> command = split_words(
      fmt::format("-x {} -c -emit-llvm {} -cl-kernel-arg-info -Xclang -no-opaque-pointers -o - -",
                  is_cxx ? "clcpp" : "cl",
                  program.detour == Detour::spirv ? detour_flags(options, device) : "-O0"));
  command.insert(command.begin(),
                 {clang(), "-target", device.address_bits == 32 ? "spir" : "spir64", "-Xclang",
                  extensions_option(device)});
  std::ranges::move(options_for_clang(options), std::back_inserter(command));
  // Clang would mangle the name, and no driver has a function of that name.
  const std::string prelude =
      is_cxx ? "int printf(constant const char*, ...) __asm__(\"printf\");\n#line 1\n" : "";
  return output_of(command, prelude + on_its_lines(source), log, &source);
}

std::string spirv_of(const Program& program, const std::string& options,
                     const cl::DeviceInfo& device, BuildLog& log) {
  const Version newest = std::min(std::ranges::max(device.spirv_versions), Version{1, 4});
  return output_of({translator(), "--spirv-max-version=" + to_string(newest), "-o", "-", "-"},
                   bitcode_of(program, options, device, log), log, nullptr);
}

// The line that says what is wrong, after a colon.
std::string complaint_in(std::string_view messages) {
  static const Pattern error(Pattern::perl(R"((?i)\berror: *([^\r\n]+))"));
  const std::string line =
      error.first_group_in(messages).value_or(std::string(trim(take_line(messages))));
  return line.empty() ? "" : ": " + line;
}

std::string spirv_or_close(const Program& program, const std::string& options,
                           const cl::DeviceInfo& device) {
  std::string messages;
  BuildLog log(messages);
  try {
    return spirv_of(program, options, device, log);
  } catch (const Error& error) {
    throw RouteClosed(replace_all(error.what(), "the program did not build: ", "") +
                      complaint_in(messages));
  }
}

std::optional<std::string> why_not_clang(const Program& program) {
  if (program.must_not_build || !program.in_log.empty())
    return "this would test clang, and not the driver";
  if (program.linking) return "separate compilation does not go through clang";
  if (!is_installed(clang())) return clang() + " is not installed";
  return std::nullopt;
}

BuildRoute through_clang(std::string name, const cl::Context& context, const Program& program,
                         const std::string& options) {
  return {std::move(name), std::nullopt, [&](BuildLog& log) {
            const Precompiled made = precompile(context.device().info, program, options, log);
            const auto load = made.is_spirv ? cl::Program::from_il : cl::Program::from_binary;
            return build_whole(load(context, made.bytes), made.options, log);
          }};
}

}  // namespace

Precompiled precompile(const cl::DeviceInfo& device, const Program& program,
                       const std::string& options, BuildLog& log) {
  if (program.detour == Detour::spirv) {
    // Before OpenCL C 2.0 all groups have one size, which SPIR-V cannot say.
    const char* uniform =
        language_version_in(options) < Version{2, 0} ? " -cl-uniform-work-group-size" : "";
    return {spirv_or_close(program, options, device), true, options_for_driver(options + uniform)};
  }
  const std::string rest = options_for_driver(options);
  if (goes_by_spirv(device)) return {spirv_of(program, options, device, log), true, rest};
  return {bitcode_of(program, options, device, log), false, "-x spir -spir-std=1.2 " + rest};
}

BuildRoute offline_route(const cl::Context& context, const Program& program,
                         const std::string& options) {
  const cl::DeviceInfo& device = context.device().info;
  const auto closed = [](const std::string& reason) {
    return BuildRoute{.closed_because = "the driver cannot compile C++ for OpenCL, and " + reason};
  };
  // What clang makes of C++ uses the generic address space.
  if (device.version < Version{2, 0}) return closed("it needs OpenCL 2.0");
  if (const auto reason = why_not_clang(program)) return closed(*reason);

  if (goes_by_spirv(device)) return through_clang("clang to SPIR-V", context, program, options);
  if (contains(device.extensions, "cl_khr_spir"))
    return through_clang("clang to SPIR", context, program, options);
  return closed(device.spirv_versions.empty() ? "takes neither SPIR-V nor SPIR"
                                              : translator() + " is not installed");
}

BuildRoute spirv_detour(const cl::Context& context, const Program& program,
                        const std::string& options) {
  const cl::DeviceInfo& device = context.device().info;
  if (device.spirv_versions.empty()) return {.closed_because = lacks_spirv(device, {1, 0})};
  if (auto reason = why_not_clang(program)) return {.closed_because = std::move(reason)};
  if (!is_installed(translator())) return {.closed_because = translator() + " is not installed"};
  return through_clang("clang to SPIR-V", context, program, options);
}

}  // namespace shoat
