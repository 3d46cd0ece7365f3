#include <unistd.h>

#include "base/files.h"
#include "schedule/death.h"
#include "session.h"

namespace shoat::cli {
namespace {

// Through the tester, so that a driver that crashes or hangs gets a message.
ExitCode print_devices() {
  ProcessHost host;
  Child tester(host, {{tester_path(), "--list-devices", "-platform", "", "-device", ""}},
               RunOptions{}.timeout);
  std::string list;
  while (true) {
    host.wait(tester.seconds_left());
    const ChildNews news = tester.take_news();
    list += news.out;
    std::fputs(news.err.c_str(), stderr);
    if (!news.ending) continue;
    if (news.ending->kind != Ending::Kind::exited)
      throw Error("a driver did not list its devices: " + death_of(tester, *news.ending).what);
    if (!news.ending->is_clean()) return ExitCode::meaningless;
    write_all(STDOUT_FILENO, list, "standard output");
    return ExitCode::as_expected;
  }
}

}  // namespace

Action define_devices(CLI::App& command) {
  command.description("List the OpenCL devices, and the options that choose each");
  return print_devices;
}

}  // namespace shoat::cli
