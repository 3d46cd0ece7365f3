#include "opencl/memory.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <tuple>

#include "opencl/query.h"

namespace shoat::cl {
namespace {

constexpr Extent image_origin{0, 0, 0};

cl_mem create_image(const Context& context, const ImageShape& shape, cl_mem_flags access,
                    cl_mem buffer) {
  const cl_image_format format{shape.order.code, shape.type.code};
  const auto [width, height, depth] = shape.extent;
  if (context.device().info.version < Version{1, 2}) {
    if (shape.kind.dimensions == 3)
      return create("clCreateImage3D", clCreateImage3D, context.get(), access, &format, width,
                    height, depth, 0U, 0U, nullptr);
    return create("clCreateImage2D", clCreateImage2D, context.get(), access, &format, width, height,
                  0U, nullptr);
  }
  cl_image_desc description{
      .image_type = shape.kind.code,
      .image_width = width,
      .image_height = shape.kind.dimensions >= 2 ? height : 0,
      .image_depth = shape.kind.dimensions == 3 ? depth : 0,
      .image_array_size = shape.kind.is_array ? shape.extent[shape.kind.dimensions] : 0,
  };
  description.buffer = buffer;
  return create("clCreateImage", clCreateImage, context.get(), access, &format, &description,
                nullptr);
}

// A page, which lets a driver use the memory in place.
constexpr std::align_val_t host_alignment{4096};

void CL_CALLBACK free_host_memory(cl_mem /*buffer*/, void* start) {
  ::operator delete(start, host_alignment);
}

}  // namespace

Memory Memory::buffer(const Context& context, std::span<std::byte> contents) {
  const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
  return {context, create("clCreateBuffer", clCreateBuffer, context.get(), flags, contents.size(),
                          contents.data())};
}

Memory Memory::host_buffer(const Context& context, std::span<const std::byte> contents) {
  const auto free_now = [](void* start) { free_host_memory(nullptr, start); };
  std::unique_ptr<void, decltype(free_now)> host(::operator new(contents.size(), host_alignment));
  std::ranges::copy(contents, static_cast<std::byte*>(host.get()));
  const cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR;
  Memory buffer(context, create("clCreateBuffer", clCreateBuffer, context.get(), flags,
                                contents.size(), host.get()));
  buffer.is_over_host_memory_ = true;
  // A driver may go on using the memory after the buffer's release.
  check("clSetMemObjectDestructorCallback",
        clSetMemObjectDestructorCallback(buffer.get(), free_host_memory, host.get()));
  std::ignore = host.release();
  return buffer;
}

Memory Memory::image(const Context& context, const ImageShape& shape, cl_mem_flags access,
                     std::span<const std::byte> contents) {
  Memory image(context, nullptr);
  if (shape.kind.code == CL_MEM_OBJECT_IMAGE1D_BUFFER)
    image.backing_.reset(
        create("clCreateBuffer", clCreateBuffer, context.get(), access, contents.size(), nullptr));
  image.memory_.reset(create_image(context, shape, access, image.backing_.get()));
  image.image_region_ = shape.extent;
  // The driver copies as many bytes as it thinks a pixel has.
  const std::size_t given = contents.size() / shape.pixel_count();
  const auto taken =
      Query("clGetImageInfo", clGetImageInfo, SHOAT_KEY(CL_IMAGE_ELEMENT_SIZE), image.get())
          .value<std::size_t>();
  if (taken != given) {
    throw Error(fmt::format("the driver's {} pixel has {} bytes, and the test's has {}",
                            shape.format_name(), taken, given));
  }
  image.write(contents);
  return image;
}

Memory Memory::part(Region part) const {
  const cl_buffer_region region{part.offset, part.size};
  return {*context_,
          create("clCreateSubBuffer", clCreateSubBuffer, get(), cl_mem_flags{CL_MEM_READ_WRITE},
                 cl_buffer_create_type{CL_BUFFER_CREATE_TYPE_REGION}, &region)};
}

void Memory::read(std::size_t offset, std::span<std::byte> out) const {
  if (is_over_host_memory_) return read_by_mapping(offset, out);
  if (image_region_) {
    check("clEnqueueReadImage",
          clEnqueueReadImage(context_->queue(), get(), CL_TRUE, image_origin.data(),
                             image_region_->data(), 0, 0, out.data(), 0, nullptr, nullptr));
  } else {
    check("clEnqueueReadBuffer", clEnqueueReadBuffer(context_->queue(), get(), CL_TRUE, offset,
                                                     out.size(), out.data(), 0, nullptr, nullptr));
  }
}

void Memory::read_by_mapping(std::size_t offset, std::span<std::byte> out) const {
  void* mapped =
      create("clEnqueueMapBuffer", clEnqueueMapBuffer, context_->queue(), get(), cl_bool{CL_TRUE},
             cl_map_flags{CL_MAP_READ}, offset, out.size(), 0U, nullptr, nullptr);
  std::copy_n(static_cast<const std::byte*>(mapped), out.size(), out.begin());
  check("clEnqueueUnmapMemObject",
        clEnqueueUnmapMemObject(context_->queue(), get(), mapped, 0, nullptr, nullptr));
  context_->finish();
}

void Memory::write(std::span<const std::byte> contents) const {
  if (image_region_) {
    check("clEnqueueWriteImage",
          clEnqueueWriteImage(context_->queue(), get(), CL_TRUE, image_origin.data(),
                              image_region_->data(), 0, 0, contents.data(), 0, nullptr, nullptr));
  } else {
    check("clEnqueueWriteBuffer",
          clEnqueueWriteBuffer(context_->queue(), get(), CL_TRUE, 0, contents.size(),
                               contents.data(), 0, nullptr, nullptr));
  }
}

bool supports_image_format(const Context& context, const ImageShape& shape, cl_mem_flags access) {
  const auto list = [&](cl_uint capacity, cl_image_format* formats, cl_uint* count) {
    check("clGetSupportedImageFormats",
          clGetSupportedImageFormats(context.get(), access, shape.kind.code, capacity, formats,
                                     count));
  };
  cl_uint count = 0;
  list(0, nullptr, &count);
  std::vector<cl_image_format> formats(count);
  if (count != 0) list(count, formats.data(), nullptr);
  return std::ranges::any_of(formats, [&](const cl_image_format& format) {
    return format.image_channel_order == shape.order.code &&
           format.image_channel_data_type == shape.type.code;
  });
}

}  // namespace shoat::cl
