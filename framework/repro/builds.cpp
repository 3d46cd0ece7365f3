#include "repro/builds.h"

#include <fmt/format.h>

#include "plan/error_codes.h"
#include "repro/c_text.h"
#include "repro/included_files.h"

namespace shoat::repro {
namespace {

class BuildWriter {
 public:
  BuildWriter(CFile& file, const Program& program, const std::string& variable)
      : file_(file), program_(program), variable_(variable) {}

  std::string statements(const Subject::Part& part) {
    const std::string& options = part.built.result.options;
    if (const auto& made = part.precompiled) {
      file_.note("The driver gets what clang made of this, with the options " + options + "\n\n" +
                 std::string(std::get<SourceCode>(program_.code).text()));
      return made->is_spirv ? from_spirv({made->bytes}, made->options)
                            : from_binary(made->bytes, made->options);
    }
    if (const auto* spirv = std::get_if<SpirvCode>(&program_.code))
      return from_spirv(*spirv, options);
    if (const auto* binary = std::get_if<BinaryCode>(&program_.code))
      return from_binary(binary->bytes, options);
    const IncludedFiles included = find_included_files(all_sources(), options);
    const std::string main = created(std::get<SourceCode>(program_.code), "source");
    const std::string flags = file_.text("options", included.options);
    const std::string files = writing(included);
    if (program_.linking) return files + compile_and_link(main, flags, *program_.linking);
    return files + fmt::format("{} = build({}, {});\n", variable_, main, flags);
  }

 private:
  std::string bytes(std::string_view name, std::string_view contents) {
    return file_.array(name, {Scalar::u8}, std::as_bytes(std::span(contents)));
  }

  std::string from_binary(std::string_view binary, const std::string& options) {
    return fmt::format("{0} = build(from_binary({1}, sizeof {1}), {2});\n", variable_,
                       bytes("binary", binary), c_string(options));
  }

  std::string from_spirv(const SpirvCode& spirv, const std::string& options) {
    std::string code =
        fmt::format("CREATE({0}, clCreateProgramWithIL, context, {1}, sizeof {1});\n", variable_,
                    bytes("spirv", spirv.bytes));
    for (const SpecConstant& constant : spirv.constants) {
      code += fmt::format("CL(clSetProgramSpecializationConstant, {0}, {1}, sizeof {2}, {2});\n",
                          variable_, constant.id,
                          file_.array(fmt::format("constant {}", constant.id), constant.value.type,
                                      bytes_of(constant.value)));
    }
    return code + fmt::format("build({}, {});\n", variable_, c_string(options));
  }

  std::vector<std::string_view> all_sources() const {
    std::vector<std::string_view> texts{std::get<SourceCode>(program_.code).text()};
    const Linking linking = program_.linking.value_or(Linking{});
    for (const EmbeddedHeader& header : linking.headers) texts.push_back(header.code.text());
    for (const SourceCode& source : linking.sources) texts.push_back(source.text());
    for (const auto& library : linking.libraries) {
      for (const SourceCode& source : library) texts.push_back(source.text());
    }
    return texts;
  }

  std::string created(const SourceCode& source, std::string_view name) {
    return fmt::format("from_source({0}, sizeof {0} - 1)", file_.text(name, on_its_lines(source)));
  }

  // Each program has a folder of its own.
  std::string writing(const IncludedFiles& included) {
    if (included.files.empty()) return "";
    const auto folder = [&](const std::filesystem::path& path) {
      return c_string((variable_ / path).lexically_normal().string());
    };
    std::string code;
    for (const auto& [path, text] : included.files) {
      file_.add_embedded(path);
      code += fmt::format("write_file({0}, {1}, {2}, sizeof {2} - 1);\n",
                          folder(path.parent_path()), c_string(path.filename().string()),
                          file_.text("included " + path.filename().string(), text));
    }
    for (const auto& path : included.folders) {
      if (path != included.working_folder) code += "enter_folder(" + folder(path) + ");\n";
    }
    return code + "enter_folder(" + folder(included.working_folder) + ");\n";
  }

