#include "frontend/lit/parse.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>

#include "base/allowance.h"
#include "base/text.h"
#include "frontend/lit/reflection.h"
#include "frontend/lit/run_lines.h"
#include "frontend/lit/trace.h"

namespace shoat::lit {
namespace {

Test test_at(const Location& location, std::string name, Step step) {
  return {.location = location,
          .last_line = location.line(),
          .name = std::move(name),
          .steps = {std::move(step)}};
}

using CountsByLine = std::map<std::size_t, std::size_t>;

std::size_t total_of(const CountsByLine& counts) {
  std::size_t total = 0;
  for (const auto& [line, count] : counts) total += count;
  return total;
}

// clspv looks for an #include "x.h" beside the file. A driver is given text, which has no folder.
clspv::Options with_own_folder(clspv::Options options, const SourceFile& file) {
  static const Pattern include(R"((?m)(?:^|\r)\s*#\s*include\s*")", Pattern::Syntax::perl);
  if (!include.found_in(file.text())) return options;
  const std::string folder = std::filesystem::path(own_path(file)).parent_path();
  options.standard.insert(options.standard.begin(),
                          clspv::sort_options({"-I", folder}).standard[0]);
  return options;
}

class PlanMaker {
 public:
  PlanMaker(const SourcePtr& file, Trace trace) : file_(file), trace_(std::move(trace)) {}

  Plan make() {
    for (const Compilation& compilation : trace_.compilations) choose_build(compilation);
    for (const Compilation* compilation : built_) add_program(*compilation);
    if (plan_.programs.empty()) {
      plan_.requirements.never_met = trace_.compilations.empty()
                                         ? "no RUN line compiles this file with clspv"
                                         : "it tests clspv's own diagnostics";
      return std::move(plan_);
    }
    for (const CheckPrefix& prefix : trace_.prefixes) lines_.try_emplace(prefix.name);
    find_check_lines(file_, lines_);
    for (const CheckPrefix& prefix : trace_.prefixes) add_checks(prefix);
    add_build_tests();
    add_notes();
    return std::move(plan_);
  }

 private:
  void choose_build(const Compilation& compilation) {
    std::optional<std::size_t>& program = program_of_.emplace_back();
    if (compilation.tests_diagnostics) return;
    dropped_.insert(compilation.options.dropped.begin(), compilation.options.dropped.end());
    const auto [known, is_new] =
        by_build_key_.emplace(compilation.options.build_key(), built_.size());
    program = known->second;
    if (!is_new) return;
    count_expansion(compilation.location, file_->text().size());
    built_.push_back(&compilation);
  }

  void add_program(const Compilation& compilation) {
    plan_.programs.push_back(clspv::make_program(
        all_of(file_), with_own_folder(compilation.options, *file_), compilation.location));
    which_build_.push_back(describe(compilation.options));
  }

  // Empty where the file has only one build.
  std::string describe(const clspv::Options& options) const {
    if (built_.size() == 1) return "";
    const std::string text =
        fmt::format("-cl-std={} {}", options.language, fmt::join(options.standard, " "));
    return " with " + replace_all(as_written(trim(text), *file_), "\"", "");
  }

  void add_checks(const CheckPrefix& prefix) {
    const std::optional<std::size_t> program =
        prefix.reflection_of ? program_of_[*prefix.reflection_of] : std::nullopt;
    if (!checked_.emplace(prefix.name, program).second) return;
    for (const CheckLine& line : lines_.at(prefix.name)) {
      if (program)
        count_expansion(line.location, sizeof(Test) + sizeof(Step) + line.text.size() +
                                           which_build_[*program].size());
      std::optional<Reflection> reflection = program ? read_reflection(line, plain_) : std::nullopt;
      if (!reflection) {
        (program ? unchecked_reflection_ : spirv_lines_).insert(line.location.offset);
        continue;
      }
      if (!seen_.emplace(*program, line.location.offset).second) continue;
      unchecked_fields_[line.location.offset] = reflection->unchecked_fields;
      unchecked_sizes_[line.location.offset] = reflection->unchecked_sizes;
      reflection->inspection.program = *program;
      if (!reflection->inspection.facts.empty()) plan_.programs[*program].ask_for_argument_info();
      plan_.tests.push_back(test_at(line.location, reflection->name + which_build_[*program],
                                    std::move(reflection->inspection)));
    }
  }

