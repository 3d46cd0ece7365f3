// Loops whose trip count differs between the work-items of one group, zero trips included.

/*!
[config]
name: Divergent loops
global_size: 8 0 0
local_size: 8 0 0

[test]
name: while counts Collatz steps
kernel_name: collatz
arg_in: 1 buffer uint[8] 1 2 3 6 7 27 64 97
arg_out: 0 buffer uint[8] 0 1 7 8 16 111 6 118

[test]
name: do-while runs at least once
kernel_name: count_digits
arg_in: 1 buffer uint[8] 0 9 10 999 1000 65536 4294967295 5
arg_out: 0 buffer uint[8] 1 1 2 3 4 5 10 1

[test]
name: break and continue act on the innermost loop
kernel_name: sum_primes
arg_in: 1 buffer uint[8] 0 2 3 4 10 11 30 100
arg_out: 0 buffer uint[8] 0 2 5 5 17 28 129 1060
!*/

kernel void collatz(global uint *out, global const uint *in) {
  uint n = in[get_global_id(0)];
  uint steps = 0;
  while (n != 1) {
    n = (n & 1) ? 3 * n + 1 : n / 2;
    steps++;
  }
  out[get_global_id(0)] = steps;
}

kernel void count_digits(global uint *out, global const uint *in) {
  uint n = in[get_global_id(0)];
  uint digits = 0;
  do {
    digits++;
    n /= 10;
  } while (n);
  out[get_global_id(0)] = digits;
}

kernel void sum_primes(global uint *out, global const uint *limit) {
  uint sum = 0;
  for (uint n = 2; n <= limit[get_global_id(0)]; n++) {
    uint divisor;
    for (divisor = 2; divisor < n; divisor++) {
      if (n % divisor == 0) break;
    }
    if (divisor < n) continue;
    sum += n;
  }
  out[get_global_id(0)] = sum;
}
