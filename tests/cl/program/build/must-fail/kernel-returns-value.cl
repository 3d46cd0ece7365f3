// A kernel must return void.

/*!
[config]
name: A kernel that returns a value
expect_build_fail: true
!*/

kernel int first(global int *in) { return in[0]; }
