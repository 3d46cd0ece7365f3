#include "base/capped_log.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shoat {

void CappedLog::append(std::string_view text) {
  total_ += text.size();
  const std::string_view for_head = text.substr(0, kept_at_each_end - head_.size());
  head_ += for_head;
  tail_ += last_bytes(text.substr(for_head.size()), kept_at_each_end);
  if (tail_.size() > 2 * kept_at_each_end) tail_.erase(0, tail_.size() - kept_at_each_end);
}

std::string CappedLog::text() const {
  const std::string_view tail = last_bytes(tail_, kept_at_each_end);
  const std::uint64_t dropped = total_ - head_.size() - tail.size();
  const std::string gap =
      dropped == 0 ? "" : fmt::format("\n[{} left out]\n", counted(dropped, "byte"));
  return valid_utf8(fmt::format("{}{}{}", head_, gap, tail));
}

}  // namespace shoat
