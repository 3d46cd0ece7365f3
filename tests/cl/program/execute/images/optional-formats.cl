// Formats that a device need not offer: signed normalised channels and other channel orders. A
// missing colour channel reads as 0 and a missing alpha channel as 1.

/*!
[config]
name: Optional image formats
need_image_support: true
dimensions: 2
global_size: 2 2 0

[test]
name: read RGBA SNORM_INT8
kernel_name: read_f
arg_in: 1 image char4 \
    1 -2 3 -4  127 -128 0 -1 \
    50 60 70 80  -90 -100 -110 -120 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SNORM_INT8
arg_out: 0 buffer float4[4] \
    0.00787401572 -0.0157480314 0.0236220472  -0.0314960629 \
                1            -1            0 -0.00787401572 \
      0.393700778   0.472440958  0.551181078    0.629921257 \
     -0.708661437  -0.787401557 -0.866141737   -0.944881916 \
    tolerance 2 ulp

[test]
name: read RGBA SNORM_INT16
kernel_name: read_f
arg_in: 1 image short4 \
    1 -2 3 -4  32767 -32768 0 -1 \
    50 60 70 80  -90 -100 -110 -120 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SNORM_INT16
arg_out: 0 buffer float4[4] \
    3.05185094e-05 -6.10370189e-05 9.15555283e-05 -0.000122074038 \
                 1              -1              0 -3.05185094e-05 \
     0.00152592547   0.00183111057  0.00213629566   0.00244148076 \
    -0.00274666585  -0.00305185094 -0.00335703604  -0.00366222113 \
    tolerance 2 ulp

[test]
name: read ARGB UNORM_INT8
kernel_name: read_f
arg_in: 1 image uchar4 \
    1 2 3 4  255 128 0 127 \
    50 60 70 80  190 200 210 220 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order ARGB image_channel_data_type UNORM_INT8
arg_out: 0 buffer float4[4] \
    0.00784313772 0.0117647061 0.0156862754 0.00392156886 \
      0.501960814            0  0.498039216             1 \
      0.235294119  0.274509817  0.313725501   0.196078435 \
      0.784313738  0.823529422  0.862745106   0.745098054 \
    tolerance 2 ulp

[test]
name: read R FLOAT
kernel_name: read_f
arg_in: 1 image float \
    0.5  5 \
    -9  13 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order R image_channel_data_type FLOAT
arg_out: 0 buffer float4[4] \
    0.5 0 0 1 \
      5 0 0 1 \
     -9 0 0 1 \
     13 0 0 1

[test]
name: read A FLOAT
kernel_name: read_f
arg_in: 1 image float \
    0.5  5 \
    -9  13 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order A image_channel_data_type FLOAT
arg_out: 0 buffer float4[4] \
    0 0 0 0.5 \
    0 0 0   5 \
    0 0 0  -9 \
    0 0 0  13

[test]
name: read RG FLOAT
kernel_name: read_f
arg_in: 1 image float2 \
    0.5 -1.25  5 6.5 \
    -9 10  13 -0.75 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RG image_channel_data_type FLOAT
arg_out: 0 buffer float4[4] \
    0.5 -1.25 0 1 \
      5   6.5 0 1 \
     -9    10 0 1 \
     13 -0.75 0 1

[test]
name: write RGBA SNORM_INT8
kernel_name: write_f
arg_in: 1 buffer float4[4] \
         0     1     -1 0.252 \
    -0.252 0.748 -0.748   1.5 \
      0.11 -0.11   0.37 -0.37 \
      0.63 -0.63    100     0
arg_out: 0 image char4 \
    0 127 -127 32  -32 95 -95 127 \
    14 -14 47 -47  80 -80 127 0 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type SNORM_INT8

[test]
name: write ARGB UNORM_INT8
kernel_name: write_f
arg_in: 1 buffer float4[4] \
      0   1  0.2  0.4 \
    0.6 0.8 -0.5  1.5 \
      1 0.8  0.6  0.4 \
    0.2   0  100 -100
arg_out: 0 image uchar4 \
    102 0 255 51  255 153 204 0 \
    102 255 204 153  0 51 0 255 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order ARGB image_channel_data_type UNORM_INT8

[test]
name: write R FLOAT
kernel_name: write_f
arg_in: 1 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048
arg_out: 0 image float \
    0.5  5 \
    -9  13 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order R image_channel_data_type FLOAT

[test]
name: write A FLOAT
kernel_name: write_f
arg_in: 1 buffer float4[4] \
    0.5 -1.25  300     4 \
      5   6.5   -7 0.125 \
     -9    10 1024    12 \
     13 -0.75   15 -2048
arg_out: 0 image float \
    4  0.125 \
    12  -2048 \
    image_type 2d image_width 2 image_height 2 \
    image_channel_order A image_channel_data_type FLOAT
!*/

constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void read_f(global float4 *out, read_only image2d_t image) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  out[2 * p.y + p.x] = read_imagef(image, exact, p);
}

kernel void write_f(write_only image2d_t image, global const float4 *in) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(image, p, in[2 * p.y + p.x]);
}