  std::string compile_and_link(const std::string& main, const std::string& flags,
                               const Linking& linking) {
    std::vector<std::string> headers;
    std::vector<std::string> names;
    for (const EmbeddedHeader& header : linking.headers) {
      headers.push_back(created(header.code, "header " + header.name));
      names.push_back(c_string(header.name));
    }
    std::string code;
    std::string with = "0, NULL, NULL";
    if (!headers.empty()) {
      code = fmt::format("cl_program {0}_headers[] = {1};\nconst char *{0}_names[] = {2};\n",
                         variable_, c_list(headers, 1), c_list(names, 1));
      with = fmt::format("{0}, {1}_headers, {1}_names", headers.size(), variable_);
    }
    std::size_t count = 0;
    // A statement each, since C leaves the order within an initialiser open.
    const auto define = [&](const std::string& value) {
      std::string name = fmt::format("{}_part_{}", variable_, count++);
      code += fmt::format("cl_program {} =\n    {};\n", name, value);
      return name;
    };
    const auto compiled = [&](const std::string& made) {
      return define(fmt::format("compile({}, {}, {})", made, flags, with));
    };
    std::vector<std::string> parts{compiled(main)};
    for (const SourceCode& source : linking.sources)
      parts.push_back(compiled(created(source, "source")));
    for (const auto& library : linking.libraries) {
      std::vector<std::string> objects;
      objects.reserve(library.size());
      for (const SourceCode& source : library)
        objects.push_back(compiled(created(source, "library source")));
      parts.push_back(define(linked(objects, "-create-library")));
    }
    return code + fmt::format("{} = {};\n", variable_, linked(parts, linking.options));
  }

  static std::string linked(const std::vector<std::string>& parts, std::string_view options) {
    return fmt::format("link_parts({}, (cl_program[]){{{}}}, {})", parts.size(),
                       fmt::join(parts, ", "), c_string(options));
  }

  CFile& file_;
  const Program& program_;
  const std::string& variable_;
};

std::string required_kernels(const Program& program, const std::string& variable) {
  std::string code;
  for (const KernelName& kernel : program.kernels)
    code += fmt::format("CL(clReleaseKernel, create_kernel({}, {}));\n", variable,
                        c_string(kernel.name));
  return code;
}

}  // namespace

std::string build_statements(CFile& file, const Subject& subject, std::size_t program,
                             const std::string& variable) {
  const Program& planned = subject.plan().programs[program];
  std::string code = BuildWriter(file, planned, variable).statements(subject.parts().at(program));
  if (planned.must_not_build) {
    std::vector<std::int32_t> codes;
    for (const ErrorCode& error : error_codes()) {
      if (counts_as_refusal(error.code, planned)) codes.push_back(error.code);
    }
    code = expecting_errors(file, "try " + variable, code, codes);
  }
  if (!planned.in_log.empty() && subject.parts().size() > 1) code.insert(0, "build_log = NULL;\n");
  for (const ExpectedText& expected : planned.in_log)
    code += fmt::format("expect_in_log({});\n", c_string(expected.text));
  if (planned.must_not_build || planned.detour == Detour::reload) return code;
  return code + required_kernels(planned, variable);
}

std::string reload_statements(const Subject& subject,
                              const std::map<std::size_t, std::string>& variables) {
  std::string code;
  for (const auto& [index, part] : subject.parts()) {
    if (!part.reload_options) continue;
    const std::string& variable = variables.at(index);
    code += fmt::format("alarm(TIMEOUT);\n{0} = build(reloaded({0}), {1});\n", variable,
                        c_string(*part.reload_options)) +
            required_kernels(subject.plan().programs[index], variable);
  }
  return code.empty() ? "" : "replace_context();\n" + code + "\n";
}

std::string expecting_errors(CFile& file, std::string_view name, std::string_view body,
                             const std::vector<std::int32_t>& codes) {
  std::vector<std::string> names;
  for (const std::int32_t code : codes) {
    const auto known = std::ranges::find(error_codes(), code, &ErrorCode::code);
    // cl.h lacks those of extensions.
    const bool has_name = known != error_codes().end() && !known->name.ends_with("_KHR");
    names.push_back(has_name ? std::string(known->name) : std::to_string(code));
  }
  names.emplace_back("CL_SUCCESS");
  return fmt::format("expect_error({}, (cl_int[]){});\n", file.function(name, body),
                     c_list(names, 4));
}

}  // namespace shoat::repro
