// The size and the format of each type of image, both read-only and write-only.

/*!
[config]
clc_version_min: 12
need_image_support: true
matrix: KIND SIZE COUNT SIZES NEEDS = 1d "" 1 37 "", 1d_buffer "" 1 37 "", \
  1d_array "image_array_size 5" 2 "37 5" "", 2d "image_height 11" 4 "37 11 37 11" "", \
  2d_array "image_height 11 image_array_size 5" 5 "37 11 5 37 11" "", \
  3d "image_height 11 image_depth 5" 7 "37 11 5 37 11 5 0" cl_khr_3d_image_writes
build_options: -DIMAGE=image${KIND}_t -DSIZES=SIZES_${KIND} -DIS_${KIND}

[test]
matrix: ACCESS WITH = read_only "", write_only "${NEEDS}"
name: size of ${ACCESS} ${KIND}
require_device_extensions: cl_khr_byte_addressable_store ${WITH}
kernel_name: size_${ACCESS}
arg_out: 0 buffer int[${COUNT}] ${SIZES}
arg_in:  1 image uchar4 repeat 0 image_type ${KIND} image_width 37 ${SIZE} \
  image_channel_order RGBA image_channel_data_type UNORM_INT8

# Each order and each data type, by its place in the tables below.
[test]
matrix: ACCESS WITH = read_only "", write_only "${NEEDS}"
matrix: DATA ORDER P PLACES = UNORM_INT8 BGRA uchar4 "5 0", SNORM_INT8 ARGB char4 "6 1", \
  UNORM_INT16 INTENSITY ushort "7 2", SNORM_INT16 LUMINANCE short "8 3", \
  SIGNED_INT8 R char "0 4", SIGNED_INT16 A short "1 5", SIGNED_INT32 RG int2 "2 6", \
  UNSIGNED_INT8 RA uchar2 "3 7", UNSIGNED_INT16 RGBA ushort4 "4 8", \
  UNSIGNED_INT32 RGBA uint4 "4 9", FLOAT RGBA float4 "4 11"
name: format of ${ACCESS} ${KIND} ${ORDER} ${DATA}
require_device_extensions: cl_khr_byte_addressable_store ${WITH}
kernel_name: format_${ACCESS}
arg_out: 0 buffer int[2] ${PLACES}
arg_in:  1 image ${P} repeat 0 image_type ${KIND} image_width 37 ${SIZE} \
  image_channel_order ${ORDER} image_channel_data_type ${DATA}

[test]
name: format of read_only ${KIND} RGBA HALF_FLOAT
kernel_name: format_read_only
arg_out: 0 buffer int[2] 4 10
arg_in:  1 image half4 repeat 0 image_type ${KIND} image_width 37 ${SIZE} \
  image_channel_order RGBA image_channel_data_type HALF_FLOAT
!*/

constant int orders[] = {CLK_R,    CLK_A,    CLK_RG,        CLK_RA,       CLK_RGBA,
                         CLK_BGRA, CLK_ARGB, CLK_INTENSITY, CLK_LUMINANCE};
constant int data_types[] = {CLK_UNORM_INT8,     CLK_SNORM_INT8,   CLK_UNORM_INT16,
                             CLK_SNORM_INT16,    CLK_SIGNED_INT8,  CLK_SIGNED_INT16,
                             CLK_SIGNED_INT32,   CLK_UNSIGNED_INT8, CLK_UNSIGNED_INT16,
                             CLK_UNSIGNED_INT32, CLK_HALF_FLOAT,   CLK_FLOAT};

// A value that the table lacks is shown negated, less one.
int place_in(constant int *table, int count, int value) {
  for (int i = 0; i < count; i++)
    if (table[i] == value) return i;
  return ~value;
}

#define PUT(query) *out++ = get_image_##query(image);
#define SIZES_1d PUT(width)
#define SIZES_1d_buffer PUT(width)
#define SIZES_1d_array PUT(width) PUT(array_size)
#define SIZES_2d PUT(width) PUT(height) vstore2(get_image_dim(image), 0, out);
#define SIZES_2d_array PUT(width) PUT(height) PUT(array_size) vstore2(get_image_dim(image), 0, out);
#define SIZES_3d PUT(width) PUT(height) PUT(depth) vstore4(get_image_dim(image), 0, out);

#define QUERIES(access)                                                    \
  kernel void size_##access(global int *out, access IMAGE image) { SIZES } \
  kernel void format_##access(global int *out, access IMAGE image) {       \
    out[0] = place_in(orders, 9, get_image_channel_order(image));          \
    out[1] = place_in(data_types, 12, get_image_channel_data_type(image)); \
  }

QUERIES(read_only)
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif
#if defined(cl_khr_3d_image_writes) || !defined(IS_3d)
QUERIES(write_only)
#endif
