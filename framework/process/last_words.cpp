#include "process/last_words.h"

#include <array>
#include <csignal>

namespace shoat {
namespace {

void (*before_crash)() = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

void on_fatal_signal(int signal) {
  before_crash();
  sigaction(signal, &earlier_actions[signal], nullptr);
  // The earlier handler may pass the signal back to this one.
  earlier_actions[signal] = {};
  raise(signal);
}

void take_over(int signal) {
  struct sigaction ours {};
  struct sigaction earlier {};
  ours.sa_handler = on_fatal_signal;
  sigaction(signal, &ours, &earlier);
  if (earlier.sa_handler != on_fatal_signal) earlier_actions[signal] = earlier;
}

}  // namespace

void call_before_crash(void (*action)()) {
  before_crash = action;
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) take_over(signal);
}

void reclaim_abort_handler() { take_over(SIGABRT); }

}  // namespace shoat
