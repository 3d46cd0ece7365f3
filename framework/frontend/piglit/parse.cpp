#include "frontend/piglit/parse.h"

#include <fmt/core.h>

#include "frontend/piglit/header.h"
#include "frontend/piglit/header_comment.h"
#include "frontend/piglit/program_keys.h"
#include "frontend/piglit/repetition.h"

namespace shoat::piglit {
namespace {

bool asks_about_arguments(const Test& test) {
  return std::ranges::any_of(test.steps, [](const Step& step) {
    const auto* inspection = std::get_if<Inspection>(&step);
    return inspection != nullptr &&
           std::ranges::any_of(inspection->facts, &KernelFact::is_of_argument);
  });
}

Program program_of(Header& header, Code code, const Location& location) {
  Program program = make_program(std::move(header.program), std::move(code), location);
  if (header.location.file) program.location = header.location;
  if (std::ranges::any_of(header.tests, asks_about_arguments)) program.ask_for_argument_info();
  if (header.tests.empty() && !header.defaults.kernel.name.empty()) {
    program.kernels.push_back(header.defaults.kernel);
  }
  program.combination = header.combination;
  return program;
}

void use_program(Test& test, std::size_t program) {
  for (Step& step : test.steps) {
    std::visit(
        [=](auto& kind) {
          if constexpr (requires { kind.program; }) kind.program = program;
        },
        step);
  }
}

// `header` is the only one, or that of one combination.
void add_to_plan(Plan& plan, Header header, Code code, const Location& location) {
  Program program = program_of(header, std::move(code), location);
  const bool is_combination = !header.combination.empty();
  if (is_combination) count_repeated(program);
  (is_combination ? program.requirements : plan.requirements) = std::move(header.requirements);
  if (is_combination && header.tests.empty()) {
    header.tests.push_back({.location = header.location,
                            .last_line = header.location.line(),
                            .name = header.combination_name,
                            .steps = {BuildOnly{}}});
  }
  for (Test& test : header.tests)
    use_program(plan.tests.emplace_back(std::move(test)), plan.programs.size());
  plan.title = std::move(header.title);
  plan.programs.push_back(std::move(program));
}

Plan make_plan(std::vector<Header> headers, const Code& code, const Location& location) {
  Plan plan;
  for (Header& header : headers) add_to_plan(plan, std::move(header), code, location);
  name_distinctly(plan.tests);
  return plan;
}

[[noreturn]] void refuse_second_program(const ProgramMention& second, std::string_view first) {
  throw Error(second.location.place(), fmt::format("a test has one program, and {}", first));
}

// The program on the command line replaces one that `config` names, but not one that it holds.
std::vector<Header> parse_separate_config(const SourcePtr& config, double sweep_scale) {
  if (!config) return std::vector<Header>(1);
  std::vector<Header> headers = parse_header(config, config->text(), sweep_scale);
  for (const ProgramMention& program : headers.front().program.mentions) {
    if (std::holds_alternative<NamedFile>(program.text)) continue;
    refuse_second_program(program, "the command line already names it");
  }
  return headers;
}

std::vector<Header> parse_own_header(const SourcePtr& file, double sweep_scale) {
  const auto text = find_header_comment(*file);
  if (!text) return std::vector<Header>(1);
  std::vector<Header> headers = parse_header(file, *text, sweep_scale);
  const std::vector<ProgramMention>& mentions = headers.front().program.mentions;
  if (!mentions.empty()) refuse_second_program(mentions[0], "it is this .cl file");
  return headers;
}

const ProgramMention& the_one_program(const Header& header) {
  const std::vector<ProgramMention>& mentions = header.program.mentions;
  if (mentions.empty()) {
    throw Error(header.location.place(), "this file has no program",
                "add a [program source] section, or 'program_source_file:' to [config]");
  }
  if (mentions.size() > 1) {
    refuse_second_program(mentions[1],
                          fmt::format("line {} already gives it", mentions[0].location.line()));
  }
  return mentions[0];
}

}  // namespace

Plan parse_source(const SourcePtr& file, const SourcePtr& config, double sweep_scale) {
  return make_plan(
      config ? parse_separate_config(config, sweep_scale) : parse_own_header(file, sweep_scale),
      all_of(file), {file, 0});
}

bool has_header(const SourceFile& file) { return find_header_comment(file).has_value(); }

Plan parse_binary(const BinaryCode& code, const SourcePtr& config, double sweep_scale) {
  return make_plan(parse_separate_config(config, sweep_scale), code, {});
}

Plan parse_program_test(const SourcePtr& file, double sweep_scale) {
  Plan plan;
  std::map<std::string, Code> sources;  // Combinations share the text of a file.
  for (Header& header : parse_header(file, file->text(), sweep_scale)) {
    const ProgramMention& mention = the_one_program(header);
    const Location location = mention.location;
    const auto* named =
        mention.kind == CodeKind::source ? std::get_if<NamedFile>(&mention.text) : nullptr;
    const auto known = named != nullptr ? sources.find(named->name) : sources.end();
    Code code = known != sources.end() ? known->second : read_code(mention, header.program);
    if (named != nullptr) sources.emplace(named->name, code);
    add_to_plan(plan, std::move(header), std::move(code), location);
  }
  name_distinctly(plan.tests);
  return plan;
}

}  // namespace shoat::piglit