  void add_build_tests() {
    const bool is_build_only = plan_.tests.empty();
    if (is_build_only)
      plan_.add_note("build only: this file has no reflection checks that a driver can answer");
    std::vector<Test> tests;
    for (std::size_t program = 0; program < plan_.programs.size(); ++program) {
      tests.push_back(test_at(plan_.programs[program].location,
                              (is_build_only ? "build only" : "build") + which_build_[program],
                              KernelCreation{program}));
    }
    plan_.tests.insert(plan_.tests.begin(), tests.begin(), tests.end());
  }

  void add_notes() {
    const auto diagnostics = static_cast<std::size_t>(
        std::ranges::count(trace_.compilations, true, &Compilation::tests_diagnostics));
    for (const auto& [count, noun, rest] :
         {std::tuple{spirv_lines_.size(), "CHECK line", "on SPIR-V or other output of clspv"},
          {total_of(unchecked_fields_), "Vulkan-only field",
           "in reflection lines (a pattern counts as one)"},
          {total_of(unchecked_sizes_), "size", "of a struct, a typedef, a macro or a 3-vector"},
          {unchecked_reflection_.size(), "reflection line", "with -NOT, or with no kernel's name"},
          {diagnostics, "RUN line", "on clspv's own diagnostics"}}) {
      if (count != 0) plan_.add_note(fmt::format("not checked: {} {}", counted(count, noun), rest));
    }
    std::vector<std::string> dropped(dropped_.begin(), dropped_.end());
    for (std::string& option : dropped) option = as_written(option, *file_);
    plan_.add_note(clspv::note_on_dropped(dropped));
  }

  const SourcePtr& file_;
  Trace trace_;
  Plan plan_;
  std::vector<std::optional<std::size_t>> program_of_;  // For each compilation.
  std::vector<const Compilation*> built_;               // For each program.
  std::vector<std::string> which_build_;                // For each program.
  std::map<std::string, std::size_t> by_build_key_;
  std::set<std::string> dropped_;
  PlainParameters plain_{file_->text()};
  LinesByPrefix lines_;
  std::set<std::pair<std::string_view, std::optional<std::size_t>>> checked_;  // Prefix, program.
  // Lines are known by their offsets, since several FileChecks may read one.
  std::set<std::pair<std::size_t, std::size_t>> seen_;
  std::set<std::size_t> spirv_lines_;
  std::set<std::size_t> unchecked_reflection_;
  CountsByLine unchecked_fields_;
  CountsByLine unchecked_sizes_;
};

Test run_lines_test(const SourcePtr& file, RunLines lines, double seconds) {
  static const Pattern condition(R"(//\s*((?:XFAIL|REQUIRES|UNSUPPORTED):[^\r\n]*))",
                                 Pattern::Syntax::perl);
  const Location location =
      lines.commands.empty() ? Location{file} : lines.commands.front().location;
  const bool is_empty = lines.commands.empty();
  Test test = test_at(location, "RUN lines", ToolScript{std::move(lines.commands), seconds});
  if (is_empty) test.requirements.never_met = "the RUN lines have no command";
  // So that the tools' own deadline comes first, and names the one that hung.
  test.timeout = seconds + 5;
  if (const auto line = condition.first_group_in(file->text()))
    test.requirements.never_met =
        fmt::format("only lit's configuration can decide {}", in_quotes(trim(*line)));
  if (!lines.needs_shell.empty())
    test.requirements.never_met = in_quotes(lines.needs_shell) + " needs a shell";
  return test;
}

}  // namespace

bool is_lit_test(std::string_view text) { return has_run_lines(text); }

Plan parse_test(const SourcePtr& file, std::optional<double> run_line_seconds) {
  file->require_text(file->text());
  RunLines lines = read_run_lines(file);
  Plan plan = PlanMaker(file, trace_files(lines.commands, *file)).make();
  if (run_line_seconds)
    plan.tests.push_back(run_lines_test(file, std::move(lines), *run_line_seconds));
  name_distinctly(plan.tests);
  return plan;
}

}  // namespace shoat::lit
