#include "frontend/amber/buffers.h"

#include <utility>

#include "base/allowance.h"
#include "base/named_file.h"
#include "base/text.h"
#include "frontend/amber/numbers.h"
#include "frontend/amber/png_file.h"
#include "frontend/amber/script.h"

namespace shoat::amber {
namespace {

class BufferParser {
 public:
  BufferParser(Tokens& tokens, ScriptText& script)
      : tokens_(tokens),
        script_(script),
        start_(tokens.location()),
        buffer_{take_new_name(tokens, script.buffers, "buffer")} {}

  void parse_buffer() {
    if (take_any_type() == "FORMAT") return finish(take_format_options());
    const std::string_view form =
        tokens_.take_one_of({"DATA", "SIZE", "WIDTH"}, "DATA, SIZE or WIDTH");
    if (form == "DATA") return finish(counting(take_data()));
    if (form == "WIDTH") {
      buffer_.image_kind = "2d";
      buffer_.extent[0] = tokens_.take_count("a width");
      tokens_.require("HEIGHT");
      buffer_.extent[1] = tokens_.take_count("a height");
      set_count(buffer_.extent);
      return finish(take_initializer({"FILL", "SERIES_FROM", "DATA"}));
    }
    const std::uint64_t count = tokens_.take_count("the number of elements");
    if (tokens_.accept("FILE")) return finish(counting(take_file()));
    set_count({count, 1, 1});
    finish(take_initializer({"FILL", "SERIES_FROM", "FILE"}));
  }

  void parse_image() {
    take_any_type();
    const std::vector<std::string_view> initializers{"FILL", "SERIES_FROM", "DATA"};
    buffer_.image_kind = "2d";
    bool has_width = false;
    while (!tokens_.at_line_end() && !contains(initializers, tokens_.peek())) {
      has_width |= tokens_.peek() == "WIDTH";
      take_image_option();
    }
    if (!has_width) tokens_.fail_expecting("WIDTH");
    const auto dimensions = static_cast<std::size_t>(buffer_.image_kind[0] - '0');
    if ((dimensions < 2 && buffer_.extent[1] != 1) || (dimensions < 3 && buffer_.extent[2] != 1))
      throw Error(start_.place(),
                  fmt::format("this image has more sizes than DIM_{}D has dimensions", dimensions));
    set_count(buffer_.extent);
    finish(tokens_.at_line_end() ? zeros() : take_initializer(initializers));
  }

 private:
  std::string_view take_any_type() {
    const std::string_view keyword =
        tokens_.take_one_of({"DATA_TYPE", "FORMAT"}, "DATA_TYPE or FORMAT");
    buffer_.type = take_type(tokens_, script_.structs);
    const Layout layout = tokens_.accept("STD140") ? Layout::std140 : Layout::std430;
    if (layout == Layout::std430) tokens_.accept("STD430");
    const auto [known, is_new] =
        script_.elements.try_emplace({buffer_.type.name, buffer_.type.members.get(), layout});
    if (is_new) known->second = element_of(buffer_.type, layout, start_);
    buffer_.element = known->second;
    // One value can stand for a whole element.
    count_expansion(start_, buffer_.element.lanes * size_of(buffer_.element.scalar));
    return keyword;
  }

  void take_single(std::string_view option) {
    if (tokens_.take_count("a count") != 1)
      tokens_.give_up(fmt::format("{}, which an OpenCL image lacks", option));
  }

  void take_image_option() {
    const std::string_view option =
        tokens_.take_one_of({"DIM_1D", "DIM_2D", "DIM_3D", "WIDTH", "HEIGHT", "DEPTH", "MIP_LEVELS",
                             "SAMPLES", "FILL", "SERIES_FROM", "DATA"},
                            "an option of an image");
    if (option.starts_with("DIM_")) {
      buffer_.image_kind = option == "DIM_1D" ? "1d" : option == "DIM_2D" ? "2d" : "3d";
    } else if (option == "MIP_LEVELS" || option == "SAMPLES") {
      take_single(option);
    } else {
      buffer_.extent[option == "WIDTH"    ? 0
                     : option == "HEIGHT" ? 1
                                          : 2] = tokens_.take_count("a size");
    }
  }

  ScalarSource take_format_options() {
    ScalarSource source = zeros();
    for (bool has_file = false; !tokens_.at_line_end();) {
      const Location start = tokens_.location();
      const std::string_view option =
          tokens_.take_one_of({"FILE", "MIP_LEVELS", "SAMPLES"}, "FILE, MIP_LEVELS or SAMPLES");
      if (option == "FILE") {
        if (std::exchange(has_file, true))
          throw Error(start.place(), "this buffer already has a FILE");
        source = counting(take_file());
      } else {
        take_single(option);
      }
    }
    return source;
  }

  void set_count(const Extent& extent) {
    buffer_.count = checked_count(start_, buffer_.element, extent);
  }

