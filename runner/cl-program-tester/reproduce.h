#pragma once

#include "options.h"

namespace shoat::tester {

// The work of `shoat repro`, which is told of it in lines on the channel:
//
//   driver     the driver's turn begins, for which there is a timeout
//   driver S   the same, for a test that states its own
//   ours       our own turn begins, for which there is none
//   say TEXT   what the file now holds
//   refused    there can be no reproducer, and standard error says why
//   done       only the driver's unloading follows
int reproduce(Options options);

}  // namespace shoat::tester
