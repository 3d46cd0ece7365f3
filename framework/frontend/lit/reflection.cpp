#include "frontend/lit/reflection.h"

#include <utility>

#include "base/text.h"

namespace shoat::lit {
namespace {

using Topic = KernelFact::Topic;

bool starts_with_key(std::string_view text) {
  constexpr auto keys =
      std::to_array<std::string_view>({"arg", "argOrdinal", "argKind", "argSize", "arrayElemSize"});
  return std::ranges::any_of(keys, [=](std::string_view key) {
    return text.starts_with(key) && (text.size() == key.size() || text[key.size()] == ',');
  });
}

// A comma inside FileCheck's {{regex}} or [[variable]] parts nothing, and one may stand for the
// comma before a key.
std::vector<std::string_view> fields_of(std::string_view text) {
  if (text.starts_with("{{^}}")) text.remove_prefix(5);
  if (text.ends_with("{{$}}")) text.remove_suffix(5);
  std::vector<std::string_view> fields;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const std::string_view two = text.substr(i, 2);
    if (two == "{{" || two == "[[")
      i = std::min(text.find(two == "{{" ? "}}" : "]]", i), text.size() - 1);
    const bool follows_pattern =
        text.substr(0, i).ends_with("}}") && starts_with_key(text.substr(i));
    if (i != text.size() && text[i] != ',' && !follows_pattern) continue;
    fields.push_back(text.substr(start, i - start));
    start = follows_pattern ? i : i + 1;
  }
  return fields;
}

bool is_literal(std::string_view field) {
  return !field.empty() && field.find("{{") == field.npos && field.find("[[") == field.npos;
}

// In the words of Topic::argument_class. An unknown kind stays as it is, and so matches nothing.
std::string_view class_of(std::string_view kind) {
  constexpr auto classes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"buffer_ubo", "buffer"},
      {"pointer_ubo", "buffer"},
      {"pointer_pushconstant", "buffer"},
      {"pod", "value"},
      {"pod_ubo", "value"},
      {"pod_pushconstant", "value"},
      {"ro_image", "image to read"},
      {"uniform_texel_buffer", "image to read"},
      {"wo_image", "image to write"},
      {"storage_texel_buffer", "image to write"},
  });
  const auto* known =
      std::ranges::find(classes, kind, [](const auto& entry) { return entry.first; });
  return known == classes.end() ? kind : known->second;
}

class ArgumentReader {
 public:
  ArgumentReader(const CheckLine& line, const PlainParameters& plain, Reflection& reflection)
      : line_(line), plain_(plain), reflection_(reflection) {}

  void read(std::span<const std::string_view> fields) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
      // A pattern in the place of a key stands for any number of fields.
      if (is_literal(fields[i]) && i + 1 < fields.size()) {
        read_field(fields[i], fields[i + 1]);
        ++i;
      } else if (!fields[i].empty()) {
        ++reflection_.unchecked_fields;
      }
    }
    drop_what_cannot_be_asked();
    std::vector<KernelFact>& facts = reflection_.inspection.facts;
    for (KernelFact& fact : facts) {
      fact.argument = ordinal_.value_or(0);
      if (!ordinal_) fact.argument_named = name_;
    }
    if (!facts.empty())
      reflection_.name += " argument " + (name_.empty() ? std::to_string(*ordinal_) : name_);
  }

 private:
  void drop_what_cannot_be_asked() {
    std::vector<KernelFact>& facts = reflection_.inspection.facts;
    if (!ordinal_ && name_.empty()) reflection_.unchecked_fields += std::exchange(facts, {}).size();
    if (ordinal_ && facts.empty()) ++reflection_.unchecked_fields;
    const auto is_size = [](const KernelFact& fact) { return fact.topic == Topic::element_size; };
    if (name_.empty() || std::ranges::none_of(facts, is_size)) return;
    if (!plain_.has(reflection_.inspection.kernel.name, name_))
      reflection_.unchecked_sizes += std::erase_if(facts, is_size);
  }

  void read_field(std::string_view key, std::string_view value) {
    const Location location{line_.location.file, line_.location.file->offset_of(value)};
    const auto add = [&](Topic topic, std::string_view text) {
      reflection_.inspection.facts.push_back({location, topic, 0, std::string(text)});
    };
    if (!is_literal(value)) key = "";
    if (key == "arg") {
      name_ = value;
      add(Topic::argument_name, value);
    } else if (key == "argOrdinal") {
      ordinal_ = parse_number<std::uint32_t>(value);
      if (!ordinal_)
        throw Error(location.place(), "expected an argument's number, found " + in_quotes(value));
    } else if (key == "argKind") {
      add(Topic::argument_class, class_of(value));
      is_address_ = value.starts_with("pointer_");
    } else if ((key == "argSize" && !is_address_) || key == "arrayElemSize") {
      add(Topic::element_size, value);
    } else {
      ++reflection_.unchecked_fields;
    }
  }

  const CheckLine& line_;
  const PlainParameters& plain_;
  Reflection& reflection_;
  std::string name_;
  bool is_address_ = false;  // Its argSize is that of Vulkan's pointer.
  std::optional<std::uint32_t> ordinal_;
};

}  // namespace

std::optional<Reflection> read_reflection(const CheckLine& line, const PlainParameters& plain) {
  const std::vector<std::string_view> fields = fields_of(line.text);
  const bool names_kernel =
      fields.size() >= 2 && (fields[0] == "kernel" || fields[0] == "kernel_decl");
  if (!line.must_match || !names_kernel || !is_literal(fields[1])) return std::nullopt;
  const SourcePtr& file = line.location.file;
  Reflection reflection{"kernel " + std::string(fields[1]),
                        {.kernel = {{file, file->offset_of(fields[1])}, std::string(fields[1])}}};
  ArgumentReader(line, plain, reflection).read(std::span(fields).subspan(2));
  return reflection;
}

}  // namespace shoat::lit
