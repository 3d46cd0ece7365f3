#include "front_end.h"
#include "target.h"

void shoat::fuzz(std::string_view input) {
  const bool is_source = input.find("/*") < input.find("[config]");
  fuzz_front_end(is_source ? "test.cl" : "test.program_test", input);
}
