#include "frontend/amber/formats.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "base/text.h"

namespace shoat::amber {
namespace {

std::optional<Scalar> scalar_of(std::string_view mode, unsigned bits) {
  const bool is_floating = mode == "SFLOAT";
  const bool is_signed = mode == "SINT" || mode == "SNORM" || mode == "SSCALED";
  for (std::size_t i = 0; i < scalar_facts.size(); ++i) {
    const auto scalar = static_cast<Scalar>(i);
    if (8 * size_of(scalar) == bits && is_float(scalar) == is_floating &&
        is_signed_integer(scalar) == is_signed)
      return scalar;
  }
  return std::nullopt;
}

}  // namespace

void name_channels(TypeText& type) {
  if (type.columns != 1) return;
  type.channel_order = std::string_view("RGBA").substr(0, type.rows);
  const std::size_t bits = 8 * size_of(type.scalar);
  if (!is_float(type.scalar)) {
    type.channel_type =
        fmt::format("{}SIGNED_INT{}", is_signed_integer(type.scalar) ? "" : "UN", bits);
  } else if (bits != 64) {
    type.channel_type = bits == 16 ? "HALF_FLOAT" : "FLOAT";
  }
}

std::optional<TypeText> parse_format(const Tokens& tokens, std::string_view name) {
  static const Pattern any(
      R"(^([RGBADSXE]\d+)+_(UNORM|SNORM|USCALED|SSCALED|UINT|SINT|UFLOAT|SFLOAT|SRGB|D24)(_\w+)?$)",
      Pattern::Syntax::perl);
  static const Pattern digits(R"(\d+)", Pattern::Syntax::perl);
  if (!any.found_in(name)) return std::nullopt;
  const std::string channels(name.substr(0, name.find('_')));
  const std::string_view mode = name.substr(channels.size() + 1);
  const std::string letters = digits.replace_in(channels, "");
  const std::string bits = channels.substr(1, channels.find_first_not_of("0123456789", 1) - 1);
  const std::optional<Scalar> scalar = scalar_of(mode, parse_number<unsigned>(bits).value_or(0));
  if (!scalar || replace_all(channels, bits, "") != letters || mode.find('_') != mode.npos ||
      letters.size() > 4)
    tokens.give_up(fmt::format("the packed or mixed format {}", name));

  TypeText type{.scalar = *scalar, .rows = static_cast<std::uint32_t>(letters.size())};
  name_channels(type);
  type.channel_order = (mode == "SRGB" ? "s" : "") + (letters == "D" ? "R" : letters);
  if (mode.ends_with("NORM") || mode == "SRGB")
    type.channel_type = fmt::format("{}_INT{}", mode == "SNORM" ? mode : "UNORM", bits);
  if (mode.ends_with("SCALED")) type.channel_type.clear();
  return type;
}

ImageShape image_of(const Location& location, const TypeText& type, std::string_view kind,
                    const std::array<std::size_t, 3>& extent) {
  const auto order = std::ranges::find(channel_orders(), type.channel_order, &ChannelOrder::name);
  const auto channel = std::ranges::find(channel_types(), type.channel_type, &ChannelType::name);
  // Amber pads three channels to four, and OpenCL does not.
  if (order == channel_orders().end() || channel == channel_types().end() || type.rows == 3 ||
      type.length)
    give_up(location, fmt::format("an image of {}, which OpenCL does not have", type.name));
  return {*std::ranges::find(image_kinds(), kind, &ImageKind::name), extent, *order, *channel};
}

}  // namespace shoat::amber
