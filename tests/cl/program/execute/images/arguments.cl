// How kernels use their image parameters: not at all, on several paths, only for a query, or to
// pass pixels from one launch to the next.

/*!
[config]
name: Image arguments
clc_version_min: 12
need_image_support: true
global_size: 2

[test]
name: unused images
kernel_name: unused
arg_in: 0 image float4 repeat 1 2 3 4 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 1 image float4 repeat 5 6 7 8 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 1 image float4 repeat 5 6 7 8 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_out: 2 buffer int[2] 40 41

[test]
name: a branch reads floats
kernel_name: either_way
arg_in: 1 image float4 0.5 1 2 3  10 20 30 -40 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 int 0
arg_out: 0 buffer float4[2] 20.5 41 62 -77  11 22 34 -34

[test]
name: the other branch reads integers
kernel_name: either_way
arg_in: 1 image short4 -5 1 2 3  100 200 300 400 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type SIGNED_INT16
arg_in: 2 int 1
arg_out: 0 buffer float4[2] 195 401 602 803  90 202 304 406

[test]
name: size and format of a read-only and a write-only image
kernel_name: describe
global_size: 1
arg_in: 1 image float4 repeat 0 0 0 0 image_type 2d image_width 6 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 image uchar4 repeat 0 0 0 0 image_type 2d image_width 3 image_height 9 \
    image_channel_order BGRA image_channel_data_type UNORM_INT8
arg_out: 0 buffer int4[2] 6 2 1 1  3 9 1 1

[test]
name: one launch writes what the next reads
kernel_name: mirror
dimensions: 2
global_size: 2 2
image: first float4 series 0 image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT
image: second float4 image_type 2d image_width 2 image_height 2 \
    image_channel_order RGBA image_channel_data_type FLOAT

[launch]
arg_in: 0 second
arg_in: 1 first
check: second 13 14 15 16  9 10 11 12  5 6 7 8  1 2 3 4

[launch]
arg_in: 0 first
arg_in: 1 second
check: first series 2
!*/

kernel void unused(read_only image2d_t source, write_only image2d_t target, global int *out) {
  out[get_global_id(0)] = 40 + get_global_id(0);
}

kernel void either_way(global float4 *out, image2d_t image, int integers) {
  int x = get_global_id(0);
  int2 own = (int2)(x, 0), other = (int2)(1 - x, 0);
  out[x] = integers ? convert_float4(read_imagei(image, own)) : read_imagef(image, own);
  if (integers) {
    out[x] += convert_float4(2 * read_imagei(image, other));
  } else {
    out[x] += 2 * read_imagef(image, other);
  }
}

kernel void describe(global int4 *out, read_only image2d_t source, write_only image2d_t target) {
  out[0] = (int4)(get_image_width(source), get_image_height(source),
                  get_image_channel_order(source) == CLK_RGBA,
                  get_image_channel_data_type(source) == CLK_FLOAT);
  out[1] = (int4)(get_image_width(target), get_image_height(target),
                  get_image_channel_order(target) == CLK_BGRA,
                  get_image_channel_data_type(target) == CLK_UNORM_INT8);
}

kernel void mirror(write_only image2d_t to, read_only image2d_t from) {
  int2 p = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, 1 - p, read_imagef(from, p) + 1);
}
