#pragma once

#include <map>
#include <set>

#include "execute/test_memory.h"
#include "reference/reference.h"

namespace shoat {

// The exact values of a test's references, and the first contents that fail them.
class TestReferences {
 public:
  void compute(const Test& test, const Arithmetic& arithmetic, reference::Memos& memos);

  reference::Reference& of(const ReferenceCheck& check) { return references_.at(&check); }
  const Poisons& poisons() const { return poisons_; }
  // Whether the memory that `check` looks at starts with the poison of this very reference.
  bool starts_poisoned(const ReferenceCheck& check) const { return poisoned_.contains(&check); }

 private:
  std::map<const ReferenceCheck*, reference::Reference> references_;
  Poisons poisons_;
  std::set<const ReferenceCheck*> poisoned_;
};

}  // namespace shoat
