#include "repro/loops.h"

#include <fmt/core.h>

#include "base/text.h"
#include "repro/c_text.h"

namespace shoat::repro {

std::string with_loops(std::span<const std::size_t> order,
                       const std::map<std::size_t, std::string>& code) {
  std::string out;
  while (!order.empty()) {
    const auto length = static_cast<std::size_t>(
        std::find(order.begin() + 1, order.end(), order[0]) - order.begin());
    const auto end = std::ranges::mismatch(order.subspan(length), order).in1;
    const std::size_t rounds = static_cast<std::size_t>(end - order.begin()) / length;
    if (rounds == 1) {
      out += code.at(order[0]);
    } else {
      std::string body;
      for (const std::size_t step : order.first(length)) body += code.at(step);
      out += fmt::format("for (int turn = 0; turn < {} && !failures; ++turn) {{\n{}}}\n", rounds,
                         indented(trim(body)));
    }
    order = order.subspan(rounds == 1 ? 1 : rounds * length);
  }
  return out;
}

}  // namespace shoat::repro
