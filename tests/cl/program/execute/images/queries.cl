// An image's size and format as a kernel sees them, and a copy between images of different shapes
// that relies on those queries and on reading without a sampler.

/*!
[config]
name: Image queries
clc_version_min: 12
need_image_support: true

[test]
name: 7 x 3 RGBA FLOAT
kernel_name: query
arg_in: 2 image float4 repeat 0 0 0 0 \
    image_type 2d image_width 7 image_height 3 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 buffer int[4] 7 3 7 3
arg_out: 1 buffer int[5] 1 0  1 0 0

[test]
name: 1 x 20 BGRA UNORM_INT8
kernel_name: query
arg_in: 2 image uchar4 repeat 0 0 0 0 \
    image_type 2d image_width 1 image_height 20 \
    image_channel_order BGRA image_channel_data_type UNORM_INT8
arg_out: 0 buffer int[4] 1 20 1 20
arg_out: 1 buffer int[5] 0 1  0 1 0

[test]
name: 33 x 1 RGBA SIGNED_INT16
kernel_name: query
arg_in: 2 image short4 repeat 0 0 0 0 \
    image_type 2d image_width 33 image_height 1 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT16
arg_out: 0 buffer int[4] 33 1 33 1
arg_out: 1 buffer int[5] 1 0  0 0 1

[test]
name: a quarter turn into an image of the other shape
kernel_name: quarter_turn
dimensions: 2
global_size: 3 2 0
arg_in: 1 image uchar4 \
    10 11 12 13  20 21 22 23  30 31 32 33 \
    40 41 42 43  50 51 52 53  60 61 62 63 \
    image_type 2d image_width 3 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT8
arg_out: 0 image uint4 \
    40 41 42 43  10 11 12 13 \
    50 51 52 53  20 21 22 23 \
    60 61 62 63  30 31 32 33 \
    image_type 2d image_width 2 image_height 3 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
!*/

kernel void query(global int *size, global int *format, read_only image2d_t image) {
  size[0] = get_image_width(image);
  size[1] = get_image_height(image);
  vstore2(get_image_dim(image), 1, size);

  format[0] = get_image_channel_order(image) == CLK_RGBA;
  format[1] = get_image_channel_order(image) == CLK_BGRA;
  format[2] = get_image_channel_data_type(image) == CLK_FLOAT;
  format[3] = get_image_channel_data_type(image) == CLK_UNORM_INT8;
  format[4] = get_image_channel_data_type(image) == CLK_SIGNED_INT16;
}

kernel void quarter_turn(write_only image2d_t to, read_only image2d_t from) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imageui(to, (int2)(get_image_width(to) - 1 - p.y, p.x), read_imageui(from, p));
}
