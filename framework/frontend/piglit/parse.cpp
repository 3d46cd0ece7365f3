#include "frontend/piglit/parse.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/files.h"
#include "base/overloaded.h"
#include "frontend/piglit/header.h"
#include "frontend/piglit/header_comment.h"
#include "plan/subtest_names.h"

namespace shoat::piglit {
namespace {

using Code = decltype(Program::code);

SourceCode all_of(const SourcePtr& file) { return {{file, 0}, file->text().size()}; }

// An empty program builds everywhere, and is far more often a file that was cut short.
void require_content(const Code& code, const Location& location) {
  const auto* source = std::get_if<SourceCode>(&code);
  const std::string_view text = source ? source->text() : std::get<BinaryCode>(code).bytes;
  if (source) source->start.file->require_text(text);
  if (trim(text).empty()) throw Error(location.place(), "the program is empty");
}

void name_tests(std::vector<Test>& tests) {
  std::vector<std::string> names(tests.size());
  std::ranges::transform(tests, names.begin(), &Test::name);
  names = distinct_subtest_names(std::move(names));
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i].name = std::move(names[i]);
}

Plan make_plan(Header header, Code code, const Location& location) {
  require_content(code, location);
  Program program{.location = header.location.file ? header.location : location,
                  .code = std::move(code),
                  .options = std::move(header.build_options),
                  .must_not_build = header.expect_build_fail};
  if (header.tests.empty() && !header.defaults.kernel.name.empty()) {
    program.kernels.push_back(header.defaults.kernel);
  }
  name_tests(header.tests);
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
  for (const ProgramMention& program : header.programs) {
    if (std::holds_alternative<ProgramFile>(program.code)) continue;
    refuse_second_program(program, "the command line already names it");
  }
  return header;
}

Header parse_own_header(const SourcePtr& file) {
  const auto text = find_header_comment(*file);
  if (!text) return {};
  Header header = parse_header(file, *text);
  if (!header.programs.empty()) refuse_second_program(header.programs[0], "it is this .cl file");
  return header;
}

Code read_program_file(const ProgramFile& named, const Location& location) {
  const std::string path = std::filesystem::path(location.file->path()).parent_path() / named.path;
  try {
    if (named.binary) return BinaryCode{read_file(path)};
    return all_of(SourceFile::read(path));
  } catch (const Error& error) {
    throw Error(location.place(), error.what(), "the path starts at the folder of this file");
  }
}

}  // namespace

Plan parse_source(const SourcePtr& file, const SourcePtr& config) {
  return make_plan(config ? parse_separate_config(config) : parse_own_header(file), all_of(file),
                   {file, 0});
}

Plan parse_binary(BinaryCode code, const SourcePtr& config) {
  return make_plan(parse_separate_config(config), std::move(code), {});
}

Plan parse_program_test(const SourcePtr& file) {
  Header header = parse_header(file, file->text());
  if (header.programs.empty()) {
    throw Error(header.location.place(), "this file has no program",
                "add a [program source] section, or 'program_source_file:' to [config]");
  }
  const Location location = header.programs[0].location;
  if (header.programs.size() > 1) {
    refuse_second_program(header.programs[1],
                          fmt::format("line {} already gives it", location.line()));
  }
  Code code = std::visit(Overloaded{
                             [&](ProgramFile& named) { return read_program_file(named, location); },
                             [](auto& held) { return Code(std::move(held)); },
                         },
                         header.programs[0].code);
  return make_plan(std::move(header), std::move(code), location);
}

}  // namespace shoat::piglit
