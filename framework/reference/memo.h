#pragma once

#include <deque>
#include <map>
#include <memory>

#include "reference/functions/function.h"

namespace shoat::reference {

// Computes one built-in, and keeps its results for the inputs that it had last. The widths of a
// matrix sweep the same inputs, and MPFR is far slower than a comparison.
class Memo {
 public:
  // As Function::evaluate, for the `element`th of a buffer.
  void evaluate(const Function& function, std::span<const Lanes> operands,
                const Arithmetic& arithmetic, std::size_t element, std::span<Exact> out);

 private:
  struct Entry {
    std::array<Bits, 3> operands{};
    Exact exact;
  };

  std::deque<Entry> entries_;  // One for each scalar of the result.
};

// The memos of the last few built-ins of a file.
class Memos {
 public:
  // Null where remembering would not pay.
  std::shared_ptr<Memo> memo_for(const Function& function, const Arithmetic& arithmetic);

 private:
  Arithmetic arithmetic_;
  std::map<std::string, std::shared_ptr<Memo>> memos_;
};

}  // namespace shoat::reference
