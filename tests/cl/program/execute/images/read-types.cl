// Reading each type of image other than 2D, and asking for its size. The pixels hold a series, so a
// value tells which pixel was read.

/*!
[config]
name: Reading each type of image
clc_version_min: 12
need_image_support: true
global_size: 3

[test]
name: 1D
kernel_name: read_1d
arg_in: 2 buffer int4[3] {4, 0, 0, 0} {0, 0, 0, 0} {2, 0, 0, 0}
arg_in: 3 image uint4 series 0 image_type 1d image_width 5 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[3] 16 17 18 19  0 1 2 3  8 9 10 11
arg_out: 1 buffer int[3] repeat 5

[test]
name: 1D buffer
kernel_name: read_1d_buffer
arg_in: 2 buffer int4[3] {8999, 0, 0, 0} {0, 0, 0, 0} {2, 0, 0, 0}
arg_in: 3 image uint4 series 0 image_type 1d_buffer image_width 9000 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[3] 35996 35997 35998 35999  0 1 2 3  8 9 10 11
arg_out: 1 buffer int[3] repeat 9000

[test]
name: 1D array
kernel_name: read_1d_array
arg_in: 2 buffer int4[3] {4, 2, 0, 0} {0, 1, 0, 0} {3, 0, 0, 0}
arg_in: 3 image uint4 series 0 image_type 1d_array image_width 5 image_array_size 3 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[3] 56 57 58 59  20 21 22 23  12 13 14 15
arg_out: 1 buffer int2[3] repeat 5 3

[test]
name: 2D array
kernel_name: read_2d_array
arg_in: 2 buffer int4[3] {4, 2, 1, 0} {0, 0, 1, 0} {1, 2, 0, 0}
arg_in: 3 image uint4 series 0 image_type 2d_array image_width 5 image_height 3 image_array_size 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[3] 116 117 118 119  60 61 62 63  44 45 46 47
arg_out: 1 buffer int3[3] repeat 5 3 2

[test]
name: 3D
kernel_name: read_3d
arg_in: 2 buffer int4[3] {4, 2, 3, 0} {0, 0, 1, 0} {1, 2, 0, 0}
arg_in: 3 image uint4 series 0 image_type 3d image_width 5 image_height 3 image_depth 4 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[3] 236 237 238 239  60 61 62 63  44 45 46 47
arg_out: 1 buffer int3[3] repeat 5 3 4
!*/

#define READ(KIND, COORDINATES, SIZE_TYPE, SIZE)                                            \
  kernel void read_##KIND(global uint4 *out, global SIZE_TYPE *size, global const int4 *at, \
                          read_only image##KIND##_t image) {                                \
    size_t i = get_global_id(0);                                                            \
    out[i] = read_imageui(image, at[i].COORDINATES);                                        \
    size[i] = SIZE;                                                                         \
  }

READ(1d, x, int, get_image_width(image))
READ(1d_buffer, x, int, get_image_width(image))
READ(1d_array, xy, int2, (int2)(get_image_width(image), get_image_array_size(image)))
READ(2d_array, xyzw, int3, (int3)(get_image_dim(image), get_image_array_size(image)))
READ(3d, xyzw, int3, (int3)(get_image_dim(image).xy, get_image_depth(image)))
