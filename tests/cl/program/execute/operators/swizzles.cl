// Reading and writing vector components by letter, by number and by half, and building vectors
// from smaller ones.

/*!
[config]
name: Swizzles and vector literals

[test]
name: reading
kernel_name: read_components
arg_in: 1 int4 1 2 3 4
arg_in: 2 int16 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115
arg_out: 0 buffer int4[7] \
      4   3   2   1 \  # a.wzyx
      2   2   1   2 \  # a.yyxy
    115 110 100 109 \  # b.sFa09
    108 109 110 111 \  # b.hi.lo
    102 106 110 114 \  # b.even.odd
      3   4 111   1 \  # a literal of parts
      3   3   3   3    # a literal of one scalar

[test]
name: writing
kernel_name: write_components
arg_in: 0 buffer int4[5] repeat 1 2 3 4
arg_in: 1 int2 70 80
arg_out: 0 buffer int4[5] \
     1  2 70  4 \  # z
    80  2  3 70 \  # wx
     1 70  3 80 \  # odd
     1  2 73 84 \  # hi
     2  3  4  1    # overlapping sides
!*/

kernel void read_components(global int4 *out, int4 a, int16 b) {
  out[0] = a.wzyx;
  out[1] = a.yyxy;
  out[2] = b.sFa09;
  out[3] = b.hi.lo;
  out[4] = b.even.odd;
  out[5] = (int4)(a.zw, b.sb, a.x);
  out[6] = (int4)(a.z);
}

kernel void write_components(global int4 *v, int2 a) {
  v[0].z = a.x;
  v[1].wx = a;
  v[2].odd = a;
  v[3].hi += a;
  v[4].wxyz = v[4];
}
