// Vectors in local memory, written by component or whole and read by another work-item.

/*!
[config]
name: Vectors in local memory
clc_version_min: 11
global_size: 6
local_size: 3

[test]
name: float2 by component
kernel_name: components_float
arg_in: 0 buffer float[6] series 1.5
arg_out: 0 buffer float[6] 21 22 17 33 34 29

[test]
name: uchar2 by component
kernel_name: components_uchar
arg_in: 0 buffer uchar[6] series 10 20
arg_out: 0 buffer uchar[6] 150 170 70 134 154 54

[test]
name: ulong16 as a whole
kernel_name: widest
arg_in: 1 buffer ulong16[6] series 0xfffffff0 0x100000001
arg_out: 0 buffer ulong16[6] series 0x1ffffffe0 0x200000002
!*/

#define COMPONENTS(T)                                      \
  kernel void components_##T(global T *data) {             \
    local T##2 pairs[3];                                   \
    size_t i = get_global_id(0), l = get_local_id(0);      \
    pairs[l].x = 3 * data[i];                              \
    pairs[l].y = data[i] + 10;                             \
    barrier(CLK_LOCAL_MEM_FENCE);                          \
    data[i] = pairs[(l + 1) % 3].x + pairs[(l + 2) % 3].y; \
  }

COMPONENTS(float)
COMPONENTS(uchar)

kernel void widest(global ulong16 *out, global const ulong16 *in) {
  local ulong16 rows[3];
  size_t first = 3 * get_group_id(0), l = get_local_id(0), next = (l + 1) % 3;
  rows[next] = in[first + next];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[first + l] = rows[l] + rows[l];
}
