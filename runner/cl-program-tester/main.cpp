#include <fmt/core.h>

#include "options.h"
#include "record_mode.h"
#include "reproduce.h"
#include "single_file.h"
#include "worker.h"

int main(int argc, char** argv) {
  using namespace shoat::tester;
  try {
    const Options options = parse_options(argc, argv);
    if (options.record) return run_record(options);
    switch (options.mode) {
      case Mode::single_file: return run_single_file(options);
      case Mode::worker: return run_worker(options);
      case Mode::repro: return reproduce(options);
      case Mode::list_devices: list_devices(options); break;
      case Mode::help: fmt::print("{}", usage()); break;
    }
    return 0;
  } catch (const std::exception& exception) {
    return refuse(exception);
  }
}
