#include "repro/reproducer.h"

#include <fmt/format.h>

#include <cmath>

#include "base/float_environment.h"
#include "base/overloaded.h"
#include "base/text.h"
#include "execute/test_references.h"
#include "repro/builds.h"
#include "repro/c_text.h"
#include "repro/checks.h"
#include "repro/facts.h"
#include "repro/helpers.h"
#include "repro/launches.h"
#include "repro/loops.h"
#include "repro/needs.h"

namespace shoat::repro {
namespace {

constexpr std::string_view includes = R"(#define _XOPEN_SOURCE 700
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#include <CL/cl.h>
#include <fenv.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

)";

unsigned whole_seconds(double seconds) {
  return static_cast<unsigned>(std::min(std::ceil(seconds), 1e9));
}

class MainWriter {
 public:
  MainWriter(CFile& file, Subject& subject) : file_(file), subject_(subject) {}

  std::string builds() {
    std::string code;
    for (const auto& [index, part] : subject_.parts()) {
      programs_[index] = file_.variable("cl_program", "program");
      code +=
          "alarm(TIMEOUT);\n" + build_statements(file_, subject_, index, programs_[index]) + "\n";
    }
    return code + reload_statements(subject_, programs_);
  }

  std::string kernel_creations() const {
    std::string code;
    for (const Step& step : subject_.scenario().steps) {
      if (const auto* launch = std::get_if<Launch>(&step)) {
        code += fmt::format("CL(clReleaseKernel, create_kernel({}, {}));\n",
                            programs_.at(launch->program), c_string(launch->kernel.name));
      }
    }
    return code;
  }

  std::string test() {
    const Test& test = subject_.plan().tests.at(0);
    if (!subject_.has_script())
      references_.compute(test, subject_.arithmetic(test.first_program()), memos_);
    memories_ = declare_memories(file_, subject_, references_.poisons());
    std::string code = fmt::format(
        "alarm({});\n", test.timeout > 0 ? std::to_string(whole_seconds(test.timeout)) : "TIMEOUT");
    for (const CMemory& memory : memories_) code += memory.creation;
    code += subject_.has_script() ? script(test) : own_steps(test);
    code += "\n";
    for (const CMemory& memory : memories_)
      code += fmt::format("CL(clReleaseMemObject, {}.handle);\n", memory.variable);
    return code;
  }

  std::string releases() const {
    std::string code;
    for (const auto& [index, variable] : programs_) {
      if (!subject_.plan().programs[index].must_not_build)
        code += "CL(clReleaseProgram, " + variable + ");\n";
    }
    return code + "CL(clReleaseCommandQueue, queue);\nCL(clReleaseContext, context);\n";
  }

 private:
  // Stands for the test's own steps, among the indexes of the script's.
  static constexpr std::size_t checkpoint = ~std::size_t{0};

  std::string own_steps(const Test& test) {
    std::string code;
    for (const Step& step : test.steps) code += statements(step);
    for (const std::size_t index : exposed_) {
      if (!memories_[index].plan->image)
        code += "check_guard(&" + memories_[index].variable + ");\n";
    }
    return code;
  }

  std::string script(const Test& test) {
    const Script& script = subject_.plan().script;
    std::vector<std::size_t> order;
    std::size_t position = 0;
    for (const std::size_t next : test.checkpoints) {
      for (; position < next; ++position) order.push_back(script.order[position]);
      order.push_back(checkpoint);
    }
    std::map<std::size_t, std::string> code;
    for (const std::size_t step : order) {
      if (step != checkpoint && !code.contains(step)) code[step] = statements(script.steps[step]);
    }
    code[checkpoint] = own_steps(test);
    return with_loops(order, code);
  }

  std::string statements(const Step& step) {
    return std::visit(
        Overloaded{
            [&](const Launch& launch) { return "\n" + launching(subject_.fitted(launch)); },
            [&](const Inspection& inspection) {
              return inspection_statements(inspection, programs_.at(inspection.program));
            },
            [](BuildOnly) { return std::string(); },
            [&](KernelCreation creation) {
              return "create_each_kernel(" + programs_.at(creation.program) + ");\n";
            },
            [&](const Copy& copy) {
              return fmt::format("copy_memory(&{}, &{});\n", memories_[copy.from.index].variable,
                                 memories_[copy.to.index].variable);
            },
            [&](const Check& check) {
              const FloatFreedoms freedoms =
                  launches_.empty() ? subject_.device().float_freedoms
                                    : subject_.arithmetic(launches_.back().program).freedoms;
              return check_statement(file_, check, memories_[check.memory.index], freedoms,
                                     inputs_for(check));
            },
            [&](const ReferenceCheck& check) {
              return check_statement(file_, references_.of(check), memories_[check.memory.index],
                                     references_.starts_poisoned(check));
            },
            [&](const CrossCheck& check) { return check_statement(file_, check, memories_); },
            [](const ToolScript&) -> std::string { throw Error("RUN lines have no reproducer"); },
        },
        step);
  }

