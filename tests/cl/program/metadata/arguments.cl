// What clGetKernelArgInfo says of each kind of parameter. Qualifiers describe what a pointer points
// at, except for restrict, and constant memory counts as const.

/*!
[config]
name: Argument metadata
clc_version_min: 12

[test]
name: qualifiers of pointers
kernel_name: qualified
expect_arg: 0 name plain    address global qualifiers none
expect_arg: 1 name input    address global qualifiers const
expect_arg: 2 name flags    address global qualifiers volatile
expect_arg: 3 name unique   address global qualifiers restrict
expect_arg: 4 name both     address global qualifiers const restrict
expect_arg: 5 name three    address global qualifiers const restrict volatile
expect_arg: 6 name unmoving address global qualifiers none

[test]
name: address spaces
kernel_name: spaces
expect_arg: 0 type float* address global   access none qualifiers none
expect_arg: 1 type float* address constant access none qualifiers const
expect_arg: 2 type float* address local    access none qualifiers none
expect_arg: 3 type float  address private  access none qualifiers none

[test]
name: names of types
kernel_name: types
expect_arg: 0 type uint
expect_arg: 1 type uchar*
expect_arg: 2 type short8
expect_arg: 3 type "struct Span*"
expect_arg: 4 type Weight

[test]
name: images and samplers
kernel_name: images
need_image_support: true
expect_arg: 0 name implied type image2d_t access read_only
expect_arg: 1 name volume  type image3d_t access read_only
expect_arg: 2 name target  type image2d_t access write_only
expect_arg: 3 name filter  type sampler_t access none address private
!*/

struct Span {
  int first, last;
};

typedef float Weight;

kernel void qualified(global short *plain, global const short *input, global volatile short *flags,
                      global short *restrict unique, global const short *restrict both,
                      global const volatile short *restrict three,
                      global short *const unmoving) {}

kernel void spaces(global float *a, constant float *b, local float *c, float d) {}

kernel void types(unsigned int a, global unsigned char *b, short8 c, global struct Span *d,
                  Weight e) {}

#ifdef __IMAGE_SUPPORT__
kernel void images(image2d_t implied, read_only image3d_t volume, write_only image2d_t target,
                   sampler_t filter) {}
#endif
