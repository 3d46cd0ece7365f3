#include "report/summary/junit_summary.h"

#include <fmt/core.h>

#include <pugixml.hpp>

#include "base/pattern.h"
#include "base/text.h"
#include "report/failure_text.h"

namespace shoat {
namespace {

// XML has no way to write most control characters, even as entities.
std::string xml_text(std::string_view text) {
  static const Pattern forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])",
                                 Pattern::Syntax::perl);
  const bool is_plain =
      std::ranges::all_of(text, [](unsigned char c) { return c >= ' ' && c < 0x80; });
  return is_plain ? std::string(text) : forbidden.replace_in(valid_utf8(text), "\uFFFD");
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_text(value).c_str();
}

std::string seconds_text(double seconds) { return fmt::format("{:.3f}", std::max(seconds, 0.0)); }

class SinkWriter : public pugi::xml_writer {
 public:
  explicit SinkWriter(const TextSink& out) : out_(out) {}
  void write(const void* data, std::size_t size) override {
    out_({static_cast<const char*>(data), size});
  }

 private:
  const TextSink& out_;
};

// The element that gives a case its verdict. A result that the baseline or the flakes list expects
// must not turn a pipeline red, and one that they do not expect must, even a pass.
const char* element_for(const Outcome& outcome) {
  if (outcome.unexpected) return outcome.status >= Status::timeout ? "error" : "failure";
  return outcome.status < Status::pass || outcome.status > Status::warn ? "skipped" : nullptr;
}

std::string message_for(const Outcome& outcome, const std::string& reason) {
  std::string message(name_of(outcome.status));
  if (!reason.empty()) message += ": " + reason;
  if (outcome.unexpected && !is_problem(outcome.status))
    message += ", but the baseline expects otherwise";
  if (!outcome.unexpected && outcome.status > Status::warn)
    message = (outcome.flake ? "known flake, " : "expected ") + message;
  if (outcome.change == Change::regression || outcome.change == Change::lost_coverage)
    message = fmt::format("{}, {}", name_of(outcome.change), message);
  return message;
}

class SuiteWriter {
 public:
  SuiteWriter(const ComparedRun& run, std::size_t index)
      : run_(run), index_(index), suite_(document_.append_child("testsuite")) {
    pugi::xml_node properties = suite_.append_child("properties");
    const DeviceIdentity& device = run.info.device;
    for (const auto& [name, value] : {std::pair{"platform", device.platform},
                                      {"device", device.name},
                                      {"driver", device.driver_version}}) {
      const pugi::xml_node property = properties.append_child("property");
      set_attribute(property, "name", name);
      set_attribute(property, "value", value);
    }
  }

  void add(const ComparedTest& test) {
    const Outcome& own = test.own.outcomes[index_];
    // Jenkins makes a tree of the parts between dots.
    const std::string class_name = replace_all(replace_all(test.own.name, ".", "_"), "@", ".");
    bool shows_surprise = false;
    bool shows_flake = false;
    for (const ComparedRow& row : test.subtests) {
      const Outcome& outcome = row.outcomes[index_];
      if (outcome.counts || outcome.change == Change::lost_coverage)
        add_case(class_name, row.name, outcome);
      shows_surprise |= outcome.unexpected;
      shows_flake |= outcome.flake;
    }
    if (own.counts || own.change == Change::lost_coverage || (own.unexpected && !shows_surprise) ||
        (own.flake && !shows_flake && !shows_surprise)) {
      add_case(class_name, test.own.name, own);
    }
  }

  void write(const TextSink& out) {
    add_case_for_the_run();
    set_attribute(suite_, "name", run_.info.name);
    suite_.append_attribute("tests") = cases_;
    suite_.append_attribute("failures") = elements_["failure"];
    suite_.append_attribute("errors") = elements_["error"];
    suite_.append_attribute("skipped") = elements_["skipped"];
    set_attribute(suite_, "time", seconds_text(run_.info.end - run_.info.start));
    SinkWriter writer(out);
    suite_.print(writer, " ");
  }

 private:
  pugi::xml_node start_case(std::string_view class_name, std::string_view name, double seconds) {
    ++cases_;
    const pugi::xml_node node = suite_.append_child("testcase");
    set_attribute(node, "classname", class_name);
    set_attribute(node, "name", name);
    set_attribute(node, "time", seconds_text(seconds));
    return node;
  }

  pugi::xml_node add_verdict(pugi::xml_node node, const char* element, std::string_view message) {
    ++elements_[element];
    const pugi::xml_node verdict = node.append_child(element);
    set_attribute(verdict, "message", message);
    return verdict;
  }

  void add_case(std::string_view class_name, std::string_view name, const Outcome& outcome) {
    pugi::xml_node node = start_case(class_name, name, outcome.seconds);
    const std::string& log = run_.texts[outcome.details];
    const char* element = element_for(outcome);
    if (element != nullptr) {
      const std::string message = message_for(outcome, run_.texts[outcome.reason]);
      const pugi::xml_node verdict = add_verdict(node, element, message);
      if (element != std::string_view("skipped")) {
        set_attribute(verdict, "type", name_of(outcome.status));
        // GitLab shows the text, and not the attribute.
        verdict.text() = xml_text(message + "\n" + log).c_str();
        return;
      }
    }
    if (!log.empty()) node.append_child("system-out").text() = xml_text(log).c_str();
  }

  // Otherwise a run that was cut short, or that skipped everything, would look green.
  void add_case_for_the_run() {
    const RunInfo& info = run_.info;
    const bool is_empty_shard = info.test_count == 0 && info.shard.count > 1;
    if (info.finished && (run_.tally.ran() != 0 || is_empty_shard)) return;
    add_verdict(start_case("shoat", "the run", 0), "error",
                info.finished ? "no test ran" : "the run is not finished");
  }

  const ComparedRun& run_;
  std::size_t index_;
  pugi::xml_document document_;
  pugi::xml_node suite_;
  unsigned long long cases_ = 0;
  std::map<std::string_view, unsigned long long> elements_;
};

}  // namespace

std::string junit_log(const RunInfo& run, const TestRecord& record, const SubtestResult* subtest) {
  const Attempt& verdict = record.verdict;
  const Status status = subtest != nullptr ? subtest->status : verdict.result.status;
  std::string log = record.flake ? fmt::format("flake: {}\n", describe_flake(record)) : "";
  // Once for a file, with its first case.
  const std::vector<SubtestResult>& subtests = verdict.result.subtests;
  if (subtest == nullptr || subtest == subtests.data()) log += render_notes(verdict.result.notes);
  if (!is_problem(status)) return log;

  const bool ran = subtest != nullptr && subtest->ran;
  log += ran ? SubtestFailures().render(verdict.result, *subtest)
             : render_failures(verdict.result, {});
  // Each case of a file would repeat it, so a subtest has only its end.
  const std::string output = verdict.out + verdict.err;
  if (!ran || subtest->output.empty()) log += subtest != nullptr ? render_output(output) : output;
  return fmt::format("{}repeat: {}\n", log, command_for(run, record, subtest));
}

void write_junit_summary(const RunComparison& comparison, const TextSink& out) {
  out("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
  for (std::size_t index = 0; index < comparison.runs().size(); ++index) {
    SuiteWriter suite(comparison.runs()[index], index);
    for (const auto& [key, test] : comparison.tests()) suite.add(test);
    suite.write(out);
  }
  out("</testsuites>\n");
}

}  // namespace shoat
