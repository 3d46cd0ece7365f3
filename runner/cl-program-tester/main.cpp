#include <fmt/core.h>

#include "options.h"
#include "single_file.h"

int main(int argc, char** argv) {
  using namespace shoat::tester;
  try {
    const Options options = parse_options(argc, argv);
    if (!options.help) return run_single_file(options);
    fmt::print("{}", usage());
    return 0;
  } catch (const std::exception& exception) {
    return refuse(exception);
  }
}
