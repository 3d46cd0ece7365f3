#include "execute/limits.h"

#include <fmt/format.h>

#include "base/text.h"
#include "verify/guard.h"

namespace shoat {
namespace {

Reason exceeded_by_ids(const Range& range, const cl::DeviceInfo& device) {
  if (range.offset && device.version < Version{1, 1}) return "a global offset needs OpenCL 1.1";
  if (device.address_bits >= 64) return std::nullopt;
  const std::uint64_t largest = (std::uint64_t{1} << device.address_bits) - 1;
  for (std::size_t i = 0; i < range.dimensions; ++i) {
    if (range.global[i] > largest || range.offset.value_or(Extent{})[i] > largest - range.global[i])
      return fmt::format("the global IDs do not fit in the device's {} bits", device.address_bits);
  }
  return std::nullopt;
}

Reason exceeded_by_range(const Range& range, const cl::DeviceInfo& device) {
  if (auto reason = exceeded_by_ids(range, device)) return reason;
  if (!range.local) return std::nullopt;
  const std::span<const std::size_t> local(range.local->data(), range.dimensions);
  const auto over = [&](const std::string& limit) {
    return fmt::format("the local size {} is over the device's limit of {}",
                       fmt::join(local, " x "), limit);
  };
  std::size_t room = device.max_group_size;
  for (std::size_t i = 0; i < local.size(); ++i) {
    if (local[i] > device.max_item_sizes[i])
      return over(fmt::format("{}", fmt::join(device.max_item_sizes, " x ")));
    room /= local[i];
  }
  return room == 0 ? Reason(over(counted(device.max_group_size, "work-item"))) : std::nullopt;
}

Reason exceeded_by_launch(const Launch& launch, const cl::DeviceInfo& device) {
  const auto is_sampler = [](const Argument& argument) {
    return std::holds_alternative<Sampler>(argument.value);
  };
  if (device.is_big_endian) return "Shoat lays out data only for a little-endian device";
  if (!device.images && std::ranges::any_of(launch.arguments, is_sampler)) return no_images;
  // It may well mean to exceed the rest.
  if (launch.errors) return std::nullopt;
  std::uint64_t local_bytes = 0;
  for (const Argument& argument : launch.arguments) {
    if (const auto* local = std::get_if<LocalMemory>(&argument.value)) local_bytes += local->size;
    if (argument.part && argument.part->offset % device.sub_buffer_alignment != 0) {
      return fmt::format("line {} binds from offset {}, and the device needs a multiple of {}",
                         argument.location.line(), argument.part->offset,
                         device.sub_buffer_alignment);
    }
  }
  if (local_bytes <= device.local_memory) return exceeded_by_range(launch.range, device);
  return fmt::format("the test needs {} bytes of local memory, and the device has {}", local_bytes,
                     device.local_memory);
}

ImageShape largest_like(ImageShape shape, const cl::DeviceInfo& device) {
  const ImageKind& kind = shape.kind;
  shape.extent = {device.max_image_2d[0], kind.dimensions == 2 ? device.max_image_2d[1] : 1, 1};
  if (kind.dimensions == 3) shape.extent = device.max_image_3d;
  if (kind.code == CL_MEM_OBJECT_IMAGE1D_BUFFER) shape.extent[0] = device.max_image_buffer;
  if (kind.is_array) shape.extent[kind.dimensions] = device.max_image_layers;
  return shape;
}

Reason exceeded_by_image(const Memory& memory, const ImageShape& shape,
                         const cl::DeviceInfo& device) {
  if (!device.images) return no_images;
  if (device.version < Version{1, 2} && (shape.kind.dimensions == 1 || shape.kind.is_array))
    return fmt::format("{} images need OpenCL 1.2", shape.kind.name);
  const ImageShape largest = largest_like(shape, device);
  if (std::ranges::equal(shape.extent, largest.extent, std::less_equal())) return std::nullopt;
  return fmt::format("{} is larger than the device's largest image, {}", memory.label,
                     largest.extent_text());
}

Reason exceeded_by_memory(const Memory& memory, const cl::DeviceInfo& device) {
  if (auto reason = memory.image ? exceeded_by_image(memory, *memory.image, device) : std::nullopt)
    return reason;
  if (memory.over_host_memory && device.version < Version{1, 1})
    return "freeing the host memory of a buffer safely needs OpenCL 1.1";
  // A buffer needs room for its guard as well.
  if (memory.size + (memory.image ? 0 : smallest_guard) > device.max_allocation) {
    return fmt::format("{} has {} bytes, too many for the device's largest allocation of {}",
                       memory.label, memory.size, device.max_allocation);
  }
  return std::nullopt;
}

}  // namespace

Reason exceeded_limit(const Scenario& scenario, const cl::DeviceInfo& device) {
  for (const Step& step : scenario.steps) {
    const auto* launch = std::get_if<Launch>(&step);
    if (auto reason = launch ? exceeded_by_launch(*launch, device) : std::nullopt) return reason;
  }
  std::uint64_t total = 0;
  for (const Memory& memory : scenario.memories) {
    if (auto reason = exceeded_by_memory(memory, device)) return reason;
    total += memory.size;
  }
  if (total <= device.global_memory) return std::nullopt;
  return fmt::format("the test needs {} bytes, and the device has {}", total, device.global_memory);
}

}  // namespace shoat
