// Depth images, whose colour is a scalar.

/*!
[config]
clc_version_min: 30
need_image_support: true
require_device_extensions: cl_khr_depth_images
matrix: KIND SIZE = 2d "image_height 16", 2d_array "image_height 4 image_array_size 4"
build_options: -DIMAGE=image${KIND}_depth_t -DAT=AT_${KIND}
global_size: 256

[test]
matrix: DATA P SCALE = UNORM_INT16 ushort 65535, FLOAT float 1
name: read_imagef ${KIND} DEPTH ${DATA}
kernel_name: read_depth
arg_out: 0 buffer float[256] reference convert_float(arg1) / ${SCALE} tolerance 1.5 ulp
arg_in:  1 image ${P} random image_type ${KIND} image_width 16 ${SIZE} \
  image_channel_order DEPTH image_channel_data_type ${DATA}

[test]
matrix: DATA P STORED = UNORM_INT16 ushort "series 0 257", FLOAT float "reference arg1"
name: write_imagef ${KIND} DEPTH ${DATA}
kernel_name: write_depth
arg_out: 0 image ${P} ${STORED} image_type ${KIND} image_width 16 ${SIZE} \
  image_channel_order DEPTH image_channel_data_type ${DATA}
arg_in:  1 buffer float[256] series 0 0.00392156862745098  # 1 / 255
!*/

#define AT_2d (int2)(i % 16, i / 16)
#define AT_2d_array (int4)(i % 16, i / 16 % 4, i / 64, 0)

kernel void read_depth(global float *out, read_only IMAGE image) {
  int i = get_global_id(0);
  out[i] = read_imagef(image, AT);
}

kernel void write_depth(write_only IMAGE image, global const float *in) {
  int i = get_global_id(0);
  write_imagef(image, AT, in[i]);
}
