#include "repro/c_text.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "base/text.h"

namespace shoat::repro {
namespace {

// `special` are the characters that get a backslash.
std::string escaped(std::string_view text, std::string_view special) {
  // Compilers warn of characters that reorder a line, and editors hide others.
  static const Pattern unseen = Pattern::perl(R"([\x{80}-\x{9f}\p{Cf}\p{Zl}\p{Zp}])");
  const bool is_legible = valid_utf8(text) == text && !unseen.found_in(text);
  std::string out;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n' || c == '\t' || c == '\r') {
      out += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
    } else if (byte < ' ' || byte == 0x7f || (byte > 0x7f && !is_legible)) {
      out += fmt::format("\\{:03o}", byte);
    } else {
      const bool starts_trigraph = c == '?' && out.ends_with('?');
      if (starts_trigraph || contains(special, c)) out += '\\';
      out += c;
    }
  }
  return out;
}

std::string float_literal(Scalar scalar, Bits bits) {
  const std::string sign = (bits & sign_bit(scalar)) != 0 ? "-" : "";
  const char* suffix = scalar == Scalar::f32 ? "f" : "";
  if (is_finite(scalar, bits)) {
    const std::string digits = to_decimal(scalar, bits);
    return digits + (digits.find_first_of(".e") == digits.npos ? ".0" : "") + suffix;
  }
  if (!is_nan(scalar, bits)) return sign + "INFINITY";
  const Bits payload = bits & (smallest_normal_bits(scalar) / 2 - 1);
  if (payload == 0) return sign + "NAN";
  return fmt::format("{}__builtin_nan{}{}(\"{:#x}\")", sign,
                     quieted(scalar, bits) == bits ? "" : "s", suffix, payload);
}

}  // namespace

std::string c_string(std::string_view text) { return '"' + escaped(text, "\"\\") + '"'; }

std::string c_lines(std::string_view text) {
  std::string out;
  do {
    // Blank lines at the start, which keep the numbers of the others, share a literal.
    const std::size_t blanks = std::min({text.find_first_not_of('\n'), text.size(), size_t{40}});
    const std::size_t size = blanks > 0 ? blanks : std::min(text.find('\n'), text.size() - 1) + 1;
    out += "\n    " + c_string(text.substr(0, size));
    text.remove_prefix(size);
  } while (!text.empty());
  return out;
}

std::string c_comment(std::string_view text) {
  const std::string line = escaped(trim(text), "");
  // A backslash at the end would make the next line a comment too.
  return (line.empty() ? "//" : "// ") + line + (line.ends_with('\\') ? ".\n" : "\n");
}

std::string c_word(std::string_view text) {
  std::string spaced(text.substr(0, 40));
  std::ranges::replace_if(
      spaced, [](char c) { return !is_word_character(c); }, ' ');
  return fmt::format("{}", fmt::join(split_words(spaced), "_"));
}

std::string cl_constant(std::string_view name) {
  std::string constant = "CL_";
  for (const char c : name) {
    if (is_word_character(c)) constant += c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c;
  }
  return constant;
}

std::string c_literal(Scalar scalar, Bits bits) {
  if (scalar == Scalar::f16) return to_hex(scalar, bits);
  if (is_float(scalar)) return float_literal(scalar, bits);
  if (scalar == Scalar::i64 && bits == sign_bit(scalar)) return "CL_LONG_MIN";
  return to_decimal(scalar, bits) + (scalar == Scalar::u64 ? "u" : "");
}

std::string c_list(const std::vector<std::string>& items, std::size_t per_row) {
  constexpr std::size_t width = 96;
  std::string out = "{";
  std::size_t row_start = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i % per_row == 0 || out.size() - row_start + items[i].size() > width) {
      row_start = out.size();
      out += "\n   ";
    }
    out.append(" ").append(items[i]).append(",");
  }
  const bool is_short = row_start == 1 && out.size() < width / 2;
  return is_short ? fmt::format("{{{}}}", fmt::join(items, ", ")) : out + "\n}";
}

std::string indented(std::string_view code) {
  std::string out;
  while (!code.empty()) {
    const std::string_view line = take_line(code);
    out.append(line.empty() ? "" : "  ").append(line).append("\n");
  }
  return out;
}

}  // namespace shoat::repro
