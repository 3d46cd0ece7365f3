#pragma once

namespace shoat {

// Has `action` called, in a signal handler, before this process dies of a fault or an abort.
// The process still dies of the same signal, after the handler that was there before.
void call_before_crash(void (*action)());

// Call this after a driver may have installed handlers. LLVM's hands a fault on to the one before
// it, but not an abort, so for that signal ours must come first.
void reclaim_abort_handler();

}  // namespace shoat