  // Takes the size from `list`, whose last element may lack some values.
  ScalarList counting(ScalarList list) {
    if (list.size() == 0) return zeros();
    while (list.size() % buffer_.element.lanes != 0) list.append(0);
    set_count({list.size() / buffer_.element.lanes, 1, 1});
    return list;
  }

  ScalarList zeros() const {
    ScalarList list(buffer_.element.scalar);
    list.append(0);
    return list;
  }

  ScalarSource take_initializer(const std::vector<std::string_view>& choices) {
    const Location start = tokens_.location();
    const std::string_view form = tokens_.take_one_of(choices, "how to fill it");
    if (form == "FILL") return take_fill();
    if (form == "SERIES_FROM") return take_series(start);
    ScalarList list = take_data();
    if (list.size() == buffer_.count * buffer_.element.lanes) return list;
    throw Error(start.place(),
                fmt::format("expected {}, found {}",
                            counted(buffer_.count * buffer_.element.lanes, "value"), list.size()));
  }

  ScalarList take_fill() {
    ScalarList list(buffer_.element.scalar);
    // Once for each lane, since those of a struct differ in type.
    std::map<Scalar, Bits> by_type;
    const std::uint32_t line = tokens_.line();
    for (std::size_t lane = 0; lane < buffer_.element.lanes; ++lane) {
      const auto [value, is_new] = by_type.try_emplace(buffer_.element.scalar_of(lane));
      if (is_new) value->second = peek_value(tokens_, value->first);
      list.append(value->second, false, line);
    }
    tokens_.take();
    return list;
  }

  Series take_series(const Location& start) {
    const ElementType& type = buffer_.element;
    if (type.lanes != 1 || type.structure)
      throw Error(start.place(), "SERIES_FROM is only for a scalar type");
    const Scalar scalar = is_float(type.scalar) ? Scalar::f64 : type.scalar;
    const Bits first = take_value(tokens_, scalar);
    tokens_.require("INC_BY");
    return {first, take_value(tokens_, scalar)};
  }

  ScalarList take_data() {
    ScalarList list(buffer_.element.scalar);
    while (tokens_.find_word_before_end(start_)) take_into(tokens_, buffer_.element, list);
    return list;
  }

  ScalarList take_file() {
    const std::string_view kind =
        tokens_.take_one_of({"TEXT", "BINARY", "PNG"}, "the kind of file");
    const NamedFile file{tokens_.location(), tokens_.take_word("the name of a file")};
    if (kind == "BINARY") return scalars_of_bytes(file, file.read_bytes());
    if (kind == "PNG") {
      const Pixels pixels = read_png(file);
      if (buffer_.element.size() != 4)
        throw Error(file.location.place(), "a PNG file needs a format of four bytes");
      buffer_.image_kind = "2d";
      buffer_.extent = {pixels.width, pixels.height, 1};
      return scalars_of_bytes(file, pixels.rgba);
    }
    ScalarList list(buffer_.element.scalar);
    for (Tokens values(file.read_text()); values.find_word();)
      take_into(values, buffer_.element, list);
    return list;
  }

  ScalarList scalars_of_bytes(const NamedFile& file, std::string_view bytes) const {
    const std::size_t size = buffer_.element.size();
    if (bytes.size() % size == 0)
      return scalars_in(std::as_bytes(std::span(bytes)), buffer_.element);
    throw Error(file.location.place(),
                fmt::format("this file has {}, which is not whole elements of {}",
                            counted(bytes.size(), "byte"), size));
  }

  void finish(ScalarSource source) {
    std::vector<Memory>& memories = script_.plan.script.memories;
    buffer_.memory = {memories.size()};
    // One without a size is never used, but the device cannot hold an empty buffer.
    Values values{buffer_.element, std::max<std::size_t>(buffer_.count, 1), std::move(source)};
    memories.push_back({start_, fmt::format("buffer '{}'", buffer_.name), values.size(),
                        std::nullopt, std::move(values)});
    script_.buffers.emplace(buffer_.name, buffer_);
  }

  Tokens& tokens_;
  ScriptText& script_;
  Location start_;
  Buffer buffer_;
};

}  // namespace

void take_buffer(Tokens& tokens, ScriptText& script) {
  BufferParser(tokens, script).parse_buffer();
}

void take_image(Tokens& tokens, ScriptText& script) { BufferParser(tokens, script).parse_image(); }

void require_filled(const Buffer& buffer, const Location& location) {
  if (buffer.count != 0) return;
  throw Error(location.place(), fmt::format("buffer '{}' has no size", buffer.name),
              "give it DATA, a SIZE or a FILE");
}

Buffer& take_filled_buffer(Tokens& tokens, Buffers& buffers) {
  const Location start = tokens.location();
  Buffer& buffer = take_known(tokens, buffers, "buffer");
  buffer.last_use = start.offset;
  require_filled(buffer, start);
  return buffer;
}

}  // namespace shoat::amber
