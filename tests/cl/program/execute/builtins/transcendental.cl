// Transcendental functions, within the errors that the full profile allows: 4 ulp for sin and cosh,
// 3 ulp for exponentials and logarithms, and 8192 ulp for their half_ forms.
//
// The range and the accuracy of a native_ function are the driver's choice, so all that can be
// asked of one is to build, run and give a value.

/*!
[config]
name: Transcendental functions
global_size: 4

[test]
name: sin
kernel_name: sine
arg_in: 3 buffer float[4] 0.3 -1.25 2.75 40
arg_out: 0 buffer float[4] 0.29552022 -0.9489846 0.381661 0.74511313 tolerance 4 ulp
arg_out: 1 buffer float[4] 0.29552022 -0.9489846 0.381661 0.74511313 tolerance 8192 ulp
arg_out: 2 buffer float[4] repeat 0 tolerance 16777216 ulp

[test]
name: cosh
kernel_name: hyperbolic_cosine
arg_in: 1 buffer float[4] 0.125 -1.75 9 100
arg_out: 0 buffer float[4] 1.0078226 2.9641883 4051.542 inf tolerance 4 ulp

[test]
name: exp, exp2 and exp10
kernel_name: exponentials
arg_in: 3 buffer float[4] -6.5 0.2 1.75 11.3
arg_out: 0 buffer float[12] \
     0.0015034392 1.2214028  5.754603       80821.66 \
      0.011048543 1.1486983 3.3635857       2521.384 \
    3.1622776e-07 1.5848932  56.23413 1.99526318e+11 tolerance 3 ulp
arg_out: 1 buffer float[12] \
     0.0015034392 1.2214028  5.754603       80821.66 \
      0.011048543 1.1486983 3.3635857       2521.384 \
    3.1622776e-07 1.5848932  56.23413 1.99526318e+11 tolerance 8192 ulp
arg_out: 2 buffer float[12] repeat 0 tolerance 16777216 ulp

[test]
name: log, log2 and log10
kernel_name: logarithms
arg_in: 3 buffer float[4] 0 0.03 5.5 7e12
arg_out: 0 buffer float[12] \
    -inf  -3.506558  1.704748  29.576931 \
    -inf -5.0588937 2.4594316   42.67049 \
    -inf -1.5228788 0.7403627 12.8450985 tolerance 3 ulp
arg_out: 1 buffer float[12] \
    -inf  -3.506558  1.704748  29.576931 \
    -inf -5.0588937 2.4594316   42.67049 \
    -inf -1.5228788 0.7403627 12.8450985 tolerance 8192 ulp
arg_out: 2 buffer float[12] repeat 0 tolerance 16777216 ulp
!*/

#define THREE_FORMS(function, row)               \
  full[4 * row + i] = function(in[i]);           \
  reduced[4 * row + i] = half_##function(in[i]); \
  native[4 * row + i] = native_##function(in[i])

kernel void sine(global float *full, global float *reduced, global float *native,
                 global const float *in) {
  size_t i = get_global_id(0);
  THREE_FORMS(sin, 0);
}

kernel void hyperbolic_cosine(global float *out, global const float *in) {
  out[get_global_id(0)] = cosh(in[get_global_id(0)]);
}

kernel void exponentials(global float *full, global float *reduced, global float *native,
                         global const float *in) {
  size_t i = get_global_id(0);
  THREE_FORMS(exp, 0);
  THREE_FORMS(exp2, 1);
  THREE_FORMS(exp10, 2);
}

kernel void logarithms(global float *full, global float *reduced, global float *native,
                       global const float *in) {
  size_t i = get_global_id(0);
  THREE_FORMS(log, 0);
  THREE_FORMS(log2, 1);
  THREE_FORMS(log10, 2);
}
