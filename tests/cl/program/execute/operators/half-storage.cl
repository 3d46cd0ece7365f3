// half as a storage format, which needs no cl_khr_fp16. Loads are exact; stores round as asked.

/*!
[config]
name: Half storage
global_size: 4 0 0

[test]
name: loading values
kernel_name: load
arg_in: 1 buffer half[4] 1 -0.375 65504 0x1p-14
arg_out: 0 buffer float[4] 1 -0.375 65504 0x1p-14

[test]
name: loading bit patterns
kernel_name: load
arg_in: 1 buffer ushort[4] 0x3555 0x8000 0xfc00 0x7e00
arg_out: 0 buffer float[4] 0x1.554p-2 -0.0 -inf nan

[test]
name: storing in each rounding mode
kernel_name: store
arg_in: 1 buffer float[4] 2049 2051 -2049.5 0.5  # halves from 2048 to 4096 are 2 apart
arg_out: 0 buffer half[20] \
    2048 2052 -2050 0.5 \  # default
    2048 2052 -2050 0.5 \  # rte
    2048 2050 -2048 0.5 \  # rtz
    2050 2052 -2048 0.5 \  # rtp
    2048 2050 -2050 0.5    # rtn

[test]
name: storing beyond the largest half
kernel_name: store
arg_in: 1 buffer float[4] 65519 65520 -1e6 inf
arg_out: 0 buffer half[20] \
    65504   inf   -inf inf \  # default
    65504   inf   -inf inf \  # rte
    65504 65504 -65504 inf \  # rtz
      inf   inf -65504 inf \  # rtp
    65504 65504   -inf inf    # rtn

[test]
name: vectors
kernel_name: reverse_and_double
global_size: 2 0 0
arg_in: 1 buffer half[8] 1 2 3 4  -0.5 0.25 -100 1000
arg_out: 0 buffer half[8] 8 6 4 2  2000 -200 0.5 -1
!*/

kernel void load(global float *out, global const half *in) {
  size_t i = get_global_id(0);
  out[i] = vload_half(i, in);
}

kernel void store(global half *out, global const float *in) {
  size_t i = get_global_id(0);
  vstore_half(in[i], i, out);
  vstore_half_rte(in[i], 4 + i, out);
  vstore_half_rtz(in[i], 8 + i, out);
  vstore_half_rtp(in[i], 12 + i, out);
  vstore_half_rtn(in[i], 16 + i, out);
}

kernel void reverse_and_double(global half *out, global const half *in) {
  size_t i = get_global_id(0);
  vstore_half4(vload_half4(i, in).wzyx * 2.0f, i, out);
}
