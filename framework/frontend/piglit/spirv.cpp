#include "frontend/piglit/spirv.h"

#include <spirv-tools/libspirv.h>

#include <memory>

#include "base/text.h"

namespace shoat::piglit {

SpirvCode assemble_spirv(const SourceCode& assembly, Version version) {
  spv_target_env target{};
  spvParseTargetEnv(("spv" + to_string(version)).c_str(), &target);
  const std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> context(
      spvContextCreate(target), spvContextDestroy);
  // The assembler ends a comment only at a line feed.
  std::string text(assembly.text());
  std::ranges::replace(text, '\r', '\n');
  spv_binary binary = nullptr;
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result =
      spvTextToBinary(context.get(), text.data(), text.size(), &binary, &diagnostic);
  const std::unique_ptr<spv_binary_t, decltype(&spvBinaryDestroy)> binary_owner(binary,
                                                                                spvBinaryDestroy);
  const std::unique_ptr<spv_diagnostic_t, decltype(&spvDiagnosticDestroy)> diagnostic_owner(
      diagnostic, spvDiagnosticDestroy);
  if (result == SPV_SUCCESS)
    return {{reinterpret_cast<const char*>(binary->code), binary->wordCount * sizeof *binary->code},
            version};

  Location location = assembly.start;
  if (diagnostic == nullptr) throw Error(location.place(), "this SPIR-V cannot be assembled");
  location.offset += std::min(diagnostic->position.index, text.size());
  throw Error(location.place(), std::string(trim(diagnostic->error)));
}

SpirvCode read_spirv(std::string bytes, const Location& location) {
  constexpr std::size_t header_bytes = 20;
  constexpr Bits magic = 0x07230203;
  const std::byte* words = std::as_bytes(std::span(bytes)).data();
  if (bytes.size() < header_bytes || bytes.size() % 4 != 0 ||
      load<std::uint32_t>(words, 0) != magic) {
    throw Error(location.place(), "this file is not a SPIR-V module",
                "a file of assembly takes another extension than .spv");
  }
  const auto version = static_cast<unsigned>(load<std::uint32_t>(words, 1));
  return {std::move(bytes), {version >> 16 & 0xff, version >> 8 & 0xff}};
}

}  // namespace shoat::piglit
