#pragma once

#include "execute/test_memory.h"
#include "repro/c_file.h"
#include "repro/subject.h"

namespace shoat::repro {

// A `struct memory` of the reproducer.
struct CMemory {
  const Memory* plan = nullptr;
  std::string variable;
  std::string creation;  // Statements.
  bool hides_guard = false;
};

std::vector<CMemory> declare_memories(CFile& file, const Subject& subject, const Poisons& poisons);

}  // namespace shoat::repro
