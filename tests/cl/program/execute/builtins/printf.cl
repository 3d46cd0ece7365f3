// What printf prints and returns. The calls of one work-item keep their order; those of different
// work-items need not.

/*!
[config]
name: printf
clc_version_min: 12

[test]
name: a string and a float without a newline
kernel_name: labelled
arg_in: 0 buffer int[1] 0
arg_in: 1 float -12.375
expect_output: "depth is -12.375000"

[test]
name: success returns 0
kernel_name: labelled
arg_in: 1 float 3
arg_out: 0 buffer int[1] 0

[test]
name: integers, in the order of the calls
kernel_name: integers
arg_in: 0 int -42
arg_in: 1 ulong 0xfedcba9876543210
expect_output: "-42 4294967254 ffffffd6" "[  -42] [-42  ] [-0042] [+42]"
expect_output: "18364758544493064720 0XFEDCBA9876543210" "* 52 100%"

[test]
name: floats
kernel_name: floats
arg_in: 0 float 1536.25
expect_output: "1536.250 1.53625e+03 1536.25" "[   -1536.25]"

[test]
name: vectors
kernel_name: vectors
arg_in: 0 int4 1 -20 300 -4000
arg_in: 1 float2 0.5 -7.25
arg_in: 2 uchar2 0xab 0x0c
expect_output: "1,-20,300,-4000" "0.50,-7.25" "ab,0c"

[test]
name: work-items of several groups, in any order
kernel_name: divisible
global_size: 12
local_size: 4
output_order: any
arg_in: 1 int 3
arg_out: 0 buffer int[12] repeat 1 0 0
expect_output: "item 0" "item 3" "item 6" "item 9" "found" "found" "found" "found"

[test]
name: a call that is not reached prints nothing
kernel_name: divisible
global_size: 4
global_offset: 1
local_size: 4
arg_in: 1 int 5
arg_out: 0 buffer int[4] repeat 0
expect_output: NULL
!*/

kernel void labelled(global int *result, float value) {
  *result = printf("%s is %f", "depth", value);
}

kernel void integers(int n, ulong wide) {
  printf("%d %u %x\n", n, (uint)n, (uint)n);
  printf("[%5d] [%-5d] [%05d] [%+d]\n", n, n, n, -n);
  printf("%lu %#lX\n", wide, wide);
  printf("%c %o 100%%\n", -n, (uint)-n);
}

kernel void floats(float x) {
  printf("%.3f %.5e %g\n", x, x, x);
  printf("[%11.2f]\n", -x);
}

kernel void vectors(int4 integers, float2 floats, uchar2 bytes) {
  printf("%v4hld\n", integers);
  printf("%.2v2hlf\n", floats);
  printf("%02v2hhx\n", bytes);
}

kernel void divisible(global int *printed, int divisor) {
  int i = get_global_id(0);
  printed[i - get_global_offset(0)] = i % divisor == 0;
  if (i % divisor == 0) {
    printf("item %d\n", i);
    printf("found\n");
  }
}
