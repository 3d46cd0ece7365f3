// Atomic variables at program scope start with their initialisers, and last from launch to launch.

/*!
[config]
clc_version_min: 30
require_device_features: program_scope_global_variables
kernel_name: advance

[test]
name: ATOMIC_VAR_INIT and ATOMIC_FLAG_INIT

[launch]
arg_out: 0 buffer int[2] 42 0

[launch]
arg_out: 0 buffer int[2] 47 1
!*/

#define RELAXED memory_order_relaxed, memory_scope_work_group

global atomic_int counter = ATOMIC_VAR_INIT(42);
global atomic_flag flag = ATOMIC_FLAG_INIT;

kernel void advance(global int *out) {
  out[0] = atomic_fetch_add_explicit(&counter, 5, RELAXED);
  out[1] = atomic_flag_test_and_set_explicit(&flag, RELAXED);
}
