// switch with fall-through and sparse labels, and goto forwards and backwards. All the control flow
// is reducible, since support for any other kind is left to the implementation.

/*!
[config]
name: switch and goto
global_size: 8 0 0
local_size: 8 0 0

[test]
name: fall-through and a default in the middle
kernel_name: fall_through
arg_in: 1 buffer int[8] 0 1 2 3 4 -7 1000000 999999
arg_out: 0 buffer int[8] 11 10 100 100 11000 10000 -1 11000

[test]
name: a switch inside a loop
kernel_name: interpret
arg_in: 1 buffer uint[8] 0 0x1 0x21 0x12 0x2121 0x131 0x2221 0x1241
arg_out: 0 buffer int[8] 1 106 312 207 934 211 1548 106

[test]
name: goto leaves nested loops
kernel_name: two_squares
arg_in: 1 buffer int[8] 0 2 3 13 25 50 21 162
arg_out: 0 buffer int[8] 0 11 -1 23 5 17 -1 99

[test]
name: goto forms a loop
kernel_name: gcd
arg_in: 1 buffer int2[8] 12 18  7 0  0 7  17 5  1071 462  64 48  9 9  89 55
arg_out: 0 buffer int[8] 6 7 7 1 21 16 9 1
!*/

kernel void fall_through(global int *out, global const int *in) {
  int r = 0;
  switch (in[get_global_id(0)]) {
    case 0: r += 1;  // falls through
    case 1: r += 10; break;
    case 2:
    case 3: r += 100; break;
    default: r += 1000;  // falls through
    case -7: r += 10000; break;
    case 1000000: r = -1;
  }
  out[get_global_id(0)] = r;
}

// Each hexadecimal digit is an instruction, the lowest first.
kernel void interpret(global int *out, global const uint *programs) {
  int value = 1;
  for (uint code = programs[get_global_id(0)]; code; code >>= 4) {
    switch (code & 15) {
      case 1: value += 5; break;
      case 2: value *= 2; break;
      case 3: continue;
      case 4: code = 0; continue;
    }
    value += 100;
  }
  out[get_global_id(0)] = value;
}

// Stores the first pair of digits whose squares add up to the input, or -1.
kernel void two_squares(global int *out, global const int *in) {
  int result;
  for (int a = 0; a < 10; a++) {
    for (int b = 0; b < 10; b++) {
      result = 10 * a + b;
      if (a * a + b * b == in[get_global_id(0)]) goto found;
    }
  }
  result = -1;
found:
  out[get_global_id(0)] = result;
}

kernel void gcd(global int *out, global const int2 *in) {
  int2 v = in[get_global_id(0)];
again:
  if (v.y != 0) {
    v = (int2)(v.y, v.x % v.y);
    goto again;
  }
  out[get_global_id(0)] = v.x;
}
