#include "frontend/piglit/memory_text.h"

#include <fmt/core.h>

#include "base/text.h"
#include "frontend/piglit/data.h"
#include "frontend/piglit/properties.h"

namespace shoat::piglit {
namespace {

// The data, if there is any, then `properties` and a tolerance.
std::optional<Data> take_data_and(std::vector<Property> properties, Words& words, MemoryUse use,
                                  MemoryText& memory) {
  const auto take_tolerance_value = [&] {
    if (use.direction == Direction::in)
      throw Error(words.location().place(), "only an arg_out or a check has a tolerance");
    memory.tolerance = take_tolerance(words, memory.type);
  };
  properties.push_back({"tolerance", take_tolerance_value, false});
  std::vector<std::string_view> names(properties.size());
  std::ranges::transform(properties, names.begin(), &Property::name);

  std::optional<Data> data;
  if (equal_ignoring_case(words.peek(), "reference")) {
    if (use.direction == Direction::in)
      throw Error(words.location().place(), "only an arg_out or a check has a reference");
    words.take();
    memory.reference = take_reference(words);
  } else if (!use.may_be_empty || !(words.done() || contains(names, lower_case(words.peek())))) {
    data.emplace(words, memory.type, use.direction, use.seed, names);
    memory.written = data->written();
    memory.written.any_length = memory.open_count.file != nullptr;
  }
  take_properties(words, properties);
  return data;
}

void fit_type_to_pixel(const Location& type_start, const ImageShape& shape, ElementType& type) {
  // A pixel of three channels, unlike a 3-vector, has no padding.
  if (type.lanes * size_of(type.scalar) == shape.pixel_size() && !shape.order.padded)
    type.slots = type.lanes;
  if (shape.allows_pixel_size(type.size())) return;
  throw Error(type_start.place(),
              fmt::format("{} has {}, but a pixel of {} has {}", name_of(type),
                          counted(type.size(), "byte"), shape.format_name(), shape.pixel_size()),
              "the type is that of one whole pixel, as it lies in memory");
}

// The sizes of an image, of which its kind decides which it must have.
class ImageSizes {
 public:
  explicit ImageSizes(Words& words) : words_(words) {}

  void add_properties(std::vector<Property>& properties) {
    for (Size& size : sizes_) {
      const auto take_size = [this, &size] {
        size.location = words_.location();
        size.value = words_.take_count("a size");
      };
      properties.push_back({size.name, take_size, false});
    }
  }

  Extent extent_for(const ImageKind& kind) const {
    Extent extent{1, 1, 1};
    std::size_t rank = 0;
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
      const Size& size = sizes_[i];
      const bool needed = i + 1 == sizes_.size() ? kind.is_array : i < kind.dimensions;
      if (needed && !size.value) words_.fail_expecting(in_quotes(size.name));
      if (!needed && size.value)
        throw Error(size.location.place(),
                    fmt::format("a {} image has no {}", kind.name, size.name));
      if (size.value == 0) throw Error(size.location.place(), "expected at least one element");
      if (needed) extent[rank++] = *size.value;
    }
    return extent;
  }

 private:
  struct Size {
    std::string_view name;
    std::optional<std::uint64_t> value;
    Location location;
  };

  Words& words_;
  std::array<Size, 4> sizes_{
      {{"image_width"}, {"image_height"}, {"image_depth"}, {"image_array_size"}}};
};

}  // namespace

MemoryText take_array(Words& words, const Structs& structs) {
  MemoryText memory{take_type(words, structs)};
  words.require("[");
  const Location count_start = words.location();
  if (words.accept("]")) {
    memory.open_count = count_start;
    return memory;
  }
  const std::uint64_t count = words.take_count("the number of elements");
  words.require("]");
  // Piglit's null pointer, whose count means nothing.
  if (!equal_ignoring_case(words.peek(), "NULL"))
    memory.count = checked_count(count_start, memory.type, {count, 1, 1});
  return memory;
}

void take_contents(Words& words, MemoryUse use, MemoryText& memory) {
  std::optional<Data> data = take_data_and({}, words, use, memory);
  if (!data) return;
  if (memory.open_count.file) data->require_any_length();
  memory.values =
      data->finish(memory.type, memory.open_count.file ? max_buffer_bytes : memory.count);
}

MemoryText take_image(Words& words, MemoryUse use) {
  const Location type_start = words.location();
  MemoryText memory{take_type(words, {})};
  ImageShape& shape = memory.image.emplace();
  std::vector<Property> properties{
      {"image_type", [&] { shape.kind = words.take_choice(image_kinds(), "a type of image"); }},
      {"image_channel_order",
       [&] { shape.order = words.take_choice(channel_orders(), "a channel order"); }},
      {"image_channel_data_type",
       [&] { shape.type = words.take_choice(channel_types(), "a channel data type"); }},
      {"image_access",
       [&] {
         words.require("read_write");
         shape.read_write = true;
       },
       false},
  };
  ImageSizes sizes(words);
  sizes.add_properties(properties);
  std::optional<Data> data = take_data_and(std::move(properties), words, use, memory);

  shape.extent = sizes.extent_for(shape.kind);
  fit_type_to_pixel(type_start, shape, memory.type);
  memory.count = checked_count(type_start, memory.type, shape.extent);
  if (data) memory.values = data->finish(memory.type, memory.count);
  return memory;
}

}  // namespace shoat::piglit
