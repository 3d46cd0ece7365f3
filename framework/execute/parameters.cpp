#include "execute/parameters.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {
namespace {

std::optional<cl::Parameter> guess_parameter(std::string_view declaration) {
  using enum cl::Parameter::Kind;
  const std::vector<std::string> words = split_words(declaration);
  if (declaration.find_first_of("*[") != declaration.npos) {
    return cl::Parameter{contains(words, "local") || contains(words, "__local") ? local_pointer
                                                                                : pointer};
  }
  for (const std::string& word : words) {
    if (word == "sampler_t") return cl::Parameter{sampler};
    if (word.starts_with("image") && word.ends_with("_t")) return cl::Parameter{image};
    if (parse_element_type(word)) return cl::Parameter{by_value, word};
  }
  return std::nullopt;
}

}  // namespace

Signatures guess_signatures(std::string_view source) {
  Signatures signatures;
  constexpr std::string_view keyword = "void";
  for (std::size_t at = 0; (at = source.find(keyword, at)) != source.npos;) {
    const std::size_t name = at + keyword.size();
    const std::size_t open = source.find_first_of("(;{", name);
    at = source.find_first_of(");{", open);
    if (at == source.npos || source[open] != '(') continue;
    auto& parameters = signatures[std::string(trim(source.substr(name, open - name)))];
    parameters.clear();
    for (std::string_view list = source.substr(open + 1, at - open); !list.empty();) {
      const std::size_t end = std::min(list.find(','), list.size() - 1);
      parameters.push_back(guess_parameter(list.substr(0, end)));
      list.remove_prefix(end + 1);
    }
  }
  return signatures;
}

std::optional<cl::Parameter> ParameterFinder::guess(const std::string& kernel,
                                                    std::uint32_t index) {
  if (!signatures_) signatures_ = guess_signatures(source_);
  const auto found = signatures_->find(kernel);
  return found != signatures_->end() && index < found->second.size() ? found->second[index]
                                                                     : std::nullopt;
}

std::optional<cl::Parameter> ParameterFinder::ask_driver(const cl::Context& context,
                                                         const std::string& kernel,
                                                         std::uint32_t index) {
  if (context.device().info.version < Version{1, 2}) return std::nullopt;
  try {
    return described(context, kernel).parameter(index);
  } catch (const Error& error) {
    // No CallError, which a test could take for that of its own launch.
    throw Error(fmt::format("cannot check argument {} in a build with -cl-kernel-arg-info: {}",
                            index, error.what()));
  }
}

cl::Kernel ParameterFinder::described(const cl::Context& context, const std::string& kernel) {
  if (!described_) {
    cl::Program program = cl::Program::from_source(context, source_);
    program.build(options_ + " -cl-kernel-arg-info");
    described_ = std::move(program);
  }
  return {*described_, kernel};
}

}  // namespace shoat
