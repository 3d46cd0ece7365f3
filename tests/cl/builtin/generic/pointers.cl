// Generic pointers to each address space. The space is an argument, so that the compiler cannot
// tell it from the source.

/*!
[config]
clc_version_min: 30
require_device_features: generic_address_space
global_size: 4
local_size: 4

# A device whose spaces are one memory can cast between them. So for a pointer to another space, the
# result may be NULL or may lead to the same value.
[test]
matrix: SPACE S = global 0, local 1, private 2
matrix: F TARGET = to_global 0, to_local 1, to_private 2
name: ${F} of a ${SPACE} pointer
kernel_name: convert
arg_in:  0 int ${S}
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int[4] series 10
arg_in:  3 int ${TARGET}

[test]
name: to_global, to_local and to_private of NULL
kernel_name: convert_null
arg_in:  0 int 3
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int3[4] repeat 1

[test]
matrix: SPACE S = global 0, local 1
name: get_fence of a ${SPACE} pointer
kernel_name: fence
arg_in:  0 int ${S}
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int2[4] {11, 0} {10, 0} {13, 0} {12, 0}

[test]
matrix: SPACE S = global 0, local 1, private 2
name: casts of a ${SPACE} pointer
kernel_name: cast
arg_in:  0 int ${S}
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int4[4] {10, 20, 40, 41} {11, 22, 44, 45} {12, 24, 48, 49} {13, 26, 52, 53}

[test]
matrix: SPACE S EQUAL = global 0 "1 0 0 0", local 1 "0 1 0 0", private 2 "0 0 1 0", null 3 "0 0 0 1"
name: comparisons of a ${SPACE} pointer
kernel_name: compare
arg_in:  0 int ${S}
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int4[4] repeat ${EQUAL}

[test]
name: one function for pointers that differ between work-items
kernel_name: mixed
arg_in:  0 int 0
arg_in:  1 buffer int[4] series 10
arg_out: 2 buffer int4[4] {20, 110, 210, 20} {11, 222, 211, 222} \
  {12, 112, 424, 424} {26, 113, 213, 26}
!*/

// Gives the work-item a cell in each space, all with its value, and points `p` at one.
#define CELLS(space)                                    \
  size_t i = get_global_id(0);                          \
  local int shared[4];                                  \
  int own = shared[i] = data[i];                        \
  int *pointers[] = {&data[i], &shared[i], &own, NULL}; \
  int *p = pointers[space]

__attribute__((noinline)) int *twice(int *p) {
  *p *= 2;
  return p;
}

#define FOLLOW(function) (function(p) ? *function(p) : space == target ? -1 : *p)

kernel void convert(int space, global int *data, global int *out, int target) {
  CELLS(space);
  out[i] = target == 0 ? FOLLOW(to_global) : target == 1 ? FOLLOW(to_local) : FOLLOW(to_private);
}

kernel void convert_null(int space, global int *data, global int3 *out) {
  CELLS(space);
  out[i] = (int3)(!to_global(p), !to_local(p), !to_private(p));
}

// The results are what a neighbour wrote before a barrier with the flags, and their unknown bits.
kernel void fence(int space, global int *data, global int2 *out) {
  local int shared[4];
  size_t i = get_global_id(0);
  int *cells = space == 0 ? (int *)data : (int *)shared;
  cells[i] = 10 + (i ^ 3);
  work_group_barrier(get_fence(cells));
  out[i] = (int2)(cells[i ^ 2],
                  get_fence((const int *)cells) & ~(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE));
}

#define NAMED(p) (space == 0 ? *(global int *)p : space == 1 ? *(local int *)p : *(private int *)p)

kernel void cast(int space, global int *data, global int4 *out) {
  CELLS(space);
  out[i].s0 = NAMED(p);
  out[i].s1 = NAMED(twice(p));
  char *end = (char *)(void *)(p + 1);
  out[i].s2 = *twice((int *)(end - sizeof(int)));
  *(int *)(uintptr_t)p += (int *)end - p;
  out[i].s3 = space == 0 ? data[i] : space == 1 ? shared[i] : own;
}

kernel void compare(int space, global int *data, global int4 *out) {
  CELLS(space);
  out[i] = (int4)(p == &data[i], p == &shared[i], p == &own, !p);
}

kernel void mixed(int space, global int *data, global int4 *out) {
  CELLS((space + i) % 3);
  shared[i] += 100;
  own += 200;
  int result = *twice(p);
  out[i] = (int4)(data[i], shared[i], own, result);
}
