#include "repro/facts.h"

#include <fmt/format.h>

#include "base/text.h"
#include "repro/c_text.h"
#include "verify/text_checks.h"

namespace shoat::repro {
namespace {

template <class Texts>
std::string null_ended(const Texts& texts) {
  std::vector<std::string> items(texts.size());
  std::ranges::transform(texts, items.begin(), c_string);
  items.emplace_back("NULL");
  return "(const char *[])" + c_list(items, 8);
}

std::vector<std::string> types_of_size(const std::string& size) {
  std::vector<std::string> names;
  for (const std::string_view scalar : scalar_names()) {
    for (const char* width : {"", "2", "4", "8", "16"}) {
      const std::string name = std::string(scalar) + width;
      if (std::to_string(parse_element_type(name).value().size()) == size) names.push_back(name);
    }
  }
  return names;
}

std::string fact_statement(const KernelFact& fact) {
  const bool by_name = !fact.argument_named.empty();
  const std::string index = by_name ? "argument_named(" + c_string(fact.argument_named) + ")"
                                    : std::to_string(fact.argument);
  const auto topic = [&](std::string_view what) {
    return c_string(fmt::format("{} of argument {}", what, by_name ? fact.argument_named : index));
  };
  const auto text = [](const auto& what, const std::string& actual, const std::string& expected) {
    return fmt::format("expect_text({},\n            {}, {});\n", what, actual, c_string(expected));
  };
  // The specification names each answer after its question.
  const auto code = [&](const std::string& question, std::string_view what) {
    std::vector<std::string> constants;
    for (const std::string& item : items_of(fact))
      constants.push_back(cl_constant(fmt::format("kernel_arg_{}_{}", question, item)));
    return fmt::format("expect_code({}, argument_code({}, {}),\n            {});\n", topic(what),
                       index, cl_constant("kernel_arg_" + question + "_qualifier"),
                       fmt::join(constants, " | "));
  };
  switch (fact.topic) {
    using enum KernelFact::Topic;
    case argument_name:
      return text(topic("name"), "argument_text(" + index + ", CL_KERNEL_ARG_NAME)", fact.value);
    case argument_type:
      return text(topic("type"),
                  "without_spaces(argument_text(" + index + ", CL_KERNEL_ARG_TYPE_NAME))",
                  replace_all(fact.value, " ", ""));
    case address_space: return code("address", "address space");
    case access: return code("access", "access");
    case qualifiers: return code("type", "qualifiers");
    case argument_class: return text(topic("class"), "argument_class(" + index + ")", fact.value);
    case element_size:
      return fmt::format("expect_type_among({}, {}, {});\n", topic("type"), index,
                         null_ended(types_of_size(fact.value)));
    case attributes: return "expect_attributes(" + null_ended(items_of(fact)) + ");\n";
    case work_group_size: break;
  }
  return text(c_string("required work-group size"), "required_group_size()", fact.value);
}

}  // namespace

std::string inspection_statements(const Inspection& inspection, const std::string& program) {
  std::string code =
      fmt::format("kernel = create_kernel({}, {});\n", program, c_string(inspection.kernel.name));
  for (const KernelFact& fact : inspection.facts) code += fact_statement(fact);
  return code + "CL(clReleaseKernel, kernel);\n";
}

}  // namespace shoat::repro
