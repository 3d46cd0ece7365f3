#include "examples.h"

#include <map>

namespace shoat::cli {

// tests/e2e/install/test_help.py runs each of these.
std::string examples_of(std::string_view command) {
  static const std::map<std::string_view, std::string_view> examples{
      {"shoat", R"sh(
  $ shoat devices
  $ shoat run "$(shoat --suite-dir)" --output results/today
  $ shoat summary html report results/monday results/tuesday
  $ shoat run --help
)sh"},
      {"shoat run", R"sh(
  $ shoat run tests --output results/today
  $ shoat run "$(shoat --suite-dir)" -t builtin/maths -o results/maths
  $ shoat run tests -o shards/2 --shard 2/2 --overwrite --baseline fails.txt
  $ shoat run abs.cl -o results/paths --vary no-opt,binary
  $ git bisect run shoat run --bisect --repeat 3 --subtest '^int4$' abs.cl
)sh"},
      {"shoat resume", R"sh(
  $ shoat resume results/tuesday
)sh"},
      {"shoat merge", R"sh(
  $ shoat merge --output results/today shards/*
)sh"},
      {"shoat summary", R"sh(
  $ shoat summary console --diff results/monday results/tuesday
  $ shoat summary html report results/*
)sh"},
      {"shoat summary console", R"sh(
  $ shoat summary console --problems results/tuesday
  $ shoat summary console -d --fail-on-regression results/monday results/tuesday
)sh"},
      {"shoat summary html", R"sh(
  $ shoat summary html report results/monday results/tuesday
)sh"},
      {"shoat summary junit", R"sh(
  $ shoat summary junit results/tuesday > junit.xml
)sh"},
      {"shoat summary csv", R"sh(
  $ shoat summary csv results/monday results/tuesday > week.csv
)sh"},
      {"shoat summary markdown", R"sh(
  $ shoat summary markdown results/monday results/tuesday > digest.md
)sh"},
      {"shoat publish", R"sh(
  $ shoat publish site --night tuesday --driver pocl results/*
)sh"},
      {"shoat check", R"sh(
  $ shoat check tests abs.cl
)sh"},
      {"shoat repro", R"sh(
  $ shoat repro abs.cl --subtest int4 --output bug.c
)sh"},
      {"shoat devices", R"sh(
  $ shoat devices
  $ OCL_ICD_VENDORS=pocl.icd shoat devices
)sh"},
  };
  const auto found = examples.find(command);
  return found == examples.end() ? "" : "\nExamples:" + std::string(found->second);
}

}  // namespace shoat::cli
