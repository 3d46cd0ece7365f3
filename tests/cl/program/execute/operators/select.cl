// The ternary operator and select() test a scalar condition against zero, but only the top bit of
// each element of a vector condition. bitselect() chooses bit by bit.

/*!
[config]
name: Ternary operator and select
kernel_name: choose

[test]
name: conditions of all zeros or all ones
arg_in: 1 int4 -1 0 0 -1
arg_in: 2 int4 10 20 30 40
arg_in: 3 int4 51 62 73 84
arg_out: 0 buffer int4[6] \
    10 62 73 40 \  # vector ternary
    10 62 73 40 \  # vector select
    10 62 73 40 \  # scalar ternary
    10 62 73 40 \  # scalar select
    51 62 73 84 \  # scalar condition, vector operands
    10 62 73 40    # bitselect

[test]
name: conditions where the top bit and the rest differ
arg_in: 1 int4 0 1 2147483647 -2147483648
arg_in: 2 int4 10 20 30 40
arg_in: 3 int4 51 62 73 84
arg_out: 0 buffer int4[6] \
    51 62 73 40 \  # vector ternary
    51 62 73 40 \  # vector select
    51 20 30 40 \  # scalar ternary
    51 20 30 40 \  # scalar select
    10 20 30 40 \  # scalar condition, vector operands
    51 62 30 84    # bitselect
!*/

kernel void choose(global int4 *out, int4 c, int4 a, int4 b) {
  out[0] = c ? a : b;
  out[1] = select(b, a, c);
  out[2] = (int4)(c.x ? a.x : b.x, c.y ? a.y : b.y, c.z ? a.z : b.z, c.w ? a.w : b.w);
  out[3] = (int4)(select(b.x, a.x, c.x), select(b.y, a.y, c.y), select(b.z, a.z, c.z),
                  select(b.w, a.w, c.w));
  out[4] = c.y ? a : b;
  out[5] = bitselect(b, a, c);
}
