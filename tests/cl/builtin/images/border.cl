// The colour that CLK_ADDRESS_CLAMP gives outside an image: black, and opaque only if the image has
// no alpha channel.

/*!
[config]
clc_version_min: 12
need_image_support: true
matrix: KIND LANES SIZE = 1d x "", 1d_array xy "image_array_size 2", 2d xy "image_height 2", \
  2d_array xyzw "image_height 2 image_array_size 2", 3d xyzw "image_height 2 image_depth 2"
build_options: -DIMAGE=image${KIND}_t -DLANES=${LANES}

[test]
matrix: F T P DATA = f float uchar UNORM_INT8, i int char SIGNED_INT8, ui uint uchar UNSIGNED_INT8
matrix: ORDER N ALPHA = R 1 1, A 1 0, RG 2 1, RA 2 0, RGBA 4 0, BGRA 4 0, ARGB 4 0
name: read_image${F} ${KIND} ${ORDER}
kernel_name: outside_${F}
arg_out: 0 buffer ${T}4[2] repeat 0 0 0 ${ALPHA}
arg_in:  1 image ${P}${N} repeat 77 image_type ${KIND} image_width 2 ${SIZE} \
  image_channel_order ${ORDER} image_channel_data_type ${DATA}

[test]
matrix: ORDER ALPHA = INTENSITY 0, LUMINANCE 1
name: read_imagef ${KIND} ${ORDER}
kernel_name: outside_f
arg_out: 0 buffer float4[2] repeat 0 0 0 ${ALPHA}
arg_in:  1 image uchar repeat 77 image_type ${KIND} image_width 2 ${SIZE} \
  image_channel_order ${ORDER} image_channel_data_type UNORM_INT8
!*/

constant sampler_t clamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

#define OUTSIDE(suffix, colour)                                                \
  kernel void outside_##suffix(global colour *out, read_only IMAGE image) {    \
    out[0] = read_image##suffix(image, clamped, ((int4)(-1, 0, 0, 0)).LANES);  \
    out[1] = read_image##suffix(image, clamped, ((float4)(2, 0, 0, 0)).LANES); \
  }

OUTSIDE(f, float4)
OUTSIDE(i, int4)
OUTSIDE(ui, uint4)
