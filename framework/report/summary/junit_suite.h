#pragma once

#include <map>
#include <pugixml.hpp>
#include <string>

#include "report/summary/text_sink.h"

namespace shoat {

enum class CaseVerdict { passed, skipped, failure, error };

struct JUnitCase {
  std::string_view class_name;
  std::string_view name;
  double seconds = 0;
  CaseVerdict verdict = CaseVerdict::passed;
  std::string_view type;
  std::string_view message;
  std::string_view log;
};

// One `testsuite` element. Any bytes may be given to it.
class JUnitSuite {
 public:
  void add_property(const char* name, std::string_view value);
  void add(const JUnitCase& one);
  void write(std::string_view name, double seconds, const TextSink& out);

 private:
  pugi::xml_document document_;
  pugi::xml_node suite_ = document_.append_child("testsuite");
  unsigned long long cases_ = 0;
  std::map<CaseVerdict, unsigned long long> verdicts_;
};

}  // namespace shoat
