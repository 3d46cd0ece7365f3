// Writing each type of image other than 2D. Each work-item stores its own coordinates.

/*!
[config]
name: Writing each type of image
clc_version_min: 12
need_image_support: true

[test]
name: 1D
kernel_name: write_1d
global_size: 3
arg_out: 0 image int4 0 0 0 -1  1 0 0 -1  2 0 0 -1 \
    image_type 1d image_width 3 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32

[test]
name: 1D buffer
kernel_name: write_1d_buffer
global_size: 3
arg_out: 0 image int4 0 0 0 -1  1 0 0 -1  2 0 0 -1 \
    image_type 1d_buffer image_width 3 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32

[test]
name: 1D array
kernel_name: write_1d_array
dimensions: 2
global_size: 3 2
arg_out: 0 image int4 \
    0 0 0 -1  1 0 0 -1  2 0 0 -1 \
    0 1 0 -1  1 1 0 -1  2 1 0 -1 \
    image_type 1d_array image_width 3 image_array_size 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32

[test]
name: 2D array
kernel_name: write_2d_array
dimensions: 3
global_size: 3 2 2
arg_out: 0 image int4 \
    0 0 0 -1  1 0 0 -1  2 0 0 -1 \
    0 1 0 -1  1 1 0 -1  2 1 0 -1 \
    0 0 1 -1  1 0 1 -1  2 0 1 -1 \
    0 1 1 -1  1 1 1 -1  2 1 1 -1 \
    image_type 2d_array image_width 3 image_height 2 image_array_size 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32

[test]
name: 3D
kernel_name: write_3d
require_device_extensions: cl_khr_3d_image_writes
dimensions: 3
global_size: 3 2 2
arg_out: 0 image int4 \
    0 0 0 -1  1 0 0 -1  2 0 0 -1 \
    0 1 0 -1  1 1 0 -1  2 1 0 -1 \
    0 0 1 -1  1 0 1 -1  2 0 1 -1 \
    0 1 1 -1  1 1 1 -1  2 1 1 -1 \
    image_type 3d image_width 3 image_height 2 image_depth 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32
!*/

int4 place(void) { return (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0); }

int4 colour(void) { return (int4)(place().xyz, -1); }

kernel void write_1d(write_only image1d_t image) { write_imagei(image, place().x, colour()); }

kernel void write_1d_buffer(write_only image1d_buffer_t image) {
  write_imagei(image, place().x, colour());
}

kernel void write_1d_array(write_only image1d_array_t image) {
  write_imagei(image, place().xy, colour());
}

kernel void write_2d_array(write_only image2d_array_t image) {
  write_imagei(image, place(), colour());
}

#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
kernel void write_3d(write_only image3d_t image) { write_imagei(image, place(), colour()); }
#endif
