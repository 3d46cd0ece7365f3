#include "frontend/amber/samplers.h"

#include <fmt/core.h>

#include "base/text.h"
#include "frontend/amber/numbers.h"

namespace shoat::amber {
namespace {

SamplerMode mode_named(std::span<const SamplerMode> modes, std::string_view name) {
  return *std::ranges::find_if(
      modes, [=](const SamplerMode& mode) { return equal_ignoring_case(mode.name, name); });
}

void take_option(Tokens& tokens, SamplerText& sampler) {
  const std::string_view option =
      tokens.take_one_of({"MAG_FILTER", "MIN_FILTER", "ADDRESS_MODE_U", "ADDRESS_MODE_V",
                          "ADDRESS_MODE_W", "NORMALIZED_COORDS", "UNNORMALIZED_COORDS", "MIN_LOD",
                          "MAX_LOD", "BORDER_COLOR", "COMPARE", "COMPARE_OP"},
                         "an option of a sampler");
  if (option.ends_with("_FILTER")) {
    const std::string_view filter = tokens.take_one_of({"nearest", "linear"}, "a filter");
    // A kernel reads at level 0, which magnifies.
    if (option == "MAG_FILTER") sampler.filter = filter;
  } else if (option.starts_with("ADDRESS_MODE_")) {
    sampler.address_modes[static_cast<std::size_t>(option.back() - 'U')] = tokens.take_one_of(
        {"repeat", "mirrored_repeat", "clamp_to_edge", "clamp_to_border", "mirrored_clamp_to_edge"},
        "an address mode");
  } else if (option.ends_with("_COORDS")) {
    sampler.is_normalized = option == "NORMALIZED_COORDS";
  } else if (option.ends_with("_LOD")) {
    take_real(tokens, "a level of detail");
  } else if (option == "COMPARE") {
    if (tokens.take_one_of({"on", "off"}, "on or off") == "on")
      tokens.give_up("a sampler that compares");
  } else if (option == "COMPARE_OP") {
    tokens.take_word("a comparison");
  } else {
    sampler.has_clear_border = tokens.take_word("a colour").ends_with("_transparent_black");
  }
}

}  // namespace

SamplerText take_sampler(Tokens& tokens) {
  SamplerText sampler{tokens.line()};
  while (!tokens.at_line_end()) take_option(tokens, sampler);
  return sampler;
}

Sampler sampler_for(const SamplerText& text, std::size_t axes) {
  std::string_view mode = text.address_modes[0];
  const auto give_up = [&](std::string_view what) {
    throw Unsupported{fmt::format("line {} needs {}, which OpenCL does not have", text.line, what)};
  };
  if (std::ranges::count(std::span(text.address_modes).first(axes), mode) !=
      std::ssize(std::span(text.address_modes).first(axes)))
    give_up("an address mode for each axis");
  if (mode == "mirrored_clamp_to_edge") give_up(mode);
  if (mode == "clamp_to_border" && !text.has_clear_border) give_up("a choice of border colour");
  if (mode == "clamp_to_border") mode = "clamp";
  // Neither API defines repeating without normalized coordinates, and that is only the default.
  if (!text.is_normalized && mode.ends_with("repeat")) mode = "clamp_to_edge";
  return {text.is_normalized, mode_named(addressing_modes(), mode),
          mode_named(filter_modes(), text.filter)};
}

}  // namespace shoat::amber
