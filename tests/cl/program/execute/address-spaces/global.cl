// Global memory: indirect access, narrow stores, structure layout, pointer arithmetic and a null
// buffer argument.

/*!
[config]
name: Global memory
clc_version_min: 11
global_size: 4 0 0
local_size: 4 0 0

[test]
name: gather and scatter
kernel_name: permute
arg_in: 1 buffer float[4] 0.5 1.5 2.5 3.5
arg_in: 2 buffer int[4] 2 0 3 1
arg_out: 0 buffer float[8] \
    2.5 0.5 3.5 1.5 \  # gathered
    1.5 3.5 0.5 2.5    # scattered

[test]
name: narrow stores leave their neighbours alone
kernel_name: narrow_stores
arg_in: 0 buffer uchar[8] repeat 0xee
arg_in: 1 buffer ushort[8] repeat 0xeeee
arg_out: 0 buffer uchar[8] 0xee 0 0xee 1 0xee 2 0xee 3
arg_out: 1 buffer ushort[8] 0 0xeeee 1 0xeeee 2 0xeeee 3 0xeeee

[test]
name: structure members are naturally aligned
kernel_name: members
arg_in: 1 buffer int[16] \
    1 -1 10 100 \
    2 -1 20 200 \
    3 -1 30 300 \
    4 -1 40 400
arg_out: 0 buffer int[4] 111 222 333 444

[test]
name: pointer arithmetic
kernel_name: pointers
arg_in: 1 buffer int[6] 5 15 25 35 45 55
arg_out: 0 buffer int3[4] 55 6 1  45 5 1  35 4 0  25 3 0

[test]
name: a null buffer is a null pointer
kernel_name: optional
arg_in: 1 buffer int[4] NULL
arg_out: 0 buffer int[4] repeat -1

[test]
name: a real buffer is not a null pointer
kernel_name: optional
arg_in: 1 buffer int[4] 6 7 8 9
arg_out: 0 buffer int[4] 6 7 8 9
!*/

kernel void permute(global float *out, global const float *in, global const int *index) {
  size_t i = get_global_id(0);
  out[i] = in[index[i]];
  out[4 + index[i]] = in[i];
}

kernel void narrow_stores(global uchar *bytes, global ushort *shorts) {
  size_t i = get_global_id(0);
  bytes[2 * i + 1] = i;
  shorts[2 * i] = i;
}

typedef struct {
  int first;  // followed by four bytes of padding
  int2 pair;
} Padded;

kernel void members(global int *out, global const Padded *in) {
  size_t i = get_global_id(0);
  out[i] = in[i].first + in[i].pair.x + in[i].pair.y;
}

kernel void pointers(global int3 *out, global const int *in) {
  int i = get_global_id(0);
  global const int *end = in + 6;
  global const int *p = end - i;
  out[i] = (int3)(p[-1], (int)(p - in), p > in + 4);
}

kernel void optional(global int *out, global const int *in) {
  size_t i = get_global_id(0);
  out[i] = in ? in[i] : -1;
}
