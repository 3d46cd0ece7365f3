#pragma once

#include "reference/reference.h"
#include "repro/memories.h"

namespace shoat::repro {

// What a mismatch shows beside a result: an element for each of the result's, or one for all.
struct NamedInput {
  std::string name;
  const Values* values = nullptr;
};

std::string check_statement(CFile& file, const Check& check, const CMemory& memory,
                            const FloatFreedoms& freedoms, const std::vector<NamedInput>& inputs);

// `poisoned` says that the memory starts with the reference's poison.
std::string check_statement(CFile& file, reference::Reference& reference, const CMemory& memory,
                            bool poisoned);

std::string check_statement(CFile& file, const CrossCheck& check,
                            const std::vector<CMemory>& memories);

}  // namespace shoat::repro
