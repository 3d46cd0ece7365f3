// Each buffer argument reaches its own parameter, whatever stands around it, and a null pointer can
// be told from a buffer.

/*!
[config]
name: Buffer arguments
clc_version_min: 11
global_size: 4

[test]
name: two global buffers
kernel_name: exchange
arg_in: 0 buffer int[4] 5 6 7 8
arg_in: 1 buffer int[4] 900 800 700 600
arg_out: 0 buffer int[4] 895 794 693 592
arg_out: 1 buffer int[4] 5 6 7 8

# The full profile allows a constant buffer of 64 KiB. Some devices hold all constant data to that.
[test]
name: a small and a large constant buffer around a global one
kernel_name: look_up
arg_in: 0 buffer ushort[4] 15999 0 4096 255
arg_in: 2 buffer int[16000] series 7 3
arg_out: 1 buffer int[4] 48004 7 12295 772

[test]
name: unused parameters
kernel_name: unused
arg_in: 0 buffer int[4] repeat -1
arg_in: 2 long -2
arg_in: 3 local int[4]
arg_in: 4 buffer int[4] repeat -3
arg_in: 5 buffer int[4] 31 32 33 34
arg_out: 0 buffer int[4] repeat -1
arg_out: 1 buffer int[4] 31 32 33 34

[test]
name: a null global pointer
kernel_name: optional
arg_in: 1 NULL
arg_in: 2 buffer int[4] 1 2 3 4
arg_out: 0 buffer int2[4] {-10, 1} {-20, 2} {-30, 3} {-40, 4}

[test]
name: a null constant pointer
kernel_name: optional
arg_in: 1 buffer int[4] 5 6 7 8
arg_in: 2 NULL
arg_out: 0 buffer int2[4] {5, -10} {6, -20} {7, -30} {8, -40}
!*/

kernel void exchange(global int *a, global int *b) {
  size_t i = get_global_id(0);
  int old = a[i];
  a[i] = b[i] - old;
  b[i] = old;
}

kernel void look_up(constant ushort *index, global int *out, constant int *table) {
  out[get_global_id(0)] = table[index[get_global_id(0)]];
}

kernel void unused(global int *a, global int *out, long b, local int *c, constant int *d,
                   global const int *in) {
  out[get_global_id(0)] = in[get_global_id(0)];
}

kernel void optional(global int2 *out, global const int *in_global, constant int *in_constant) {
  constant int defaults[4] = {-10, -20, -30, -40};
  size_t i = get_global_id(0);
  constant int *chosen = in_constant ? in_constant : defaults;
  out[i] = (int2)(in_global ? in_global[i] : defaults[i], chosen[i]);
}
