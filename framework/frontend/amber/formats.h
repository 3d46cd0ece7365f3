#pragma once

// Between Vulkan's formats and OpenCL's.

#include "frontend/amber/data_type.h"

namespace shoat::amber {

// Gives a scalar or a vector the channels that it has as a pixel.
void name_channels(TypeText& type);

// A name such as R8G8B8A8_UNORM. Nothing if `name`, which is at `tokens`, is no format.
std::optional<TypeText> parse_format(const Tokens& tokens, std::string_view name);

// An image of `type`. Gives up, at `location`, if OpenCL has no such format.
ImageShape image_of(const Location& location, const TypeText& type, std::string_view kind,
                    const std::array<std::size_t, 3>& extent);

}  // namespace shoat::amber
