#include "repro/needs.h"

#include <set>

#include "repro/c_text.h"

namespace shoat::repro {

std::string need_statements(const Subject& subject) {
  std::set<std::string> statements;
  const auto add = [&](const Requirements& needs) {
    for (const std::string& name : needs.device_extensions)
      statements.insert("need_extension(" + c_string(name) + ");\n");
    for (const std::string& name : needs.device_features)
      statements.insert("need_feature(" + c_string(name) + ");\n");
    if (needs.images) statements.insert("need_images();\n");
  };
  const Plan& plan = subject.plan();
  add(plan.requirements);
  for (const auto& [index, part] : subject.parts()) add(plan.programs[index].requirements);
  for (const Test& test : plan.tests) add(test.requirements);
  for (const Memory& memory : subject.scenario().memories)
    add({.images = memory.image.has_value()});
  std::string code;
  for (const std::string& statement : statements) code += statement;
  return code;
}

}  // namespace shoat::repro
