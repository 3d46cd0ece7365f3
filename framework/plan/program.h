#pragma once

// The programs of a Plan.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/source.h"
#include "plan/requirements.h"
#include "plan/values.h"
#include "plan/version.h"

namespace shoat {

// `size` bytes of a file, from `start`.
struct SourceCode {
  Location start;
  std::size_t size = 0;

  std::string_view text() const { return start.file->text().substr(start.offset, size); }
};

inline SourceCode all_of(const SourcePtr& file) { return {{file, 0}, file->text().size()}; }

// An empty program builds everywhere, and is far more often a file that was cut short.
void require_content(std::string_view program, const Location& location);
void require_source_text(const SourceCode& source, const Location& location);

struct BinaryCode {
  std::string bytes;
};

struct SpecConstant {
  Location location;
  std::uint32_t id = 0;
  Values value;
};

struct SpirvCode {
  std::string bytes;
  Version version;
  std::vector<SpecConstant> constants;
};

enum class Language { c, cxx, cxx2021 };

struct EmbeddedHeader {
  std::string name;
  SourceCode code;
};

// What a program is linked with, after each source is compiled by itself.
struct Linking {
  std::vector<EmbeddedHeader> headers;
  std::vector<SourceCode> sources;
  std::vector<std::vector<SourceCode>> libraries;
  std::string options;
};

struct KernelName {
  Location location;
  std::string name;
};

struct ExpectedText {
  Location location;
  std::string text;
};

// A longer way to the driver than the one that a program's code calls for.
enum class Detour {
  none,
  reload,  // Built, saved as a binary, and loaded in a new context.
  link,    // Compiled and linked as two steps, with a `linking` that adds nothing.
  spirv,   // Source that clang compiles, so that the driver gets SPIR-V.
};

struct Program {
  Location location;
  std::variant<SourceCode, BinaryCode, SpirvCode> code;
  Language language = Language::c;  // These two are for SourceCode.
  std::optional<Linking> linking;
  std::string options;
  bool must_not_build = false;
  std::vector<ExpectedText> in_log;
  std::vector<KernelName> kernels;  // The build counts only if each of these can be created.
  // Beyond those of the Plan. Where they limit the language, they decide its version.
  Requirements requirements;
  std::string combination;  // Of a matrix: "T=float N=4".
  Detour detour = Detour::none;

  void ask_for_argument_info() {
    constexpr std::string_view option = "-cl-kernel-arg-info";
    if (options.find(option) == options.npos)
      options.append(options.empty() ? "" : " ").append(option);
  }
};

}  // namespace shoat
