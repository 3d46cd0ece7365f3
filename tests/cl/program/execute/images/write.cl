// Writing a 2 x 2 image in each format that OpenCL 1.2 requires. Integer and normalised channels
// saturate. A normalised result may be 0.6 of a step from the exact one, so the inputs are chosen
// to leave only one code within reach.

/*!
[config]
name: Writing images
need_image_support: true
dimensions: 2
global_size: 2 2 0

[test]
name: RGBA FLOAT
kernel_name: write_f
arg_in: 1 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048
arg_out: 0 image float4 \
    0.5 -1.25 300 4  5 6.5 -7 0.125 \
    -9 10 1024 12  13 -0.75 15 -2048 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT

[test]
name: RGBA HALF_FLOAT
kernel_name: write_f
arg_in: 1 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048
arg_out: 0 image half4 \
    0.5 -1.25 300 4  5 6.5 -7 0.125 \
    -9 10 1024 12  13 -0.75 15 -2048 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type HALF_FLOAT

[test]
name: RGBA UNORM_INT8
kernel_name: write_f
arg_in: 1 buffer float4[4] \
      0   1  0.2  0.4 \
    0.6 0.8 -0.5  1.5 \
      1 0.8  0.6  0.4 \
    0.2   0  100 -100
arg_out: 0 image uchar4 \
    0 255 51 102  153 204 0 255 \
    255 204 153 102  51 0 255 0 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNORM_INT8

[test]
name: BGRA UNORM_INT8
kernel_name: write_f
arg_in: 1 buffer float4[4] \
      0   1  0.2  0.4 \
    0.6 0.8 -0.5  1.5 \
      1 0.8  0.6  0.4 \
    0.2   0  100 -100
arg_out: 0 image uchar4 \
    51 255 0 102  0 204 153 255 \
    153 204 255 102  255 0 51 0 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order BGRA image_channel_data_type UNORM_INT8

[test]
name: RGBA UNORM_INT16
kernel_name: write_f
arg_in: 1 buffer float4[4] \
      0   1  0.2  0.4 \
    0.6 0.8 -0.5  1.5 \
      1 0.8  0.6  0.4 \
    0.2   0  100 -100
arg_out: 0 image ushort4 \
    0 65535 13107 26214  39321 52428 0 65535 \
    65535 52428 39321 26214  13107 0 65535 0 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNORM_INT16

[test]
name: RGBA SIGNED_INT8
kernel_name: write_i
arg_in: 1 buffer int4[4] \
             1          -2      3     -4 \
           127         128   -128   -129 \
         32767       32768 -32768 -32769 \
    2147483647 -2147483648      0     -1
arg_out: 0 image char4 \
    1 -2 3 -4  127 127 -128 -128 \
    127 127 -128 -128  127 -128 0 -1 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT8

[test]
name: RGBA SIGNED_INT16
kernel_name: write_i
arg_in: 1 buffer int4[4] \
             1          -2      3     -4 \
           127         128   -128   -129 \
         32767       32768 -32768 -32769 \
    2147483647 -2147483648      0     -1
arg_out: 0 image short4 \
    1 -2 3 -4  127 128 -128 -129 \
    32767 32767 -32768 -32768  32767 -32768 0 -1 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT16

[test]
name: RGBA SIGNED_INT32
kernel_name: write_i
arg_in: 1 buffer int4[4] \
             1          -2      3     -4 \
           127         128   -128   -129 \
         32767       32768 -32768 -32769 \
    2147483647 -2147483648      0     -1
arg_out: 0 image int4 \
    1 -2 3 -4  127 128 -128 -129 \
    32767 32768 -32768 -32769  2147483647 -2147483648 0 -1 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32

[test]
name: RGBA UNSIGNED_INT8
kernel_name: write_ui
arg_in: 1 buffer uint4[4] \
             1          2     3     4 \
           127        128   255   256 \
         32767      32768 65535 65536 \
    4294967295 2147483648     0     9
arg_out: 0 image uchar4 \
    1 2 3 4  127 128 255 255 \
    255 255 255 255  255 255 0 9 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT8

[test]
name: RGBA UNSIGNED_INT16
kernel_name: write_ui
arg_in: 1 buffer uint4[4] \
             1          2     3     4 \
           127        128   255   256 \
         32767      32768 65535 65536 \
    4294967295 2147483648     0     9
arg_out: 0 image ushort4 \
    1 2 3 4  127 128 255 256 \
    32767 32768 65535 65535  65535 65535 0 9 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT16

[test]
name: RGBA UNSIGNED_INT32
kernel_name: write_ui
arg_in: 1 buffer uint4[4] \
             1          2     3     4 \
           127        128   255   256 \
         32767      32768 65535 65536 \
    4294967295 2147483648     0     9
arg_out: 0 image uint4 \
    1 2 3 4  127 128 255 256 \
    32767 32768 65535 65536  4294967295 2147483648 0 9 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
!*/

kernel void write_f(write_only image2d_t image, global const float4 *in) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(image, p, in[2 * p.y + p.x]);
}

kernel void write_i(write_only image2d_t image, global const int4 *in) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imagei(image, p, in[2 * p.y + p.x]);
}

kernel void write_ui(write_only image2d_t image, global const uint4 *in) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imageui(image, p, in[2 * p.y + p.x]);
}
