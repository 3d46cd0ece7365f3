// The linear filter in every addressing mode, against the specification's formula.
//
// The specification leaves the filter's precision undefined. So every weight here is a multiple of
// 1/4 on each axis, which even fixed-point hardware holds exactly, and the tolerance allows a
// further 1 part in 256 of the largest texel. A wrong texel or addressing mode is off by far more.

/*!
[config]
name: Linear filter
clc_version_min: 11
need_image_support: true
kernel_name: sample
global_size: 5 0 0

[test]
name: NONE, unnormalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode NONE filter_mode LINEAR
arg_in: 3 buffer float2[5] 1.5 0.5  1 0.5  2.5 1  2 1  2.75 1.25
arg_out: 0 buffer float4[5] \
       11    2    7    1 \
     10.5  1.5  7.5    1 \
       17    4    4  1.5 \
     16.5 3.75  4.5  1.5 \
    19.75  3.5 2.75 1.75 \
    tolerance 0.1

[test]
name: NONE, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode NONE filter_mode LINEAR
arg_in: 3 buffer float2[5] 0.375 0.25  0.25 0.25  0.625 0.5  0.5 0.5  0.6875 0.625
arg_out: 0 buffer float4[5] \
       11    2    7    1 \
     10.5  1.5  7.5    1 \
       17    4    4  1.5 \
     16.5 3.75  4.5  1.5 \
    19.75  3.5 2.75 1.75 \
    tolerance 0.1

[test]
name: CLAMP_TO_EDGE, unnormalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode CLAMP_TO_EDGE filter_mode LINEAR
arg_in: 3 buffer float2[5] 1.75 1.25  0 0.5  4.25 1  2.5 -0.25  -2 2.75
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75 1.75 \
       10      1    8    1 \
       18      4    3  1.5 \
       12      5    6    1 \
       20      4    4    2 \
    tolerance 0.1

[test]
name: CLAMP_TO_EDGE, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode CLAMP_TO_EDGE filter_mode LINEAR
arg_in: 3 buffer float2[5] 0.4375 0.625  0 0.25  1.0625 0.5  0.625 -0.125  -0.5 1.375
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75 1.75 \
       10      1    8    1 \
       18      4    3  1.5 \
       12      5    6    1 \
       20      4    4    2 \
    tolerance 0.1

[test]
name: CLAMP, unnormalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode CLAMP filter_mode LINEAR
arg_in: 3 buffer float2[5] 1.75 1.25  0 0.5  4.25 1  2.5 -0.25  -2 2.75
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75  1.75 \
        5    0.5    4   0.5 \
      4.5      1 0.75 0.375 \
        3   1.25  1.5  0.25 \
        0      0    0     0 \
    tolerance 0.1

[test]
name: CLAMP, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode CLAMP filter_mode LINEAR
arg_in: 3 buffer float2[5] 0.4375 0.625  0 0.25  1.0625 0.5  0.625 -0.125  -0.5 1.375
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75  1.75 \
        5    0.5    4   0.5 \
      4.5      1 0.75 0.375 \
        3   1.25  1.5  0.25 \
        0      0    0     0 \
    tolerance 0.1

[test]
name: REPEAT, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode REPEAT filter_mode LINEAR
arg_in: 3 buffer float2[5] 0.4375 0.625  0 0.25  1.0625 0.5  0.625 -0.125  -0.5 1.375
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75 1.75 \
     11.5      3  6.5    1 \
    15.75  2.875 5.25  1.5 \
     19.5    3.5    3 1.75 \
       14  3.625  5.5 1.25 \
    tolerance 0.1

[test]
name: MIRRORED_REPEAT, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode MIRRORED_REPEAT filter_mode LINEAR
arg_in: 3 buffer float2[5] 0.4375 0.625  0 0.25  1.0625 0.5  0.625 -0.125  -0.5 1.375
arg_out: 0 buffer float4[5] \
    18.75 4.0625 3.75 1.75 \
       10      1    8    1 \
       18      4    3  1.5 \
       12      5    6    1 \
       19  3.875  3.5 1.75 \
    tolerance 0.1
!*/

kernel void sample(global float4 *out, read_only image2d_t image, sampler_t sampler,
                   global const float2 *at) {
  size_t i = get_global_id(0);
  out[i] = read_imagef(image, sampler, at[i]);
}
