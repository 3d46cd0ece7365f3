// Samplers that the program declares. The specification sets no bound on the error of a linear
// filter; every weight here is a half, which any precision holds.

/*!
[config]
name: Constant samplers
clc_version_min: 11
need_image_support: true

[test]
name: one linear sampler used twice
kernel_name: blend
global_size: 2
arg_in: 1 image float4 8 16 24 32  40 80 120 160  4 0 -4 -8 \
    image_type 2d image_width 3 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 0 image float4 28 56 84 112  46 88 130 172 \
    image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT tolerance 0.001 relative

[test]
name: two in the program and one from the host
kernel_name: compare
arg_in: 1 image float4 series 1 image_type 2d image_width 4 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 1 addressing_mode CLAMP_TO_EDGE filter_mode NEAREST
arg_in: 3 float2 1.375 0.5
arg_out: 0 buffer float4[3] \
     5  6  7  8 \  # repeated
     9 10 11 12 \  # mirrored
    13 14 15 16    # clamped
!*/

constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
constant sampler_t repeated = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;

// Adds the colours at the left and the right edge of a pixel.
kernel void blend(write_only image2d_t out, read_only image2d_t in) {
  int x = get_global_id(0);
  write_imagef(out, (int2)(x, 0),
               read_imagef(in, linear, (float2)(x, 0.5f)) +
                   read_imagef(in, linear, (float2)(x + 1, 0.5f)));
}

kernel void compare(global float4 *out, read_only image2d_t in, sampler_t given, float2 at) {
  const sampler_t mirrored =
      CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
  out[0] = read_imagef(in, repeated, at);
  out[1] = read_imagef(in, mirrored, at);
  out[2] = read_imagef(in, given, at);
}
