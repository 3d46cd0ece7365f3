#pragma once

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

inline constexpr std::size_t max_combinations = 65'536;

// Counts what the matrices of a file repeat, since a few lines can stand for more than any memory
// holds. Each function throws past a limit.
class Repetition {
 public:
  void add_bytes(std::size_t bytes, const Location& location);
  // With the values that it lists or has read from files.
  void add_test(const Test& test);
  // With what it has read from files for itself alone.
  void add_program(const Program& program);
  void add_structs(const Structs& structs, const Location& location);

 private:
  std::size_t bytes_ = 0;
  std::size_t tests_ = 0;
};

}  // namespace shoat::piglit
