#include "report/summary/junit_suite.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "base/text.h"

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

}  // namespace

void JUnitSuite::add_property(const char* name, std::string_view value) {
  if (suite_.child("properties").empty()) suite_.prepend_child("properties");
  const pugi::xml_node property = suite_.child("properties").append_child("property");
  set_attribute(property, "name", name);
  set_attribute(property, "value", value);
}

void JUnitSuite::add(const JUnitCase& one) {
  ++cases_;
  ++verdicts_[one.verdict];
  pugi::xml_node node = suite_.append_child("testcase");
  set_attribute(node, "classname", one.class_name);
  set_attribute(node, "name", one.name);
  set_attribute(node, "time", seconds_text(one.seconds));
  if (one.verdict >= CaseVerdict::failure) {
    const pugi::xml_node verdict =
        node.append_child(one.verdict == CaseVerdict::error ? "error" : "failure");
    set_attribute(verdict, "message", one.message);
    if (!one.type.empty()) set_attribute(verdict, "type", one.type);
    // GitLab shows the text, and not the attribute.
    verdict.text() = xml_text(fmt::format("{}\n{}", one.message, one.log)).c_str();
    return;
  }
  if (one.verdict == CaseVerdict::skipped)
    set_attribute(node.append_child("skipped"), "message", one.message);
  if (!one.log.empty()) node.append_child("system-out").text() = xml_text(one.log).c_str();
}

void JUnitSuite::write(std::string_view name, double seconds, const TextSink& out) {
  set_attribute(suite_, "name", name);
  suite_.append_attribute("tests") = cases_;
  suite_.append_attribute("failures") = verdicts_[CaseVerdict::failure];
  suite_.append_attribute("errors") = verdicts_[CaseVerdict::error];
  suite_.append_attribute("skipped") = verdicts_[CaseVerdict::skipped];
  set_attribute(suite_, "time", seconds_text(seconds));
  SinkWriter writer(out);
  suite_.print(writer, " ");
}

}  // namespace shoat
