#include "report/tester_console.h"

#include <fmt/core.h>

#include <utility>

#include "base/overloaded.h"

namespace shoat {

std::string TesterConsole::text_for(const Event& event, const FileResult& result) {
  return std::visit(
      Overloaded{
          [&](const Planned& planned) { return heading(planned, result.variation); },
          [&](const BuildFinished& finished) {
            const std::string& route = finished.build.route;
            return route.starts_with("clang") && result.variation != Variation::spirv
                       ? fmt::format("The driver cannot compile C++; route: {}\n", route)
                       : "";
          },
          [&](const SubtestStarted& started) {
            subtest_running_ = true;
            return result.subtests.at(started.subtest).name + " ... ";
          },
          [&](const SubtestFinished& finished) {
            return std::exchange(subtest_running_, false) ? verdict(result, finished.result) : "";
          },
          [&](const Finished&) { return render_failures(result, style_) + summary(result); },
          [](const auto&) { return std::string(); },
      },
      event);
}

std::string TesterConsole::heading(const Planned& planned, DriverPath path) const {
  const std::string title = planned.title.empty() ? "" : fmt::format(" ({})", planned.title);
  return fmt::format("{}{} on {}\n{}", style_.paint(Colour::bold, varied_name(file_, path)), title,
                     describe(planned.device.value_or(DeviceIdentity{})),
                     render_notes(planned.notes));
}

std::string TesterConsole::verdict(const FileResult& file, const SubtestResult& result) {
  const std::string reason = result.status == Status::skip ? ": " + result.reason : "";
  const std::string accuracy =
      result.accuracy.empty() ? "" : fmt::format(" ({})", describe_accuracy(result.accuracy));
  return fmt::format("{}{}{}\n{}", paint_status(result.status, style_), reason, accuracy,
                     failures_.render(file, result));
}

std::string TesterConsole::summary(const FileResult& result) const {
  const std::string status = paint_status(result.status, style_);
  if (result.status == Status::skip || !result.errors.empty()) {
    return fmt::format("{}: {}\n", status, result.reason);
  }
  if (result.subtests.empty()) {
    const bool built = std::ranges::all_of(result.builds, &BuildResult::built);
    return fmt::format("{}: {}\n", status,
                       built ? "the program built; it has no tests to run"
                             : "the compiler refused the program, as it must");
  }
  const auto count = [&](Status counted) {
    return std::ranges::count(result.subtests, counted, &SubtestResult::status);
  };
  return fmt::format("{}: {} passed, {} failed, {} skipped\n", status, count(Status::pass),
                     count(Status::fail), count(Status::skip));
}

}  // namespace shoat
