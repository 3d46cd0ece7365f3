#include "base/capped_log.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace shoat {
namespace {

RC_GTEST_PROP(CappedLog, KeepsBothEndsHoweverTheTextArrives, ()) {
  constexpr std::size_t kept = CappedLog::kept_at_each_end;
  std::string whole;
  CappedLog log;
  for (int piece = *rc::gen::inRange(0, 9); piece > 0; --piece) {
    const std::string text(*rc::gen::inRange<std::size_t>(0, 3 * kept),
                           static_cast<char>('a' + piece));
    whole += text;
    log.append(text);
  }
  if (whole.size() <= 2 * kept) {
    RC_ASSERT(log.text() == whole);
  } else {
    RC_ASSERT(log.text().starts_with(whole.substr(0, kept) + "\n[" +
                                     std::to_string(whole.size() - 2 * kept)));
    RC_ASSERT(log.text().ends_with("left out]\n" + whole.substr(whole.size() - kept)));
  }
}

}  // namespace
}  // namespace shoat
