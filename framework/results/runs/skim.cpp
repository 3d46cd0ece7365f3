#include "results/runs/skim.h"

#include "results/record_json.h"
#include "results/results_file.h"
#include "results/runs/json_view.h"

namespace shoat {
namespace {

namespace ondemand = simdjson::ondemand;

// Times, logs and accuracy are most of a file, and are stepped over unparsed.
constexpr bool is_skimmed(std::string_view member) {
  constexpr std::array<std::string_view, 12> members{
      "entry", "name", "verdict",        "result", "status",     "subtests",
      "ran",   "line", "other_attempts", "flake",  "unexpected", "subtest"};
  return std::ranges::find(members, member) != members.end();
}

template <class T>
void skim(ondemand::value json, T& value);

template <std::size_t Index, class Struct>
void skim_if_named(ondemand::field& member, Struct& value) {
  constexpr auto field = std::get<Index>(json_fields<Struct>);
  if constexpr (is_skimmed(field.name)) {
    if (member.key() == field.name) skim(member.value(), value.*field.member);
  }
}

template <class Struct, std::size_t... Indexes>
void skim_members(ondemand::value json, Struct& value, std::index_sequence<Indexes...> /*all*/) {
  for (ondemand::field member : json.get_object()) (skim_if_named<Indexes>(member, value), ...);
}

template <class T>
void skim(ondemand::value json, T& value) {
  if constexpr (std::same_as<T, bool>) {
    value = json.get_bool();
  } else if constexpr (std::integral<T>) {
    value = static_cast<T>(json.get_int64().value());
  } else if constexpr (std::same_as<T, std::string>) {
    value = json.get_string().value();
  } else if constexpr (std::is_enum_v<T>) {
    const auto parsed = json_enum_parser<T>(json.get_string());
    if (!parsed) throw Error("unknown value");
    value = *parsed;
  } else if constexpr (ListLike<T>) {
    for (const ondemand::value item : json.get_array()) skim(item, value.emplace_back());
  } else {
    skim_members(json, value,
                 std::make_index_sequence<std::tuple_size_v<decltype(json_fields<T>)>>());
  }
}

// In the order of the file: simdjson's [] searches again from the start, and assumes there that the
// text is sound.
SkimmedRun skim_document(ondemand::object document) {
  if (document.find_field("shoat_format_version").get_int64().value() > results_format_version)
    return {};
  SkimmedRun run;
  for (ondemand::field test : document.find_field("tests").get_object())
    skim(test.value().find_field("shoat"), run.tests.emplace_back());
  const std::string_view info = simdjson::to_json_string(document.find_field("shoat"));
  simdjson::dom::parser parser;
  run.info = from_json<RunInfo>(JsonView(parser.parse(info.data(), info.size()).value()));
  return run;
}

}  // namespace

std::optional<SkimmedRun> skim_results(const std::string& text) try {
  ondemand::parser parser;
  ondemand::document document =
      parser.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING);
  SkimmedRun run = skim_document(document.get_object());
  const auto is_nameless = [](const TestRecord& test) { return test.entry.name.empty(); };
  if (run.info.is_piglits() || std::ranges::any_of(run.tests, is_nameless)) return std::nullopt;
  return run;
} catch (const simdjson::simdjson_error&) {
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace shoat
