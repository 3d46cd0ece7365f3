// Reading a 2 x 2 image in each format that OpenCL 1.2 requires. A normalised channel may be
// 1.5 ulp from its exact value, so 2 ulp from the rounded one; the other formats are exact.

/*!
[config]
name: Reading images
need_image_support: true
dimensions: 2
global_size: 2 2 0

[test]
name: RGBA FLOAT
kernel_name: read_f
arg_in: 1 image float4 \
    0.5 -1.25 300 4  5 6.5 -7 0.125 \
    -9 10 1024 12  13 -0.75 15 -2048 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048

[test]
name: RGBA HALF_FLOAT
kernel_name: read_f
arg_in: 1 image half4 \
    0.5 -1.25 300 4  5 6.5 -7 0.125 \
    -9 10 1024 12  13 -0.75 15 -2048 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type HALF_FLOAT
arg_out: 0 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048

[test]
name: RGBA UNORM_INT8
kernel_name: read_f
arg_in: 1 image uchar4 \
    1 2 3 4  255 128 0 127 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNORM_INT8
arg_out: 0 buffer float4[4] \
    0.00392156886 0.00784313772 0.0117647061 0.0156862754 \
                1   0.501960814            0  0.498039216 \
      0.196078435   0.235294119  0.274509817  0.313725501 \
      0.745098054   0.784313738  0.823529422  0.862745106 \
    tolerance 2 ulp

[test]
name: BGRA UNORM_INT8
kernel_name: read_f
arg_in: 1 image uchar4 \
    1 2 3 4  255 128 0 127 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order BGRA image_channel_data_type UNORM_INT8
arg_out: 0 buffer float4[4] \
    0.0117647061 0.00784313772 0.00392156886 0.0156862754 \
               0   0.501960814             1  0.498039216 \
     0.274509817   0.235294119   0.196078435  0.313725501 \
     0.823529422   0.784313738   0.745098054  0.862745106 \
    tolerance 2 ulp

[test]
name: RGBA UNORM_INT16
kernel_name: read_f
arg_in: 1 image ushort4 \
    1 2 3 4  65535 32768 0 32767 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNORM_INT16
arg_out: 0 buffer float4[4] \
    1.52590219e-05 3.05180438e-05 4.57770657e-05 6.10360876e-05 \
                 1    0.500007629              0    0.499992371 \
    0.000762951095 0.000915541314  0.00106813153  0.00122072175 \
     0.00289921416  0.00305180438   0.0032043946  0.00335698482 \
    tolerance 2 ulp

[test]
name: RGBA SIGNED_INT8
kernel_name: read_i
arg_in: 1 image char4 \
    1 -2 3 -4  127 -128 0 -1 \
    50 60 70 80  -90 -100 -110 -120 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT8
arg_out: 0 buffer int4[4] \
      1   -2    3   -4 \
    127 -128    0   -1 \
     50   60   70   80 \
    -90 -100 -110 -120

[test]
name: RGBA SIGNED_INT16
kernel_name: read_i
arg_in: 1 image short4 \
    1 -2 3 -4  32767 -32768 0 -1 \
    50 60 70 80  -90 -100 -110 -120 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT16
arg_out: 0 buffer int4[4] \
        1     -2    3   -4 \
    32767 -32768    0   -1 \
       50     60   70   80 \
      -90   -100 -110 -120

[test]
name: RGBA SIGNED_INT32
kernel_name: read_i
arg_in: 1 image int4 \
    1 -2 3 -4  2147483647 -2147483648 0 -1 \
    50 60 70 80  -90 -100 -110 -120 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT32
arg_out: 0 buffer int4[4] \
             1          -2    3   -4 \
    2147483647 -2147483648    0   -1 \
            50          60   70   80 \
           -90        -100 -110 -120

[test]
name: RGBA UNSIGNED_INT8
kernel_name: read_ui
arg_in: 1 image uchar4 \
    1 2 3 4  255 128 0 127 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT8
arg_out: 0 buffer uint4[4] \
      1   2   3   4 \
    255 128   0 127 \
     50  60  70  80 \
    190 200 210 220

[test]
name: RGBA UNSIGNED_INT16
kernel_name: read_ui
arg_in: 1 image ushort4 \
    1 2 3 4  65535 32768 0 32767 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT16
arg_out: 0 buffer uint4[4] \
        1     2   3     4 \
    65535 32768   0 32767 \
       50    60  70    80 \
      190   200 210   220

[test]
name: RGBA UNSIGNED_INT32
kernel_name: read_ui
arg_in: 1 image uint4 \
    1 2 3 4  4294967295 2147483648 0 2147483647 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type UNSIGNED_INT32
arg_out: 0 buffer uint4[4] \
             1          2   3          4 \
    4294967295 2147483648   0 2147483647 \
            50         60  70         80 \
           190        200 210        220
!*/

constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void read_f(global float4 *out, read_only image2d_t image) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  out[2 * p.y + p.x] = read_imagef(image, exact, p);
}

kernel void read_i(global int4 *out, read_only image2d_t image) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  out[2 * p.y + p.x] = read_imagei(image, exact, p);
}

kernel void read_ui(global uint4 *out, read_only image2d_t image) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  out[2 * p.y + p.x] = read_imageui(image, exact, p);
}
