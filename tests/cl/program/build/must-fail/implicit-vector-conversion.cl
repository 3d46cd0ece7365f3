// One vector type never converts to another implicitly.

/*!
[config]
name: An implicit conversion between vector types
expect_build_fail: true
!*/

kernel void copy(global float4 *out, int4 in) { *out = in; }
