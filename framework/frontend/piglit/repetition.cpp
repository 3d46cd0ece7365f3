#include "frontend/piglit/repetition.h"

#include "base/allowance.h"

namespace shoat::piglit {
namespace {

std::size_t listed_bytes(const Values& values) {
  return values.list() != nullptr ? values.list()->size() * size_of(values.type.scalar) : 0;
}

std::size_t listed_bytes(const Expression& expression) {
  std::size_t bytes = expression.input ? listed_bytes(*expression.input) : 0;
  for (const Expression& operand : expression.operands) bytes += listed_bytes(operand);
  return bytes + sizeof expression;
}

std::size_t linked_bytes(const Linking& linking) {
  std::size_t bytes = 0;
  for (const EmbeddedHeader& header : linking.headers) bytes += header.code.size;
  for (const SourceCode& source : linking.sources) bytes += source.size;
  for (const std::vector<SourceCode>& library : linking.libraries) {
    for (const SourceCode& source : library) bytes += source.size;
  }
  return bytes;
}

}  // namespace

void count_repeated(const Test& test) {
  std::size_t bytes =
      test.name.size() + test.steps.size() * sizeof(Step) + test.memories.size() * sizeof(Memory);
  for (const Memory& memory : test.memories)
    bytes += memory.contents ? listed_bytes(*memory.contents) : 0;
  for (const Step& step : test.steps) {
    if (const auto* check = std::get_if<Check>(&step)) bytes += listed_bytes(check->expectation);
    if (const auto* check = std::get_if<ReferenceCheck>(&step))
      bytes += listed_bytes(check->expression);
  }
  count_expansion(test.location, bytes);
}

void count_repeated(const Program& program) {
  std::size_t bytes = program.linking ? linked_bytes(*program.linking) : 0;
  if (const auto* binary = std::get_if<BinaryCode>(&program.code)) bytes += binary->bytes.size();
  if (const auto* spirv = std::get_if<SpirvCode>(&program.code)) bytes += spirv->bytes.size();
  count_expansion(program.location, bytes);
}

}  // namespace shoat::piglit
