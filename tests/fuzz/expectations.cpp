#include "base/text.h"
#include "results/expectation_files.h"
#include "support.h"
#include "target.h"

namespace shoat {
namespace {

void require_round_trip(const BaselineLine& line) {
  std::vector<BaselineLine> again;
  try {
    parse_baseline({"failures.csv", "#\n" + baseline_line(line.name, {.status = line.status})},
                   again);
  } catch (const Error&) {
    again.clear();
  }
  insist(again.size() == 1 && again[0].name == line.name && again[0].status == line.status,
         "a line of failures.csv reads back as it was written");
}

void use_as_baseline(const SourceFile& file) {
  ExpectationLists lists;
  parse_baseline(file, lists.baseline);
  const Expectations expectations(lists);
  for (const BaselineLine& line : lists.baseline) {
    insist(expectations.listed(line.name).has_value(), "a listed name is found");
    require_round_trip(line);
  }
}

void use_as_patterns(const SourceFile& file) {
  ExpectationLists lists;
  parse_patterns(file, lists.skips);
  Expectations(lists).skips("program@execute@add", "int4");
}

}  // namespace

// The first byte says which kind of file the rest is.
void fuzz(std::string_view input) {
  if (input.empty()) return;
  const SourceFile file("list.txt", std::string(input.substr(1)));
  input[0] == 'p' ? use_as_patterns(file) : use_as_baseline(file);
}

}  // namespace shoat
