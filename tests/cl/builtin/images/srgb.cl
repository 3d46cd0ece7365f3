// Reading sRGB. A colour that is encoded again must be within half a step of the pixel.

/*!
[config]
clc_version_min: 30
need_image_support: true
global_size: 256

[test]
matrix: ORDER IS_REVERSED = sRGBA 0, sBGRA 1
name: read_imagef 2d ${ORDER} UNORM_INT8
kernel_name: encode_again
arg_out: 0 buffer uchar4[256] reference arg1
arg_in:  1 image uchar4 sweep image_type 2d image_width 16 image_height 16 \
  image_channel_order ${ORDER} image_channel_data_type UNORM_INT8
arg_in:  2 int ${IS_REVERSED}
!*/

kernel void encode_again(global uchar4 *out, read_only image2d_t image, int is_reversed) {
  int i = get_global_id(0);
  float4 colour = read_imagef(image, (int2)(i % 16, i / 16));
  float3 linear = is_reversed ? colour.zyx : colour.xyz;
  float3 encoded = linear < 0.0031308f ? 12.92f * linear : 1.055f * powr(linear, 1 / 2.4f) - 0.055f;
  out[i] = convert_uchar4_sat_rte(255 * (float4)(encoded, colour.w));
}
