#include "frontend/piglit/argument.h"

#include <fmt/core.h>

#include <functional>
#include <limits>

#include "frontend/piglit/value_list.h"

namespace shoat::piglit {
namespace {

// A `name value` pair at the end of an argument.
struct Property {
  std::string_view name;
  std::function<void()> take_value;
  bool required = true;
};

// Takes the rest of the line as properties, in any order.
void take_properties(Words& words, const std::vector<Property>& properties) {
  std::vector<std::string_view> given;
  while (!words.done()) {
    const std::string_view word = words.peek();
    const Property& property = words.take_choice(properties, "a property or the end of the line");
    if (contains(given, property.name))
      words.line().fail(word, in_quotes(word) + " is given twice");
    given.push_back(property.name);
    property.take_value();
  }
  for (const Property& property : properties) {
    if (property.required && !contains(given, property.name)) words.require(property.name);
  }
}

class ArgumentParser {
 public:
  ArgumentParser(Words& words, Direction direction) : words_(words), direction_(direction) {}

  ArgumentLine parse() {
    line_.location = words_.location();
    line_.index = take_index();
    if (words_.accept("buffer")) {
      parse_buffer();
    } else if (words_.accept("image")) {
      parse_image();
    } else if (direction_ == Direction::out) {
      words_.fail_expecting("'buffer' or 'image'", "a kernel returns results only through memory");
    } else if (words_.accept("sampler")) {
      parse_sampler();
    } else {
      parse_by_value();
    }
    return std::move(line_);
  }

 private:
  std::uint32_t take_index() {
    const std::string_view word = words_.peek();
    const std::uint64_t index = words_.take_count("the argument's index");
    if (index > std::numeric_limits<std::uint32_t>::max()) {
      words_.line().fail(word, "no kernel has this many arguments");
    }
    return static_cast<std::uint32_t>(index);
  }

  void parse_by_value() {
    const ElementType type = take_type(words_, {"buffer", "image", "sampler"});
    if (words_.peek() == "[") words_.fail_expecting("a value", "write 'buffer' before the type");
    if (words_.accept("NULL")) {
      line_.value = NullValue{type.size()};
      return;
    }
    const Location start = words_.location();
    ScalarList list = take_scalars(words_, type.scalar, {});
    require_length(list, start, type, 1);
    line_.value = Values{type, 1, std::move(list)};
  }

  void parse_sampler() {
    Sampler sampler;
    take_properties(
        words_, {
                    {"normalized_coords", [&] { sampler.normalized_coords = words_.take_bool(); }},
                    {"addressing_mode",
                     [&] {
                       sampler.addressing =
                           words_.take_choice(addressing_modes(), "an addressing mode");
                     }},
                    {"filter_mode",
                     [&] { sampler.filter = words_.take_choice(filter_modes(), "a filter mode"); }},
                });
    line_.value = sampler;
  }

  void parse_buffer() {
    memory_.values.type = take_type(words_);
    words_.require("[");
    const Location count_start = words_.location();
    const std::uint64_t count = words_.take_count("the number of elements");
    words_.require("]");
    if (accept_input_keyword("NULL")) {
      line_.value = NullValue{};
      return;
    }
    set_count(count_start, count, 1);
    parse_contents({tolerance_property()});
    finish_memory();
  }

  void parse_image() {
    const Location type_start = words_.location();
    memory_.values.type = take_type(words_);
    ImageShape& shape = memory_.image.emplace();
    parse_contents({
        {"image_type", [&] { words_.require("2d"); }},
        {"image_width", [&] { shape.width = words_.take_count("a width"); }},
        {"image_height", [&] { shape.height = words_.take_count("a height"); }},
        {"image_channel_order",
         [&] { shape.order = words_.take_choice(channel_orders(), "a channel order"); }},
        {"image_channel_data_type",
         [&] { shape.type = words_.take_choice(channel_types(), "a channel data type"); }},
        tolerance_property(),
    });
    fit_type_to_pixel(type_start, shape);
    set_count(type_start, shape.width, shape.height);
    finish_memory();
  }

  void fit_type_to_pixel(const Location& type_start, const ImageShape& shape) {
    ElementType& type = memory_.values.type;
    // A pixel of three channels, unlike a 3-vector, has no padding.
    if (type.lanes * size_of(type.scalar) == shape.pixel_size() && !shape.order.padded) {
      type.slots = type.lanes;
    }
    if (shape.allows_pixel_size(type.size())) return;
    throw Error(type_start.place(),
                fmt::format("{} has {}, but a pixel of {} has {}", name_of(type),
                            counted(type.size(), "byte"), shape.format_name(), shape.pixel_size()),
                "the type is that of one whole pixel, as it lies in memory");
  }

  void set_count(const Location& start, std::uint64_t width, std::uint64_t height) {
    if (width == 0 || height == 0) throw Error(start.place(), "expected at least one element");
    if (width > max_buffer_bytes / memory_.values.type.size() / height) {
      throw Error(start.place(),
                  fmt::format("this size is over the limit of {} GiB for a buffer or an image",
                              max_buffer_bytes >> 30));
    }
    memory_.values.count = width * height;
  }

  void parse_contents(const std::vector<Property>& properties) {
    contents_start_ = words_.location();
    if (accept_input_keyword("random")) {
      // Two random inputs differ, and neither depends on the other tests of the file.
      memory_.values.source = RandomScalars{.seed = line_.index};
    } else {
      repeats_ = words_.accept("repeat");
      std::vector<std::string_view> names(properties.size());
      std::ranges::transform(properties, names.begin(), &Property::name);
      memory_.values.source = take_scalars(words_, memory_.values.type.scalar, names);
    }
    take_properties(words_, properties);
  }

  void finish_memory() {
    const auto* list = std::get_if<ScalarList>(&memory_.values.source);
    if (list != nullptr && !repeats_) {
      require_length(*list, contents_start_, memory_.values.type, memory_.values.count);
    }
    line_.value = std::move(memory_);
  }

  Property tolerance_property() {
    const auto take_value = [this] {
      if (direction_ == Direction::in) {
        throw Error(words_.location().place(), "only an arg_out has a tolerance");
      }
      memory_.tolerance = take_tolerance(words_, memory_.values.type.scalar);
    };
    return {"tolerance", take_value, false};
  }

  bool accept_input_keyword(std::string_view keyword) {
    if (direction_ == Direction::out && equal_ignoring_case(words_.peek(), keyword)) {
      words_.fail_expecting("the values that the kernel must write",
                            fmt::format("only an arg_in can be {}", keyword));
    }
    return words_.accept(keyword);
  }

  Words& words_;
  Direction direction_;
  ArgumentLine line_;
  MemoryArgument memory_;
  Location contents_start_;
  bool repeats_ = false;
};

}  // namespace

ArgumentLine parse_argument(Words& words, Direction direction) {
  return ArgumentParser(words, direction).parse();
}

}  // namespace shoat::piglit
