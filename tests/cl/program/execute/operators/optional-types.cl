// An id goes through each optional floating type that the device has, and keeps the precision of
// that type.

/*!
[config]
name: Optional floating types
global_size: 4

[test]
name: double
kernel_name: in_double
require_device_extensions: cl_khr_fp64
arg_in: 1 double 4000000000.75
arg_out: 0 buffer uint[4] series 4000000000

# Halves from 2048 to 4096 are 2 apart.
[test]
name: half
kernel_name: in_half
require_device_extensions: cl_khr_fp16
arg_in: 1 buffer half[1] 2048
arg_out: 0 buffer uint[4] 2048 2048 2050 2052
!*/

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void in_double(global uint *out, double base) {
  out[get_global_id(0)] = (uint)(base + (double)get_global_id(0));
}
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void in_half(global uint *out, global const half *base) {
  half sum = *base + (half)get_global_id(0);
  out[get_global_id(0)] = (uint)sum;
}
#endif
