// A pointer to global memory cannot be assigned to a pointer to local memory.

/*!
[config]
name: A pointer assigned across address spaces
expect_build_fail: true
!*/

kernel void store(global int *out) {
  local int *alias = out;  // the error
  *alias = 1;
}
