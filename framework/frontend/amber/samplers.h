#pragma once

#include "frontend/amber/tokens.h"
#include "plan/image.h"

namespace shoat::amber {

struct SamplerText {
  std::uint32_t line = 0;
  bool is_normalized = true;
  bool has_clear_border = true;
  std::string_view filter = "nearest";
  std::array<std::string_view, 3> address_modes{"repeat", "repeat", "repeat"};
};

// Takes the options that follow a sampler's name.
SamplerText take_sampler(Tokens& tokens);

// OpenCL has one address mode, so it throws Unsupported if these axes do not agree.
Sampler sampler_for(const SamplerText& text, std::size_t axes);

}  // namespace shoat::amber