  std::string launching(const Launch& launch) {
    launches_.push_back(launch);
    for (const Argument& argument : launch.arguments) {
      if (const auto* memory = std::get_if<MemoryRef>(&argument.value))
        exposed_.insert(memory->index);
    }
    return launch_statements(file_, launch, programs_.at(launch.program), memories_,
                             subject_.device());
  }

  // The arguments of the only launch that have an element for each of the result's, or just one.
  std::vector<NamedInput> inputs_for(const Check& check) const {
    std::vector<NamedInput> inputs;
    const std::vector<std::size_t>& checkpoints = subject_.plan().tests[0].checkpoints;
    const bool follows_others = !checkpoints.empty() && checkpoints.back() > 1;
    if (launches_.size() != 1 || follows_others || check.first != 0) return inputs;
    for (const Argument& argument : launches_[0].arguments) {
      const Values* values = std::get_if<Values>(&argument.value);
      if (const auto* memory = std::get_if<MemoryRef>(&argument.value)) {
        const std::optional<Values>& contents = memories_[memory->index].plan->contents;
        if (contents && !argument.part) values = &*contents;
      }
      if (values != nullptr && (values->count == 1 || values->count == check.expectation.count))
        inputs.push_back({fmt::format("arg{}", argument.index), values});
    }
    return inputs;
  }

  CFile& file_;
  Subject& subject_;
  std::map<std::size_t, std::string> programs_;
  reference::Memos memos_;
  TestReferences references_;
  std::vector<CMemory> memories_;
  std::vector<Launch> launches_;
  std::set<std::size_t> exposed_;
};

std::string heading(const CFile& file, const Subject& subject, const Request& request) {
  const cl::DeviceInfo& device = subject.device();
  const std::vector<Test>& tests = subject.plan().tests;
  std::string included;
  for (const std::string& name : file.embedded()) included += c_comment("Holds:  " + name);
  return c_comment("Test:   " + request.file) +
         (tests.empty() ? "" : c_comment("Case:   " + tests[0].name)) +
         (request.path ? c_comment(fmt::format("Path:   {}", name_of(*request.path))) : "") +
         c_comment(fmt::format("Device: {}: {}, driver {}", device.platform_name, device.name,
                               device.driver_version)) +
         included + (request.remark.empty() ? "" : c_comment(request.remark)) +
         "//\n// cc THIS.c -lOpenCL -lm && ./a.out [PART OF A DEVICE'S NAME]\n//\n"
         "// It exits with 0 only if the test passes, and with 125 if no device can run it.\n"
         "// The host and the device are little-endian.\n"
         "// First comes the program, then helpers, then the data and main().\n\n" +
         std::string(includes) +
         fmt::format("#define TIMEOUT {}  // Seconds, or 0 for none.\n\n",
                     whole_seconds(request.timeout));
}

}  // namespace

std::string reproducer_of(Subject& subject, const Request& request) {
  const DefaultFloatEnvironment ieee;
  const cl::DeviceInfo& device = subject.device();
  CFile file;
  MainWriter writer(file, subject);
  const std::string platform = device.platform_name + ": ";
  std::string body =
      fmt::format("start(argc > 1 ? argv[1] : NULL, {},\n      {});\n{}\n", c_string(platform),
                  c_string(platform + device.name), need_statements(subject));
  body += writer.builds();
  if (!subject.plan().tests.empty())
    body += request.build_only ? writer.kernel_creations() : writer.test();
  body += writer.releases() + "return finish();\n";
  const std::string code =
      file.data() + "\nint main(int argc, char** argv) {\n" + indented(body) + "}\n";
  return heading(file, subject, request) + file.texts() + helpers_for(code) + code;
}

}  // namespace shoat::repro
