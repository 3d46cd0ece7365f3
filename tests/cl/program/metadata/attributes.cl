// The driver reports each attribute of a kernel as it was written, and only a required size as the
// size that the kernel was compiled for.

/*!
[config]
name: Kernel attributes
clc_version_min: 12

[test]
name: none
kernel_name: bare
expect_attributes: NULL
expect_work_group_size: 0 0 0

[test]
name: reqd_work_group_size
kernel_name: required
expect_attributes: reqd_work_group_size(4,3,2)

[test]
name: work_group_size_hint
kernel_name: hinted
expect_attributes: work_group_size_hint(16,2,1)

[test]
name: vec_type_hint of a floating type
kernel_name: floats
expect_attributes: vec_type_hint(float8)

[test]
name: vec_type_hint of an unsigned type
kernel_name: bytes
expect_attributes: vec_type_hint(uchar4)

[test]
name: two attributes
kernel_name: both
expect_attributes: vec_type_hint(int) reqd_work_group_size(5,1,1)

[test]
name: a required size is the compiled size
kernel_name: required
expect_work_group_size: 4 3 2

[test]
name: a hint is not a compiled size
kernel_name: hinted
expect_work_group_size: 0 0 0
!*/

kernel void bare(global int *out) { *out = 1; }

kernel __attribute__((reqd_work_group_size(4, 3, 2))) void required(global int *out) { *out = 2; }

kernel __attribute__((work_group_size_hint(16, 2, 1))) void hinted(global int *out) { *out = 3; }

kernel __attribute__((vec_type_hint(float8))) void floats(global int *out) { *out = 4; }

kernel __attribute__((vec_type_hint(uchar4))) void bytes(global int *out) { *out = 5; }

kernel __attribute__((vec_type_hint(int))) __attribute__((reqd_work_group_size(5, 1, 1)))
void both(global int *out) { *out = 6; }
