#include "plan/plan.h"

#include "base/text.h"
#include "plan/subtest_names.h"

namespace shoat {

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
  if (!note.empty() && !contains(notes, note)) notes.push_back(std::move(note));
}

}  // namespace shoat
