// A 3-vector takes the room of four elements, except to vload3 and vstore3, which pack it.

/*!
[config]
name: Three-component vectors
clc_version_min: 11
global_size: 3 0 0

[test]
name: arithmetic on arrays of int3
kernel_name: arithmetic
arg_in: 1 buffer int3[3] 10 20 30  -7 8 -9  100 0 55
arg_in: 2 int3 3 -2 4
arg_out: 0 buffer int3[3] \
     33   0 27 \
    -11 -11  6 \
     88 100 13

[test]
name: an array of uchar3 has a stride of four bytes
kernel_name: stride
arg_in: 1 buffer uchar[12] 1 2 3 99  4 5 6 99  7 8 9 99
arg_out: 0 buffer int[3] 123 456 789

[test]
name: vload3 and vstore3 have a stride of three elements
kernel_name: packed
arg_in: 1 buffer float[9] 1 2 3  4 5 6  7 8 9
arg_in: 0 buffer float[11] repeat -1
arg_out: 0 buffer float[11] -1  3 2 1  6 5 4  9 8 7  -1

[test]
name: halves of a char3, whose fourth component is undefined
kernel_name: halves
arg_in: 1 buffer char3[3] 1 2 3  -4 -5 -6  70 80 90
arg_out: 0 buffer char2[12] \
    1 2  -4 -5  70 80 \  # lo
    3 *  -6  *  90  * \  # hi
    1 3  -4 -6  70 90 \  # even
    2 *  -5  *  80  *    # odd
!*/

kernel void arithmetic(global int3 *out, global const int3 *a, int3 b) {
  size_t i = get_global_id(0);
  out[i] = a[i] / b + a[i].zxy;
}

kernel void stride(global int *out, global const uchar3 *in) {
  size_t i = get_global_id(0);
  out[i] = 100 * in[i].x + 10 * in[i].y + in[i].z;
}

kernel void packed(global float *out, global const float *in) {
  size_t i = get_global_id(0);
  vstore3(vload3(i, in).zyx, i, out + 1);
}

kernel void halves(global char2 *out, global const char3 *in) {
  size_t i = get_global_id(0);
  out[i] = in[i].lo;
  out[3 + i] = in[i].hi;
  out[6 + i] = in[i].even;
  out[9 + i] = in[i].odd;
}
