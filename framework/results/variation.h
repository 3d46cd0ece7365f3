#pragma once

// The other paths through a driver, along which --vary runs a test again.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shoat {

enum class Variation : std::uint8_t { no_opt, binary, link, spirv, host_ptr };

inline constexpr std::array all_variations{Variation::no_opt, Variation::binary, Variation::link,
                                           Variation::spirv, Variation::host_ptr};

// With no variation, the plain path.
using DriverPath = std::optional<Variation>;

std::string_view name_of(Variation variation);
std::optional<Variation> parse_variation(std::string_view name);

// Names with commas between them, or "all". The result has each once, in the order above. Throws.
std::vector<Variation> parse_variations(std::string_view list);

// Throws unless it is one name.
Variation parse_one_variation(std::string_view name);

// All of them, as a list for the first of these.
std::string variation_names();

// "NAME [no-opt]", or just NAME for the plain path.
std::string varied_name(std::string_view name, DriverPath path);

// The reverse.
std::string plain_name(std::string_view name, DriverPath path);

// The variation that `name` ends in.
DriverPath path_in_name(std::string_view name);

}  // namespace shoat
