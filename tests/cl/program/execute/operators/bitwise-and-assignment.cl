// Bitwise operators, compound assignment, increment and decrement, and the comma operator.

/*!
[config]
name: Bitwise and assignment operators

[test]
name: bitwise operators reach all 64 bits
kernel_name: bitwise
arg_in: 1 ulong 0xff00ff00cccc1234
arg_in: 2 ulong 0x0ff00ff0aaaa00ff
arg_out: 0 buffer ulong[4] \
    0x0f000f0088880034 \  # a & b
    0xfff0fff0eeee12ff \  # a | b
    0xf0f0f0f0666612cb \  # a ^ b
    0x00ff00ff3333edcb    # ~a

[test]
name: compound assignment
kernel_name: compound
arg_in: 0 buffer int[10] repeat 46
arg_in: 1 int 3
arg_out: 0 buffer int[10] 49 43 138 15 1 368 5 2 47 45

[test]
name: side effects happen once and in order
kernel_name: side_effects
arg_in: 1 int 20
arg_out: 0 buffer int[7] 20 22 22 20 42 105 7
!*/

kernel void bitwise(global ulong *out, ulong a, ulong b) {
  out[0] = a & b;
  out[1] = a | b;
  out[2] = a ^ b;
  out[3] = ~a;
}

kernel void compound(global int *v, int n) {
  v[0] += n;
  v[1] -= n;
  v[2] *= n;
  v[3] /= n;
  v[4] %= n;
  v[5] <<= n;
  v[6] >>= n;
  v[7] &= n;
  v[8] |= n;
  v[9] ^= n;
}

kernel void side_effects(global int *out, int n) {
  out[0] = n++;
  out[1] = ++n;
  out[2] = n--;
  out[3] = --n;
  out[4] = (n += 1, n * 2);

  global int *p = out + 5;
  *p = 100;
  *p++ += 5;
  *p = p - out + 1;
}
