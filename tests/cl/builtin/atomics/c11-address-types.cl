// The atomic types that are as wide as an address. With 64 bits they need both extensions.

/*!
[config]
clc_version_min: 30
require_device_extensions: cl_khr_int64_base_atomics cl_khr_int64_extended_atomics
matrix: T OFFSET = intptr_t intptr_t, uintptr_t ptrdiff_t, size_t size_t, ptrdiff_t ptrdiff_t
build_options: -DT=${T} -DATOMIC=atomic_${T} -DOFFSET=${OFFSET}

[test]
name: atomic_${T}
kernel_name: steps
arg_out: 0 buffer int[8] 100 123 120 64 7 1 9 1
arg_in:  1 buffer ulong[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

#define RELAXED memory_order_relaxed, memory_scope_work_group

// Every value has a high bit too, which an operation of too few bits would lose.
#define HIGH ((T)1 << (8 * sizeof(T) - 2))
#define LOW(value) (int)min((ulong)((value) - HIGH), 1000ul)

kernel void steps(global int *out, global ATOMIC *cell) {
  atomic_init(cell, HIGH + 100);
  out[0] = LOW(atomic_fetch_add_explicit(cell, (OFFSET)23, RELAXED));
  out[1] = LOW(atomic_fetch_sub_explicit(cell, (OFFSET)3, RELAXED));
  out[2] = LOW(atomic_exchange_explicit(cell, HIGH + 64, RELAXED));
  out[3] = LOW(atomic_load_explicit(cell, RELAXED));
  atomic_store_explicit(cell, HIGH + 7, RELAXED);
  T expected = 7;
  atomic_compare_exchange_strong_explicit(cell, &expected, (T)8, memory_order_relaxed, RELAXED);
  out[4] = LOW(expected);
  out[5] = atomic_compare_exchange_strong_explicit(cell, &expected, HIGH + 9, memory_order_relaxed,
                                                   RELAXED);
  out[6] = LOW(atomic_load_explicit(cell, RELAXED));
  out[7] = sizeof(ATOMIC) == sizeof(cell);
}
