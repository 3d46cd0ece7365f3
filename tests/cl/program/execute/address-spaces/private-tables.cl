// Small private arrays, which compilers move to registers or to constant data, read and written at
// indices that only the launch decides.

/*!
[config]
name: Private tables
global_size: 4

[test]
name: of ushort, from run-time values
kernel_name: table_ushort
arg_in: 1 buffer int[4] 2 0 3 1
arg_in: 2 ushort 30000
arg_out: 0 buffer ushort[4] 24464 30000 35535 30007

[test]
name: of uint, from run-time values
kernel_name: table_uint
arg_in: 1 buffer int[4] 2 0 3 1
arg_in: 2 uint 0x60000001
arg_out: 0 buffer uint[4] 0x20000003 0x60000001 0x9ffffffe 0x60000008

[test]
name: of ulong, from run-time values
kernel_name: table_ulong
arg_in: 1 buffer int[4] 2 0 3 1
arg_in: 2 ulong 0x5fffffffe
arg_out: 0 buffer ulong[4] 0x11fffffffa 0x5fffffffe 0xfffffffa00000001 0x600000005

[test]
name: two of literals, one of them const
kernel_name: two_tables
arg_in: 1 buffer int[4] 4 1 0 3
arg_out: 0 buffer int2[4] {23, 1} {13, 64} {11, 256} {19, 4}

# Each of the three products and two sums rounds once, and no term is negative.
[test]
name: a const matrix in a function
kernel_name: transform
global_size: 2
arg_in: 1 buffer float4[2] 0.3 1.7 2.9 -1  1000 0.001 40 8
arg_out: 0 buffer float4[2] \
    1.2570001 1.4900001 2.9650002 -1 \
    417.20035 212.80072  58.00012  8 tolerance 3e-7 relative

[test]
name: stores and loads that may alias keep their order
kernel_name: aliasing
arg_in: 1 buffer int2[4] {0, 0} {0, 2} {1, 1} {2, 0}
arg_out: 0 buffer int4[4] \
    50 2  3 54 \
     4 2  3 54 \
     2 3  3 53 \
     2 2 50 54
!*/

#define TABLE(T)                                                       \
  kernel void table_##T(global T *out, global const int *index, T n) { \
    T table[] = {n, n + 7, 3 * n, ~n};                                 \
    out[get_global_id(0)] = table[index[get_global_id(0)]];            \
  }

TABLE(ushort)
TABLE(uint)
TABLE(ulong)

kernel void two_tables(global int2 *out, global const int *index) {
  const int primes[] = {11, 13, 17, 19, 23};
  int powers[] = {256, 64, 16, 4, 1};
  int k = index[get_global_id(0)];
  out[get_global_id(0)] = (int2)(primes[k], powers[k]);
}

float weighted(float4 v, int row) {
  const float weights[3][3] = {{0.41f, 0.36f, 0.18f}, {0.21f, 0.72f, 0.07f}, {0.02f, 0.12f, 0.95f}};
  return weights[row][0] * v.x + weights[row][1] * v.y + weights[row][2] * v.z;
}

kernel void transform(global float4 *out, global const float4 *in) {
  float4 v = in[get_global_id(0)];
  out[get_global_id(0)] = (float4)(weighted(v, 0), weighted(v, 1), weighted(v, 2), v.w);
}

kernel void aliasing(global int4 *out, global const int2 *indices) {
  int2 at = indices[get_global_id(0)];
  int cells[4] = {1, 2, 3, 4};
  cells[at.x] += 1;
  cells[0] *= 2;
  cells[cells[at.y] % 4] = 50;
  cells[3] += cells[at.x];
  out[get_global_id(0)] = vload4(0, cells);
}
