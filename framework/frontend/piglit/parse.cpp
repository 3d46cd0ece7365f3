#include "frontend/piglit/parse.h"

#include <fmt/core.h>

#include "frontend/piglit/header.h"
#include "frontend/piglit/header_comment.h"
#include "frontend/piglit/program_keys.h"

namespace shoat::piglit {
namespace {

bool asks_about_arguments(const Test& test) {
  return std::ranges::any_of(test.steps, [](const Step& step) {
    const auto* inspection = std::get_if<Inspection>(&step);
    return inspection != nullptr &&
           std::ranges::any_of(inspection->facts, &KernelFact::is_of_argument);
  });
}

Plan make_plan(Header header, Code code, const Location& location) {
  Program program = make_program(std::move(header.program), std::move(code), location);
  if (header.location.file) program.location = header.location;
  if (std::ranges::any_of(header.tests, asks_about_arguments)) program.ask_for_argument_info();
  if (header.tests.empty() && !header.defaults.kernel.name.empty()) {
    program.kernels.push_back(header.defaults.kernel);
  }
  name_distinctly(header.tests);
  Plan plan{.title = std::move(header.title),
            .requirements = std::move(header.requirements),
            .tests = std::move(header.tests)};
  plan.programs.push_back(std::move(program));
  return plan;
}

[[noreturn]] void refuse_second_program(const ProgramMention& second, std::string_view first) {
  throw Error(second.location.place(), fmt::format("a test has one program, and {}", first));
}

// The program on the command line replaces one that `config` names, but not one that it holds.
Header parse_separate_config(const SourcePtr& config) {
  if (!config) return {};
  Header header = parse_header(config, config->text());
  for (const ProgramMention& program : header.program.mentions) {
    if (std::holds_alternative<NamedFile>(program.text)) continue;
    refuse_second_program(program, "the command line already names it");
  }
  return header;
}

Header parse_own_header(const SourcePtr& file) {
  const auto text = find_header_comment(*file);
  if (!text) return {};
  Header header = parse_header(file, *text);
  if (!header.program.mentions.empty())
    refuse_second_program(header.program.mentions[0], "it is this .cl file");
  return header;
}

}  // namespace

Plan parse_source(const SourcePtr& file, const SourcePtr& config) {
  return make_plan(config ? parse_separate_config(config) : parse_own_header(file), all_of(file),
                   {file, 0});
}

bool has_header(const SourceFile& file) { return find_header_comment(file).has_value(); }

Plan parse_binary(BinaryCode code, const SourcePtr& config) {
  return make_plan(parse_separate_config(config), std::move(code), {});
}

Plan parse_program_test(const SourcePtr& file) {
  Header header = parse_header(file, file->text());
  if (header.program.mentions.empty()) {
    throw Error(header.location.place(), "this file has no program",
                "add a [program source] section, or 'program_source_file:' to [config]");
  }
  const Location location = header.program.mentions[0].location;
  if (header.program.mentions.size() > 1) {
    refuse_second_program(header.program.mentions[1],
                          fmt::format("line {} already gives it", location.line()));
  }
  Code code = read_code(header.program.mentions[0], header.program);
  return make_plan(std::move(header), std::move(code), location);
}

}  // namespace shoat::piglit
