// atomic_flag, alone and contended. No work-item waits for a flag, since OpenCL does not promise
// that its holder would run.

/*!
[config]
clc_version_min: 30
matrix: FORM OPTIONS FEATURES = \
  implicit -DIMPLICIT "atomic_order_seq_cst atomic_scope_device", \
  relaxed "-DORDER=memory_order_relaxed" atomic_scope_device, \
  "relaxed work_group" "-DORDER=memory_order_relaxed -DSCOPE=memory_scope_work_group" ""
require_device_features: int64 ${FEATURES}  # the list may not be empty
build_options: ${OPTIONS}

[test]
matrix: SPACE IS_LOCAL = global 0, local 1
name: atomic_flag ${SPACE}
kernel_name: race
global_size: 64
local_size: 64
arg_in:  0 int ${IS_LOCAL}
arg_out: 1 buffer int4[64] repeat 1 1 0 1
arg_in:  2 buffer int[64] repeat 0
!*/

#if defined(IMPLICIT)
#define SET(flag) atomic_flag_test_and_set(flag)
#define CLEAR(flag) atomic_flag_clear(flag)
#elif defined(SCOPE)
#define SET(flag) atomic_flag_test_and_set_explicit(flag, ORDER, SCOPE)
#define CLEAR(flag) atomic_flag_clear_explicit(flag, ORDER, SCOPE)
#else
#define SET(flag) atomic_flag_test_and_set_explicit(flag, ORDER)
#define CLEAR(flag) atomic_flag_clear_explicit(flag, ORDER)
#endif

#define SET_AT(i) (is_local ? SET(&local_flags[i]) : SET(&flags[i]))
#define CLEAR_AT(i) (is_local ? CLEAR(&local_flags[i]) : CLEAR(&flags[i]))

// All try to set every flag. The result for a flag is how many found it clear, and then whether it
// is found set: after the race, after a clear, and once more.
kernel void race(int is_local, global int4 *out, global atomic_flag *flags) {
  local atomic_flag local_flags[64];
  local int winners[64];
  size_t own = get_local_id(0);
  winners[own] = 0;
  CLEAR_AT(own);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  for (int i = 0; i < 64; i++)
    if (!SET_AT(i)) atomic_inc(&winners[i]);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  out[own].s0 = winners[own];
  out[own].s1 = SET_AT(own);
  CLEAR_AT(own);
  out[own].s2 = SET_AT(own);
  out[own].s3 = SET_AT(own);
}
