#include "plan/plan.h"

#include "base/text.h"
#include "plan/subtest_names.h"

namespace shoat {

void require_content(std::string_view program, const Location& location) {
  if (trim(program).empty()) throw Error(location.place(), "the program is empty");
}

void require_source_text(const SourceCode& source, const Location& location) {
  source.start.file->require_text(source.text());
  require_content(source.text(), location);
}

std::size_t Test::first_program() const {
  const auto program_of = [](const auto& step) -> std::size_t {
    if constexpr (requires { step.program; }) return step.program;
    return 0;
  };
  return steps.empty() ? 0 : std::visit(program_of, steps.front());
}

void name_distinctly(std::vector<Test>& tests) {
  std::vector<std::string> names(tests.size());
  std::ranges::transform(tests, names.begin(), &Test::name);
  names = distinct_subtest_names(std::move(names));
  for (std::size_t i = 0; i < tests.size(); ++i) tests[i].name = std::move(names[i]);
}

void Plan::add_note(std::string note) {
  constexpr std::size_t most_notes = 100;
  if (note.empty() || notes.size() > most_notes || contains(notes, note)) return;
  notes.push_back(notes.size() == most_notes ? "there are more notes, which are left out"
                                             : std::move(note));
}

}  // namespace shoat
