// Each type of image, read and written by one kernel. Every pixel is doubled and gains a half.

/*!
[config]
name: Read-write images
clc_version_min: 30
need_image_support: true
require_device_features: read_write_images
dimensions: 3

[test]
name: 1D
kernel_name: update_1d
global_size: 5 1 1
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 1d image_width 5 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 1d image_width 5 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: 1D buffer
kernel_name: update_1d_buffer
global_size: 5 1 1
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 1d_buffer image_width 5 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 1d_buffer image_width 5 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: 1D array
kernel_name: update_1d_array
global_size: 5 3 1
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 1d_array image_width 5 image_array_size 3 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 1d_array image_width 5 image_array_size 3 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: 2D
kernel_name: update_2d
global_size: 5 3 1
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 2d image_width 5 image_height 3 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 2d image_width 5 image_height 3 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: 2D array
kernel_name: update_2d_array
global_size: 5 3 2
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 2d_array image_width 5 image_height 3 image_array_size 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 2d_array image_width 5 image_height 3 image_array_size 2 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: 3D
kernel_name: update_3d
require_device_features: 3d_image_writes
global_size: 5 3 2
arg_in: 0 image float4 series -3 0.25 image_access read_write \
    image_type 3d image_width 5 image_height 3 image_depth 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 series -5.5 0.5 image_access read_write \
    image_type 3d image_width 5 image_height 3 image_depth 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
!*/

#define UPDATE(KIND, COORDINATES)                                                       \
  kernel void update_##KIND(read_write image##KIND##_t image) {                         \
    int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);          \
    write_imagef(image, at.COORDINATES, 2 * read_imagef(image, at.COORDINATES) + 0.5f); \
  }

UPDATE(1d, x)
UPDATE(1d_buffer, x)
UPDATE(1d_array, xy)
UPDATE(2d, xy)
UPDATE(2d_array, xyzw)
#ifdef __opencl_c_3d_image_writes
UPDATE(3d, xyzw)
#endif
