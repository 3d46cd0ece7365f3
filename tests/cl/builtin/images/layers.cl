// A sampler picks the layer of an array by rounding to nearest even, and clamping. That coordinate
// is never normalised.

/*!
[config]
clc_version_min: 12
need_image_support: true
matrix: KIND SIZE = 1d_array "", 2d_array "image_height 1"
build_options: -DIMAGE=image${KIND}_t -DAT=AT_${KIND}

[test]
matrix: CASE LAYERS PICKED = "between layers" "0.25 0.75 1.49 2.51" "0 1 1 3", \
  "on ties" "0.5 1.5 2.5 3.5" "0 2 2 4", "out of range" "-0.75 -1000 4.75 1000" "0 0 4 4"
matrix: COORDINATES NORMALISED = unnormalised 0, normalised 1
name: ${KIND} ${CASE}
kernel_name: pick
global_size: 4
arg_out: 0 buffer float[4] ${PICKED}
arg_in:  1 buffer float[4] ${LAYERS}
arg_in:  2 image float4 series 0 0.25 image_type ${KIND} image_width 1 ${SIZE} image_array_size 5 \
  image_channel_order RGBA image_channel_data_type FLOAT
arg_in:  3 sampler normalized_coords ${NORMALISED} addressing_mode CLAMP filter_mode NEAREST
!*/

#define AT_1d_array (float2)(0.5f, layer)
#define AT_2d_array (float4)(0.5f, 0.5f, layer, 0)

kernel void pick(global float *out, global const float *layers, read_only IMAGE image,
                 sampler_t sampler) {
  float layer = layers[get_global_id(0)];
  out[get_global_id(0)] = read_imagef(image, sampler, AT).x;
}
