#include "query.h"

#include <algorithm>
#include <cstring>

namespace shoat::fault {

cl_int Reply::bytes(const void* answer, std::size_t answer_size) const {
  if (size_out != nullptr) *size_out = answer_size;
  if (value == nullptr || answer_size == 0) return CL_SUCCESS;
  if (size < answer_size) return CL_INVALID_VALUE;
  std::memcpy(value, answer, answer_size);
  return CL_SUCCESS;
}

cl_int falsify_reply(Fired fired, Reply reply, const std::function<cl_int(Reply)>& ask) {
  const Action* text = find_action(fired, Effect::kText);
  const Action* number = find_action(fired, Effect::kNumber);
  const Action* size = find_action(fired, Effect::kSize);
  if (text == nullptr && number == nullptr && size == nullptr) return ask(reply);

  std::size_t true_size = 0;
  if (const cl_int result = ask({0, nullptr, &true_size}); result != CL_SUCCESS) return result;
  std::vector<char> answer(true_size);
  if (true_size != 0) ask({true_size, answer.data(), nullptr});
  if (text != nullptr)
    answer.assign(text->text.c_str(), text->text.c_str() + text->text.size() + 1);
  if (number != nullptr) {
    std::ranges::fill(answer, 0);
    std::memcpy(answer.data(), &number->number, std::min(answer.size(), sizeof number->number));
  }
  if (size != nullptr) answer.resize(static_cast<std::size_t>(size->number));
  return reply.list(answer);
}

}  // namespace shoat::fault
