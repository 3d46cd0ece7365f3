#include "frontend/piglit/program_keys.h"

#include <fmt/core.h>

#include <set>

#include "base/text.h"
#include "frontend/piglit/spirv.h"

namespace shoat::piglit {
namespace {

void refuse_if_given(const Location& key, std::string_view what, std::string_view needed) {
  if (key.file) throw Error(key.place(), fmt::format("{} only for a program in {}", what, needed));
}

// The options would win, and the file would test another language than it says.
void require_one_language(const ProgramKeys& keys) {
  if (keys.language == Language::c || keys.options.find("-cl-std=") == keys.options.npos) return;
  throw Error(keys.language_location.place(), "build_options also names a language",
              "remove its -cl-std");
}

// Finds the text of a path: in a [file] section, or else on the disk.
class Sources {
 public:
  explicit Sources(const std::vector<FileSection>& sections) {
    for (const FileSection& section : sections) {
      if (sections_.emplace(section.name.name, &section).second) continue;
      throw Error(section.name.location.place(),
                  fmt::format("there is already a [file {}]", section.name.name));
    }
  }

  SourceCode find(const NamedFile& file) {
    const auto section = sections_.find(file.name);
    SourceCode code = section != sections_.end() ? section->second->text : all_of(file.read_text());
    require_source_text(code, file.location);
    used_.insert(file.name);
    return code;
  }

  std::vector<SourceCode> find_all(const std::vector<NamedFile>& files) {
    std::vector<SourceCode> codes(files.size());
    std::ranges::transform(files, codes.begin(),
                           [this](const NamedFile& file) { return find(file); });
    return codes;
  }

  void require_all_used() const {
    for (const auto& [name, section] : sections_) {
      if (used_.contains(name)) continue;
      throw Error(section->name.location.place(), fmt::format("nothing uses [file {}]", name),
                  "name it in link_sources, link_library or headers");
    }
  }

 private:
  std::map<std::string, const FileSection*> sections_;
  std::set<std::string> used_;
};

std::optional<Linking> read_linking(const ProgramKeys& keys) {
  Sources sources(keys.files);
  Linking linking{.sources = sources.find_all(keys.linking.sources),
                  .options = keys.linking.options};
  for (const NamedFile& header : keys.linking.headers)
    linking.headers.push_back({header.name, sources.find(header)});
  for (const std::vector<NamedFile>& library : keys.linking.libraries)
    linking.libraries.push_back(sources.find_all(library));
  sources.require_all_used();
  if (!keys.linking.location.file) return std::nullopt;
  return linking;
}

}  // namespace

Code read_code(const ProgramMention& mention, const ProgramKeys& keys) {
  const auto* file = std::get_if<NamedFile>(&mention.text);
  if (file != nullptr && mention.kind == CodeKind::binary) return BinaryCode{file->read_bytes()};
  if (file != nullptr && mention.kind == CodeKind::spirv &&
      lower_case(file->name).ends_with(".spv")) {
    refuse_if_given(keys.spirv_version_location, "spirv_version is", "SPIR-V assembly");
    return read_spirv(file->read_bytes(), mention.location);
  }
  const SourceCode text =
      file != nullptr ? all_of(file->read_text()) : std::get<SourceCode>(mention.text);
  if (mention.kind == CodeKind::source) return text;
  if (mention.kind == CodeKind::binary) return BinaryCode{std::string(text.text())};
  require_source_text(text, mention.location);
  return assemble_spirv(text, keys.spirv_version);
}

Program make_program(ProgramKeys keys, Code code, const Location& location) {
  if (const auto* source = std::get_if<SourceCode>(&code)) {
    require_source_text(*source, location);
    require_one_language(keys);
  } else {
    refuse_if_given(keys.language_location, "language is", "source");
    refuse_if_given(keys.linking.location, "separate compilation is", "source");
  }
  if (const auto* binary = std::get_if<BinaryCode>(&code)) require_content(binary->bytes, location);
  if (auto* spirv = std::get_if<SpirvCode>(&code)) {
    spirv->constants = std::move(keys.constants);
  } else {
    refuse_if_given(keys.spirv_version_location, "spirv_version is", "SPIR-V assembly");
    for (const SpecConstant& constant : keys.constants)
      refuse_if_given(constant.location, "spec_constant is", "SPIR-V");
  }
  return {
      .location = location,
      .code = std::move(code),
      .language = keys.language,
      .linking = read_linking(keys),
      .options = std::move(keys.options),
      .must_not_build = keys.expect_build_fail,
      .in_log = std::move(keys.in_log),
  };
}

}  // namespace shoat::piglit
