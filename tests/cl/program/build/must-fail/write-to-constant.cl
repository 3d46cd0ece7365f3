// Constant memory is read-only.

/*!
[config]
name: A write to constant memory
expect_build_fail: true
!*/

kernel void overwrite(constant int *table) { table[0] = 1; }
