#include "rule.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <iomanip>
#include <limits>
#include <optional>
#include <sstream>
#include <stdexcept>

namespace shoat::fault {
namespace {

enum class Operand { kNone, kText, kAnyText, kCount, kCode };

struct ActionSyntax {
  std::string_view name;
  Effect effect;
  Operand operand = Operand::kNone;
  std::string_view call_part = {};  // limits the action to the calls with this in their name
};

constexpr auto kActions = std::to_array<ActionSyntax>({
    {"abort", Effect::kAbort},
    {"segv", Effect::kSegv},
    {"hang", Effect::kHang},
    {"exit", Effect::kExit, Operand::kCount},
    {"sleep", Effect::kSleep, Operand::kCount},
    {"leak", Effect::kLeak, Operand::kCount},
    {"print", Effect::kPrint, Operand::kCount},
    {"flush-denormals", Effect::kFlushDenormals},
    {"spawn", Effect::kSpawn, Operand::kText},
    {"log", Effect::kLog, Operand::kText},
    {"audit", Effect::kAudit, Operand::kText},
    {"error", Effect::kError, Operand::kCode},
    {"corrupt", Effect::kCorrupt, Operand::kNone, "clEnqueueRead"},
    {"complement", Effect::kComplement, Operand::kCount, "clEnqueueRead"},
    {"stale", Effect::kStale, Operand::kNone, "clEnqueueMapBuffer"},
    {"prepend", Effect::kPrepend, Operand::kText, "clCreateProgramWithSource"},
    {"drop", Effect::kDrop, Operand::kNone, "clEnqueueNDRangeKernel"},
    {"status", Effect::kStatus, Operand::kCode, "clGetEventInfo"},
    {"driver", Effect::kDriver, Operand::kText, "clGetDeviceInfo"},
    {"name", Effect::kName, Operand::kText, "clGetDeviceInfo"},
    {"no-denormals", Effect::kNoDenormals, Operand::kNone, "clGetDeviceInfo"},
    {"no-infinities", Effect::kNoInfinities, Operand::kNone, "clGetDeviceInfo"},
    {"round-to-zero", Effect::kRoundToZero, Operand::kNone, "clGetDeviceInfo"},
    {"embedded", Effect::kEmbedded, Operand::kNone, "clGetDeviceInfo"},
    {"without", Effect::kWithout, Operand::kText, "clGetDeviceInfo"},
    {"text", Effect::kText, Operand::kAnyText, "Info"},
    {"number", Effect::kNumber, Operand::kCount, "Info"},
    {"size", Effect::kSize, Operand::kCount, "Info"},
    {"version", Effect::kVersion, Operand::kCount, kPoseCall},
    {"platform", Effect::kPlatform, Operand::kCount, kPoseCall},
    {"minimal", Effect::kMinimal, Operand::kNone, kPoseCall},
    {"no-compiler", Effect::kNoCompiler, Operand::kNone, kPoseCall},
});

struct TextCondition {
  std::string_view name;
  std::string Conditions::*member;
};

constexpr auto kTextConditions = std::to_array<TextCondition>({
    {"source", &Conditions::source},
    {"after", &Conditions::after},
    {"kernel", &Conditions::kernel},
    {"made", &Conditions::made},
    {"option", &Conditions::options},
    {"no-option", &Conditions::lacks_option},
    {"buffer", &Conditions::buffer},
    {"once", &Conditions::once_file},
    {"if", &Conditions::if_file},
});

// `name` or `name=value`.
struct Word {
  std::string name;
  std::optional<std::string> value;
};

void require(bool condition, const std::string& message) {
  if (!condition) throw std::invalid_argument(message);
}

Word split_word(const std::string& text) {
  const auto equals = text.find('=');
  if (equals == std::string::npos) return {text, std::nullopt};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

std::string text_of(const Word& word) {
  std::string text = word.value.value_or("");
  require(!text.empty(), "'" + word.name + "' needs a value");
  return text;
}

std::int32_t number_of(const Word& word,
                       std::int32_t lowest = std::numeric_limits<std::int32_t>::min()) {
  const std::string text = text_of(word);
  const char* end = text.data() + text.size();
  std::int32_t number = 0;
  const auto [stop, error] = text.starts_with("0x")
                                 ? std::from_chars(text.data() + 2, end, number, 16)
                                 : std::from_chars(text.data(), end, number);
  require(error == std::errc{} && stop == end, "'" + word.name + "' needs a 32-bit integer");
  require(number >= lowest, "'" + word.name + "' must be at least " + std::to_string(lowest));
  return number;
}

template <typename Table>
const auto& look_up(const Table& table, const Word& word, const std::string& kind) {
  const auto found = std::find_if(table.begin(), table.end(),
                                  [&](const auto& entry) { return entry.name == word.name; });
  require(found != table.end(), "unknown " + kind + " '" + word.name + "'");
  return *found;
}

Action parse_action(const Word& word, const std::string& call) {
  const ActionSyntax& syntax = look_up(kActions, word, "action");
  const bool applies = call.find(syntax.call_part) != call.npos &&
                       (call == kPoseCall) == (syntax.call_part == kPoseCall) &&
                       (call != kExitCall || syntax.effect != Effect::kError);
  require(applies, "'" + word.name + "' does not apply to " + call);
  Action action;
  action.effect = syntax.effect;
  switch (syntax.operand) {
    case Operand::kNone: require(!word.value, "'" + word.name + "' takes no value"); break;
    case Operand::kText: action.text = text_of(word); break;
    case Operand::kAnyText: action.text = word.value.value_or(""); break;
    case Operand::kCount: action.number = number_of(word, 0); break;
    case Operand::kCode: action.number = number_of(word); break;
  }
  return action;
}

void parse_condition(const Word& word, Conditions& conditions) {
  if (word.name == "nth") {
    conditions.nth = number_of(word, 1);
  } else if (word.name == "query") {
    conditions.query = number_of(word, 1);
  } else {
    conditions.*look_up(kTextConditions, word, "condition").member = text_of(word);
  }
}

Rule parse_rule(const std::string& text, std::span<const std::string_view> calls) {
  std::istringstream words(text);
  Rule rule;
  std::string word;
  words >> rule.call >> std::quoted(word);
  require(std::find(calls.begin(), calls.end(), rule.call) != calls.end(),
          "unknown call '" + rule.call + "'");
  require(!word.empty(), "expected CALL ACTION [CONDITION...]");
  rule.action = parse_action(split_word(word), rule.call);
  while (words >> std::quoted(word)) parse_condition(split_word(word), rule.conditions);
  return rule;
}

}  // namespace

std::vector<Rule> parse_rules(const std::string& text, std::span<const std::string_view> calls) {
  std::vector<Rule> rules;
  std::istringstream stream(text);
  for (std::string rule; std::getline(stream >> std::ws, rule, ';');) {
    try {
      if (!rule.empty()) rules.push_back(parse_rule(rule, calls));
    } catch (const std::invalid_argument& error) {
      die("SHOAT_FAULTS: in '" + rule + "': " + error.what());
    }
  }
  return rules;
}

const Action* find_action(std::span<const Action> actions, Effect effect) {
  for (const Action& action : actions) {
    if (action.effect == effect) return &action;
  }
  return nullptr;
}

void die(const std::string& message) {
  std::fprintf(stderr, "shoat-fault-layer: %s\n", message.c_str());
  std::abort();
}

}  // namespace shoat::fault
