#include <fmt/core.h>
#include <unistd.h>

#include "bad_usage.h"
#include "base/files.h"
#include "base/version.h"
#include "devices.h"
#include "flags.h"
#include "options.h"
#include "record_mode.h"
#include "reproduce.h"
#include "single_file.h"
#include "worker.h"

int main(int argc, char** argv) {
  using namespace shoat::tester;
  const auto print = [](std::string_view text) {
    shoat::write_all(STDOUT_FILENO, text, "standard output");
  };
  try {
    const Options options = parse_options(argc, argv);
    if (options.mistake) return refuse_command_line(options, *options.mistake);
    if (options.record) return run_record(options);
    switch (options.mode) {
      case Mode::single_file: return run_single_file(options);
      case Mode::worker: return run_worker(options);
      case Mode::repro: return reproduce(options);
      case Mode::list_devices: list_devices(options); break;
      case Mode::help: print(usage()); break;
      case Mode::version:
        print(fmt::format("cl-program-tester {}\n", shoat::shoat_version()));
        break;
    }
    return 0;
  } catch (const std::exception& exception) {
    return refuse(exception);
  }
}
