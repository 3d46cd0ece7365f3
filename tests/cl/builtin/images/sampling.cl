// Each addressing mode and filter on each type of image, against the specification's formulae on a
// buffer with the same pixels. Those set no limit for filters or for normalised coordinates, so no
// point is within an eighth of a pixel of an edge between two, and a filter may be off by 1/64 of
// the pixels' range, which weights of eight bits in three dimensions meet.

/*!
[config]
clc_version_min: 12
need_image_support: true
matrix: KIND LANES AXES EXTENT PIXELS SIZE = \
  1d       x    1 "7 1 1 1" 7   "image_width 7", \
  1d_array xy   1 "7 5 1 1" 35  "image_width 7 image_array_size 5", \
  2d       xy   2 "7 5 1 1" 35  "image_width 7 image_height 5", \
  2d_array xyzw 2 "7 5 3 1" 105 "image_width 7 image_height 5 image_array_size 3", \
  3d       xyzw 3 "7 5 3 1" 105 "image_width 7 image_height 5 image_depth 3"
build_options: -DIMAGE=image${KIND}_t -DLANES=${LANES} -DAXES=${AXES}

[test]
matrix: ADDRESSING MODE NORMALISED FORM = \
  "NONE unnormalised" NONE 0 0, "NONE normalised" NONE 1 0, \
  "CLAMP_TO_EDGE unnormalised" CLAMP_TO_EDGE 0 1, "CLAMP_TO_EDGE normalised" CLAMP_TO_EDGE 1 1, \
  "CLAMP unnormalised" CLAMP 0 2, "CLAMP normalised" CLAMP 1 2, \
  REPEAT REPEAT 1 3, MIRRORED_REPEAT MIRRORED_REPEAT 1 4
matrix: FILTER LINEAR = NEAREST 0, LINEAR 1
name: ${KIND} ${FILTER} ${ADDRESSING}
kernel_name: sample
global_size: 4096
local_size: NULL
arg_out: 0 buffer float8[4096] repeat 0
arg_in:  1 image float4 random 1 2 seed 1 image_type ${KIND} ${SIZE} \
  image_channel_order RGBA image_channel_data_type FLOAT
arg_in:  2 buffer float4[${PIXELS}] random 1 2 seed 1
arg_in:  3 int4 ${EXTENT}
arg_in:  4 sampler normalized_coords ${NORMALISED} addressing_mode ${MODE} filter_mode ${FILTER}
arg_in:  5 int3 ${NORMALISED} ${FORM} ${LINEAR}
arg_in:  6 buffer int4[4096] random -64 64
!*/

enum { NONE = 0, CLAMP_TO_EDGE = 1, CLAMP = 2, REPEAT = 3, MIRRORED_REPEAT = 4 };

#define IS_AXIS ((int4)(0, 1, 2, 3) < AXES)

int4 modulo(int4 a, int4 b) { return (a % b + b) % b; }

float4 pixel_at(global const float4 *pixels, int4 extent, int mode, int4 at) {
  int4 mirrored = modulo(at, 2 * extent);
  if (mode == CLAMP_TO_EDGE) at = clamp(at, (int4)0, extent - 1);
  if (mode == REPEAT) at = modulo(at, extent);
  if (mode == MIRRORED_REPEAT) at = min(mirrored, 2 * extent - 1 - mirrored);
  if (any(at < 0 || at >= extent)) return 0;
  return pixels[at.x + extent.x * (at.y + extent.y * at.z)];
}

float4 filtered(global const float4 *pixels, int4 extent, int mode, int linear, float4 point) {
  float4 layer = clamp(rint(point), (float4)0, convert_float4(extent - 1));
  point = IS_AXIS ? (linear ? point - 0.5f : floor(point)) : layer;
  float4 beyond = point - floor(point), sum = 0;
  for (int corner = 0; corner < 1 << AXES; corner++) {
    int4 step = ((int4)corner >> (int4)(0, 1, 2, 3)) & 1;
    float4 weight = step == 1 ? beyond : 1 - beyond;
    int4 at = convert_int4(floor(point)) + step;
    sum += weight.x * weight.y * weight.z * pixel_at(pixels, extent, mode, at);
  }
  return sum;
}

// A result is zero, or else the colour that was read and then the right one. `quarters` is a point
// in quarters of a pixel. Where a sampler takes integer coordinates, every other read has those.
kernel void sample(global float8 *out, read_only IMAGE image, global const float4 *pixels,
                   int4 extent, sampler_t sampler, int3 how, global const int4 *quarters) {
  int i = get_global_id(0), normalised = how.x, mode = how.y, linear = how.z;
  int4 own = quarters[i];
  if (mode == NONE) own = IS_AXIS ? modulo(own, 4 * extent - 4 * linear) + 2 * linear : own;
  float4 point = convert_float4(own) * 0.25f + 0.125f;
  float4 colour;
  if (!normalised && !linear && i % 2) {
    point = floor(point);
    colour = read_imagef(image, sampler, convert_int4(point).LANES);
  } else {
    float4 scale = IS_AXIS && (int4)normalised ? convert_float4(extent) : (float4)1;
    colour = read_imagef(image, sampler, (IS_AXIS ? point / scale : point).LANES);
  }
  float4 right = filtered(pixels, extent, mode, linear, point);
  out[i] = all(fabs(colour - right) <= (linear ? 0x1p-6f : 0)) ? 0 : (float8)(colour, right);
}
