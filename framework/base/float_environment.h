#pragma once

#include <cfenv>

namespace shoat {

// IEEE arithmetic for one scope. A driver may leave our thread flushing subnormals or rounding
// another way, which would change what a literal means and what compares equal.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
};

}  // namespace shoat
