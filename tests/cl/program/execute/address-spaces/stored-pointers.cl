// A pointer into each address space survives being stored in a structure in global memory. Its bits
// are the driver's own, so only what it points at and its distance from a base are compared.

/*!
[config]
name: Pointers stored in memory
global_size: 4
local_size: 4

[test]
name: to either of two global buffers
kernel_name: into_global
arg_in: 1 buffer ulong2[4] repeat 0 0
arg_in: 2 buffer int[4] 50 51 52 53
arg_in: 3 buffer int[4] 60 61 62 63
arg_out: 0 buffer int2[4] {61, 1} {52, 2} {63, 3} {50, 0}

[test]
name: to a constant argument or a constant table
kernel_name: into_constant
arg_in: 1 buffer ulong2[4] repeat 0 0
arg_in: 2 buffer int[4] 50 51 52 53
arg_out: 0 buffer int2[4] {71, 1} {52, 2} {73, 3} {50, 0}

[test]
name: to local memory
kernel_name: into_local
arg_in: 1 buffer ulong2[4] repeat 0 0
arg_out: 0 buffer int2[4] {81, 1} {82, 2} {83, 3} {80, 0}

[test]
name: to private memory
kernel_name: into_private
arg_in: 1 buffer ulong2[4] repeat 0 0
arg_out: 0 buffer int2[4] {93, 3} {192, 2} {291, 1} {390, 0}
!*/

// Each work-item stores a pointer in its slot of `scratch`, and then follows that of `reader`.
#define STORE_AND_FOLLOW(SPACE, pointer, reader, base)  \
  typedef struct {                                      \
    int unused;                                         \
    SPACE int *to;                                      \
  } Slot;                                               \
  volatile global Slot *slots = (global Slot *)scratch; \
  slots[i].to = pointer;                                \
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);  \
  SPACE int *loaded = slots[reader].to;                 \
  out[i] = (int2)(*loaded, (int)(loaded - (base)))

constant int table[4] = {70, 71, 72, 73};

kernel void into_global(global int2 *out, global ulong2 *scratch, global int *even,
                        global int *odd) {
  int i = get_global_id(0), next = (i + 1) % 4;
  STORE_AND_FOLLOW(global, (i % 2 ? odd : even) + i, next, next % 2 ? odd : even);
}

kernel void into_constant(global int2 *out, global ulong2 *scratch, constant int *even) {
  int i = get_global_id(0), next = (i + 1) % 4;
  STORE_AND_FOLLOW(constant, (i % 2 ? table : even) + i, next, next % 2 ? table : even);
}

kernel void into_local(global int2 *out, global ulong2 *scratch) {
  local int shared[4];
  int i = get_global_id(0);
  shared[i] = 80 + i;
  STORE_AND_FOLLOW(local, shared + i, (i + 1) % 4, shared);
}

kernel void into_private(global int2 *out, global ulong2 *scratch) {
  int i = get_global_id(0);
  int own[4] = {100 * i + 90, 100 * i + 91, 100 * i + 92, 100 * i + 93};
  STORE_AND_FOLLOW(private, own + 3 - i, i, own);
}
