#include "plan/struct_type.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.h"
#include "base/text.h"

namespace shoat {

void StructType::add_field(std::string name, const ElementType& type,
                           std::vector<std::uint64_t> extents) {
  if (field_names_.contains(name)) throw Error("the struct already has a field " + in_quotes(name));
  constexpr std::uint64_t too_many = max_struct_scalars + 1;
  std::uint64_t count = 1;
  for (const std::uint64_t extent : extents)
    count = std::min(count * std::min(extent, too_many), too_many);
  if (count == 0) throw Error("an array has at least one element");
  if (lanes_.size() + count * type.lanes > max_struct_scalars)
    throw Error(
        fmt::format("this is over the limit of {} scalars in a struct", max_struct_scalars));
  if (type.structure) depth_ = std::max(depth_, type.structure->depth_ + 1);
  if (depth_ > max_struct_depth)
    throw Error(fmt::format("this is over the limit of {} nested structs", max_struct_depth));

  const std::size_t natural = type.structure ? type.structure->alignment_ : type.size();
  const std::size_t alignment = packed_ ? 1 : natural;
  alignment_ = std::max(alignment_, alignment);
  field_names_.insert(name);
  fields_.push_back({std::move(name), type, std::move(extents), lanes_.size()});
  end_ = rounded_up(end_, alignment);
  for (std::uint64_t i = 0; i < count; ++i, end_ += type.size()) add_lanes(type, end_);
}

void StructType::place_field(std::string name, const ElementType& type, std::uint64_t offset) {
  pad_to(offset);
  add_field(std::move(name), type, {});
}

void StructType::pad_to(std::uint64_t size) {
  constexpr std::uint64_t largest = std::uint64_t{1} << 30;
  if (size < end_) throw Error("the parts of this struct overlap, or are out of order");
  if (size > largest)
    throw Error(fmt::format("this is over the limit of {} GiB for a struct", largest >> 30));
  end_ = size;
}

void StructType::add_lanes(const ElementType& type, std::size_t offset) {
  for (std::size_t lane = 0; lane < type.lanes; ++lane) {
    const std::size_t inner =
        type.structure ? type.structure->lanes_[lane].offset : lane * size_of(type.scalar);
    lanes_.push_back({type.scalar_of(lane), static_cast<std::uint32_t>(offset + inner)});
  }
}

std::size_t StructType::size() const { return rounded_up(end_, alignment_); }

std::string StructType::path_of(std::size_t lane) const {
  const Field& field = *std::prev(std::ranges::upper_bound(fields_, lane, {}, &Field::first_lane));
  std::size_t element = (lane - field.first_lane) / field.type.lanes;
  const std::size_t inner = (lane - field.first_lane) % field.type.lanes;
  std::vector<std::string> parts(field.extents.size());
  for (std::size_t i = parts.size(); i-- > 0; element /= field.extents[i])
    parts[i] = fmt::format("[{}]", element % field.extents[i]);
  const std::string indices = fmt::format("{}", fmt::join(parts, ""));
  if (field.type.structure)
    return field.name + indices + "." + field.type.structure->path_of(inner);
  return field.name + indices + (field.type.lanes == 1 ? "" : fmt::format(".s{:x}", inner));
}

ElementType element_of(StructType type) {
  return {.scalar = Scalar::u64,
          .lanes = static_cast<std::uint32_t>(type.lanes().size()),
          .structure = std::make_shared<const StructType>(std::move(type))};
}

}  // namespace shoat
