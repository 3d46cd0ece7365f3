#pragma once

#include <map>

#include "frontend/piglit/sections.h"

namespace shoat::piglit {

// What the names in a launch's references stand for: "arg1", or a declared name.
class NamedInputs {
 public:
  explicit NamedInputs(const Declarations& declarations) : declarations_(declarations) {}

  // For each launch of the test in turn. They share one copy of what is declared.
  void use_launch(const LaunchSection& launch);

  // Null for an unknown name.
  std::shared_ptr<const Values> find(std::string_view name) const;
  std::vector<std::string_view> names() const;

 private:
  using ByName = std::map<std::string, std::shared_ptr<const Values>, std::less<>>;

  void copy_declared();
  std::shared_ptr<const Values> values_of(const ArgumentLine& line) const;

  const Declarations& declarations_;
  bool has_declared_ = false;
  ByName declared_;
  ByName arguments_;
};

}  // namespace shoat::piglit
