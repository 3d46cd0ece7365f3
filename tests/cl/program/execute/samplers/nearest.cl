// The nearest filter in every addressing mode. The repeating modes exist only for normalised
// coordinates, whose precision is undefined, so every point is at least a quarter of a texel from
// a boundary between texels. CLAMP's border colour for RGBA is all zeros.

/*!
[config]
name: Nearest filter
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
arg_in: 2 sampler normalized_coords 0 addressing_mode NONE filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.5 0.5  3.75 0.25  1.25 1.75  2.5 1.5  2.75 0.75
arg_out: 0 buffer float4[5] \
    10 1 8 1 \
    13 5 5 1 \
    21 5 3 2 \
    22 3 2 2 \
    12 5 6 1

[test]
name: NONE, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode NONE filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.125 0.25  0.9375 0.125  0.3125 0.875  0.625 0.75  0.6875 0.375
arg_out: 0 buffer float4[5] \
    10 1 8 1 \
    13 5 5 1 \
    21 5 3 2 \
    22 3 2 2 \
    12 5 6 1

[test]
name: CLAMP_TO_EDGE, unnormalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode CLAMP_TO_EDGE filter_mode NEAREST
arg_in: 3 buffer float2[5] 2.25 1.75  -1.5 0.5  5.5 1.5  1.5 -0.5  10.5 2.5
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
    10 1 8 1 \
    23 3 1 2 \
    11 2 7 1 \
    23 3 1 2

[test]
name: CLAMP_TO_EDGE, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode CLAMP_TO_EDGE filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.5625 0.875  -0.375 0.25  1.375 0.75  0.375 -0.25  2.625 1.25
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
    10 1 8 1 \
    23 3 1 2 \
    11 2 7 1 \
    23 3 1 2

[test]
name: CLAMP, unnormalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode CLAMP filter_mode NEAREST
arg_in: 3 buffer float2[5] 2.25 1.75  -1.5 0.5  5.5 1.5  1.5 -0.5  10.5 2.5
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
     0 0 0 0 \
     0 0 0 0 \
     0 0 0 0 \
     0 0 0 0

[test]
name: CLAMP, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode CLAMP filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.5625 0.875  -0.375 0.25  1.375 0.75  0.375 -0.25  2.625 1.25
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
     0 0 0 0 \
     0 0 0 0 \
     0 0 0 0 \
     0 0 0 0

[test]
name: REPEAT, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode REPEAT filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.5625 0.875  -0.375 0.25  1.375 0.75  0.375 -0.25  2.625 1.25
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
    12 5 6 1 \
    21 5 3 2 \
    21 5 3 2 \
    12 5 6 1

[test]
name: MIRRORED_REPEAT, normalised
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode MIRRORED_REPEAT filter_mode NEAREST
arg_in: 3 buffer float2[5] 0.5625 0.875  -0.375 0.25  1.375 0.75  0.375 -0.25  2.625 1.25
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
    11 2 7 1 \
    22 3 2 2 \
    11 2 7 1 \
    22 3 2 2

[test]
name: a sampler in the source, with integer coordinates
kernel_name: sample_integer
arg_in: 1 image float4 \
    10 1 8 1  11 2 7 1  12 5 6 1  13 5 5 1 \
    20 4 4 2  21 5 3 2  22 3 2 2  23 3 1 2 \
    image_type 2d image_width 4 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 buffer int2[5] 2 1  -1 0  4 1  1 -3  100 100
arg_out: 0 buffer float4[5] \
    22 3 2 2 \
    10 1 8 1 \
    23 3 1 2 \
    11 2 7 1 \
    23 3 1 2
!*/

kernel void sample(global float4 *out, read_only image2d_t image, sampler_t sampler,
                   global const float2 *at) {
  size_t i = get_global_id(0);
  out[i] = read_imagef(image, sampler, at[i]);
}

constant sampler_t edge =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void sample_integer(global float4 *out, read_only image2d_t image, global const int2 *at) {
  size_t i = get_global_id(0);
  out[i] = read_imagef(image, edge, at[i]);
}
