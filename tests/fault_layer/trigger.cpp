#include "trigger.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

namespace shoat::fault {
namespace {

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

// Exclusive creation picks one winner among all the processes that share the rule.
bool claim(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr) {
    if (errno != EEXIST) die("cannot create " + path + ": " + std::strerror(errno));
    return false;
  }
  std::fclose(file);
  return true;
}

}  // namespace

Trigger::Trigger(const std::vector<Rule>& rules) {
  for (const Rule& rule : rules) rules_.push_back({rule});
}

void Trigger::note_program(std::string source) {
  const std::lock_guard lock(mutex_);
  for (Armed& armed : rules_) {
    if (contains(source_, armed.rule.conditions.after)) armed.after_seen = true;
  }
  source_ = std::move(source);
}

void Trigger::note_kernel(std::string name) {
  const std::lock_guard lock(mutex_);
  kernel_ = std::move(name);
}

void Trigger::note_origin(std::string made) {
  const std::lock_guard lock(mutex_);
  made_ = std::move(made);
}

void Trigger::note_options(std::string options) {
  const std::lock_guard lock(mutex_);
  options_ = std::move(options);
}

void Trigger::note_buffer(std::string kind) {
  const std::lock_guard lock(mutex_);
  buffer_ = std::move(kind);
}

std::string Trigger::latest_kernel() const {
  const std::lock_guard lock(mutex_);
  return kernel_;
}

std::vector<Action> Trigger::fire(std::string_view call, std::int32_t query) {
  const std::lock_guard lock(mutex_);
  std::vector<Action> actions;
  for (Armed& armed : rules_) {
    const Rule& rule = armed.rule;
    if (rule.call != call && (rule.call != kAnyCall || call == kExitCall)) continue;
    if (rule.conditions.query != 0 && rule.conditions.query != query) continue;
    if (fires(armed)) actions.push_back(rule.action);
  }
  return actions;
}

bool Trigger::matches(const Armed& armed) const {
  const Conditions& wanted = armed.rule.conditions;
  return contains(source_, wanted.source) && (wanted.after.empty() || armed.after_seen) &&
         (wanted.kernel.empty() || wanted.kernel == kernel_) &&
         (wanted.made.empty() || wanted.made == made_) && contains(options_, wanted.options) &&
         (wanted.lacks_option.empty() || !contains(options_, wanted.lacks_option)) &&
         (wanted.buffer.empty() || wanted.buffer == buffer_) &&
         (wanted.if_file.empty() || std::filesystem::exists(wanted.if_file));
}

// `once` comes last, so that only a call that would fire uses up the file.
bool Trigger::fires(Armed& armed) const {
  if (!matches(armed)) return false;
  ++armed.matches;
  const Conditions& wanted = armed.rule.conditions;
  return (wanted.nth == 0 || wanted.nth == armed.matches) &&
         (wanted.once_file.empty() || claim(wanted.once_file));
}

}  // namespace shoat::fault
