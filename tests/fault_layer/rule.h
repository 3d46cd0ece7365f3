// The rules of SHOAT_FAULTS, and their parser. README.md is the reference.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shoat::fault {

// The pseudo-call that stands for the end of the process.
inline constexpr std::string_view kExitCall = "exit";
// Stands for each call of the API.
inline constexpr std::string_view kAnyCall = "*";
// The pseudo-call whose actions describe the device to pose as.
inline constexpr std::string_view kPoseCall = "pose";

enum class Effect {
  kAbort,
  kSegv,
  kHang,
  kExit,
  kSleep,
  kLeak,
  kPrint,
  kFlushDenormals,
  kSpawn,
  kLog,
  kAudit,
  kError,
  kCorrupt,
  kComplement,
  kStale,
  kPrepend,
  kDrop,
  kStatus,
  kDriver,
  kName,
  kNoDenormals,
  kNoInfinities,
  kRoundToZero,
  kEmbedded,
  kWithout,
  kText,
  kNumber,
  kSize,
  kVersion,
  kPlatform,
  kMinimal,
  kNoCompiler,
};

struct Action {
  Effect effect{};
  std::string text;         // what follows the '='
  std::int32_t number = 0;  // the same, for the effects that take a number
};

// An empty or zero member is a condition that the rule does not have.
struct Conditions {
  std::int32_t nth = 0;
  std::int32_t query = 0;
  std::string source;
  std::string after;
  std::string kernel;
  std::string made;
  std::string options;
  std::string lacks_option;
  std::string buffer;
  std::string once_file;
  std::string if_file;
};

struct Rule {
  std::string call;
  Action action;
  Conditions conditions;
};

// Aborts on a malformed rule: a test whose fault never fires would pass for the wrong reason.
std::vector<Rule> parse_rules(const std::string& text, std::span<const std::string_view> calls);

// The first of `actions` with this effect, or null.
const Action* find_action(std::span<const Action> actions, Effect effect);

// Prints why the layer cannot go on, and aborts.
[[noreturn]] void die(const std::string& message);

}  // namespace shoat::fault
