// A statement must end with a semicolon.

/*!
[config]
name: A syntax error
expect_build_fail: true
!*/

kernel void store(global int *out) {
  out[0] = 1  // the error
  out[1] = 2;
}
