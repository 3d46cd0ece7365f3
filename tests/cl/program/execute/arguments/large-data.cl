// Launches over more data than a header could list: series, random ranges and files.

/*!
[config]
name: Large data
clc_version_min: 11

[test]
name: a series of floats
kernel_name: affine
global_size: 65536
local_size: 64
arg_in: 1 buffer float[65536] series -4096 0.125
arg_out: 0 buffer float[65536] series 16387 -0.5

[test]
name: random integers survive a round trip through float
kernel_name: through_float
global_size: 65536
local_size: 64
arg_in: 1 buffer int[65536] random -16777216 16777216 seed 1
arg_out: 0 buffer int[65536] random -16777216 16777216 seed 1

# The root is within 3 ulp, squaring doubles that, and the product rounds: 6.5 times 2^-23.
[test]
name: random floats are the squares of their roots
kernel_name: root_squared
global_size: 65536
local_size: 64
arg_in: 1 buffer float[65536] random 0.001 1000 seed 2
arg_out: 0 buffer float[65536] random 0.001 1000 seed 2 tolerance 7.8e-7 relative

# bytes.dat holds each byte once, the ith being 167 * i + 13 modulo 256. inverse.txt says where each
# byte is.
[test]
name: inverting a permutation from a file
kernel_name: invert
global_size: 256
local_size: 64
arg_in: 1 buffer uchar[256] file bytes.dat
arg_out: 0 buffer uchar[256] text_file inverse.txt

[test]
name: inverting it back
kernel_name: invert
global_size: 256
local_size: 64
arg_in: 1 buffer uchar[256] text_file inverse.txt
arg_out: 0 buffer uchar[256] file bytes.dat
!*/

kernel void affine(global float *out, global const float *in) {
  out[get_global_id(0)] = 3 - 4 * in[get_global_id(0)];
}

kernel void through_float(global int *out, global const int *in) {
  volatile float value = in[get_global_id(0)];
  out[get_global_id(0)] = value;
}

kernel void root_squared(global float *out, global const float *in) {
  float root = sqrt(in[get_global_id(0)]);
  out[get_global_id(0)] = root * root;
}

kernel void invert(global uchar *out, global const uchar *in) {
  out[in[get_global_id(0)]] = get_global_id(0);
}
