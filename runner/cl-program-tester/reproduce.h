#pragma once

#include "options.h"

namespace shoat::tester {

// The work of `shoat repro`, which is told of it in lines on the channel:
//
//   driver     the driver's turn begins, for which there is a timeout
//   driver S   the same, for a test that states its own
//   ours       our own turn begins, for which there is none
//   say TEXT   what the file now holds
//   done       no more follows, and the exit code says whether there is a reproducer
int reproduce(Options options);

}  // namespace shoat::tester
