// A 2-vector has no z component.

/*!
[config]
name: A component beyond the end of a vector
expect_build_fail: true
!*/

kernel void pick(global float *out, float2 in) { *out = in.z; }
