#include "front_end.h"
#include "target.h"

void shoat::fuzz(std::string_view input) { fuzz_front_end("test.cl", input); }
