// C11 atomics through generic pointers, both to the cell and to the expected value.

/*!
[config]
clc_version_min: 30
require_device_features: generic_address_space

[test]
matrix: CELL C = global 0, local 1
matrix: EXPECTED E = global 0, local 1, private 2
name: a ${CELL} cell and a ${EXPECTED} expected value
kernel_name: steps
arg_in:  0 int ${C}
arg_in:  1 int ${E}
arg_out: 2 buffer int[14] 10 15 12 -4 9 8 14 13 0 77 1 5 0 1
arg_in:  3 buffer int[3] repeat 0
!*/

#define RELAXED memory_order_relaxed, memory_scope_work_group
#define FETCH(name, value) *out++ = atomic_fetch_##name##_explicit(cell, value, RELAXED)
#define COMPARE(value) \
  atomic_compare_exchange_strong_explicit(cell, expected, value, memory_order_relaxed, RELAXED)

kernel void steps(int cell_space, int expected_space, global int *out, global int *far) {
  local int near[3];
  int own;
  int *rooms[] = {far, near}, *values[] = {far + 1, near + 1, &own};
  atomic_int *cell = (atomic_int *)rooms[cell_space];
  atomic_flag *flag = (atomic_flag *)(rooms[cell_space] + 2);
  int *expected = values[expected_space];

  atomic_init(cell, 10);
  FETCH(add, 5); FETCH(sub, 3); FETCH(min, -4); FETCH(max, 9);
  FETCH(and, 12); FETCH(or, 6); FETCH(xor, 3);
  *out++ = atomic_exchange_explicit(cell, 1, RELAXED);
  atomic_store_explicit(cell, 77, RELAXED);
  *expected = 1;
  *out++ = COMPARE(6);
  *out++ = *expected;
  *out++ = COMPARE(5);
  *out++ = atomic_load_explicit(cell, RELAXED);
  atomic_flag_clear_explicit(flag, RELAXED);
  *out++ = atomic_flag_test_and_set_explicit(flag, RELAXED);
  *out++ = atomic_flag_test_and_set_explicit(flag, RELAXED);
}
