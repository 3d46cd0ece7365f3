// Answers to the clGet*Info calls.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "driver.h"

namespace shoat::fault {

// Where the caller wants the answer.
struct Reply {
  std::size_t size;
  void* value;
  std::size_t* size_out;

  cl_int bytes(const void* answer, std::size_t answer_size) const;
  cl_int text(const std::string& answer) const { return bytes(answer.c_str(), answer.size() + 1); }

  template <typename Value>
  cl_int one(Value answer) const {
    return bytes(&answer, sizeof answer);
  }

  template <typename Item>
  cl_int list(const std::vector<Item>& items) const {
    return bytes(items.data(), items.size() * sizeof(Item));
  }
};

// Carries out `text`, `number` and `size`. `ask` gets the answer that there would be without them.
cl_int falsify_reply(Fired fired, Reply reply, const std::function<cl_int(Reply)>& ask);

}  // namespace shoat::fault
