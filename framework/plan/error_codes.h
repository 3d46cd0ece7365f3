#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace shoat {

struct ErrorCode {
  std::int32_t code;
  std::string_view name;
};

// Those of OpenCL, without CL_SUCCESS.
std::span<const ErrorCode> error_codes();

// "CL_INVALID_VALUE (-30)".
std::string error_name(std::int32_t code);

}  // namespace shoat
