#include "execute/build_routes.h"

#include <fmt/core.h>

#include "base/overloaded.h"
#include "base/text.h"

namespace shoat {
namespace {

template <class Step>
void with_log(const cl::Program& program, BuildLog& log, const SourceCode* source, Step step) {
  try {
    step();
  } catch (const Error& error) {
    log.add(cl::ask_after(error, [&] { return program.build_log(); }), source);
    throw;
  }
  log.add(program.build_log(), source);
}

class SeparateBuild {
 public:
  SeparateBuild(const cl::Context& context, const Linking& linking, const std::string& options,
                BuildLog& log)
      : context_(context), linking_(linking), options_(options), log_(log) {
    for (const EmbeddedHeader& header : linking.headers)
      headers_.push_back(
          {header.name, cl::Program::from_source(context, on_its_lines(header.code))});
  }

  cl::Program link_with(const SourceCode& main) {
    std::vector<SourceCode> sources{main};
    sources.insert(sources.end(), linking_.sources.begin(), linking_.sources.end());
    std::vector<cl::Program> parts = compile(sources);
    for (const std::vector<SourceCode>& library : linking_.libraries)
      parts.push_back(link(compile(library), "-create-library"));
    return link(parts, linking_.options);
  }

 private:
  std::vector<cl::Program> compile(const std::vector<SourceCode>& sources) {
    std::vector<cl::Program> objects;
    for (const SourceCode& source : sources) {
      cl::Program& object =
          objects.emplace_back(cl::Program::from_source(context_, on_its_lines(source)));
      with_log(object, log_, &source, [&] { object.compile(options_, headers_); });
    }
    return objects;
  }

  cl::Program link(const std::vector<cl::Program>& parts, const std::string& options) {
    try {
      return cl::Program::link(context_, parts, options,
                               [this](const std::string& text) { log_.add(text); });
    } catch (cl::CallError& error) {
      if (!options.empty()) error.diagnostic().message += ", with the options " + options;
      throw;
    }
  }

  const cl::Context& context_;
  const Linking& linking_;
  const std::string& options_;
  BuildLog& log_;
  std::vector<cl::NamedProgram> headers_;
};

BuildRoute source_route(const cl::Context& context, const Program& program,
                        const SourceCode& source, const std::string& options) {
  if (!context.device().info.takes_source)
    return {.closed_because = "the device has no compiler for source"};
  if (!program.linking) {
    return {"source", std::nullopt, [&](BuildLog& log) {
              return build_whole(cl::Program::from_source(context, on_its_lines(source)), options,
                                 log, &source);
            }};
  }
  BuildRoute route{
      "compile and link", std::nullopt, [&](BuildLog& log) {
        return SeparateBuild(context, *program.linking, options, log).link_with(source);
      }};
  if (!context.device().info.has_linker) route.closed_because = "the device has no linker";
  return route;
}

// 32 or 64, as the module's OpMemoryModel says, if it does.
std::optional<unsigned> address_bits_of(std::string_view module) {
  constexpr std::size_t header_words = 5;
  constexpr std::uint32_t memory_model = 3U << 16 | 14;  // Its word count and its opcode.
  std::vector<std::uint32_t> words(module.size() / sizeof(std::uint32_t));
  module.copy(reinterpret_cast<char*>(words.data()), std::span(words).size_bytes());
  for (std::size_t at = header_words; at + 1 < words.size(); at += std::max(1U, words[at] >> 16)) {
    if (words[at] == memory_model && (words[at + 1] == 1 || words[at + 1] == 2))
      return 32 * words[at + 1];
  }
  return std::nullopt;
}

std::optional<std::string> unmet_by_module(const SpirvCode& spirv, const cl::DeviceInfo& device) {
  if (auto reason = lacks_spirv(device, spirv.version)) return reason;
  if (!spirv.constants.empty() && device.version < Version{2, 2})
    return "specialization constants need OpenCL 2.2";
  const unsigned bits = address_bits_of(spirv.bytes).value_or(device.address_bits);
  if (bits == device.address_bits) return std::nullopt;
  return fmt::format("the module has {}-bit addresses, and the device {}-bit ones", bits,
                     device.address_bits);
}

BuildRoute spirv_route(const cl::Context& context, const SpirvCode& spirv,
                       const std::string& options) {
  return {"SPIR-V", unmet_by_module(spirv, context.device().info), [&](BuildLog& log) {
            cl::Program program = cl::Program::from_il(context, spirv.bytes);
            for (const SpecConstant& constant : spirv.constants)
              at_location(constant.location,
                          [&] { program.specialize(constant.id, bytes_of(constant.value)); });
            return build_whole(std::move(program), options, log);
          }};
}

}  // namespace

BuildRoute direct_route(const cl::Context& context, const Program& program,
                        const std::string& options) {
  return std::visit(
      Overloaded{
          [&](const SourceCode& source) { return source_route(context, program, source, options); },
          [&](const SpirvCode& spirv) { return spirv_route(context, spirv, options); },
          [&](const BinaryCode& binary) {
            return BuildRoute{"binary", std::nullopt, [&](BuildLog& log) {
                                return build_whole(cl::Program::from_binary(context, binary.bytes),
                                                   options, log);
                              }};
          },
      },
      program.code);
}

BuildRoute reloading_route(BuildRoute first, const cl::Context& destination, std::string options) {
  return {
      first.name + ", saved and reloaded", first.closed_because,
      [build = std::move(first.build), &destination, options = std::move(options)](BuildLog& log) {
        const std::string binary = build(log).binary();
        try {
          return build_whole(cl::Program::from_binary(destination, binary), options, log);
        } catch (cl::CallError& error) {
          error.diagnostic().message += ", for the binary that the driver gave";
          throw;
        }
      }};
}

cl::Program build_whole(cl::Program program, const std::string& options, BuildLog& log,
                        const SourceCode* source) {
  with_log(program, log, source, [&] { program.build(options); });
  return program;
}

std::optional<std::string> lacks_spirv(const cl::DeviceInfo& device, Version version) {
  if (contains(device.spirv_versions, version)) return std::nullopt;
  if (device.spirv_versions.empty()) return "the device takes no SPIR-V";
  return fmt::format("the device takes no SPIR-V {}", to_string(version));
}

}  // namespace shoat
