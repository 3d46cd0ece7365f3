// Applies built-ins to buffers, element by element. One kernel has several functions at every
// width, because compiling a kernel costs far more than running it. Its first argument holds the
// number of the function and the width to use. A function with much code gets a program to itself,
// as some compilers take minutes over a kernel with many of those.
//
//   FN1 ... FN8           the functions, which have one signature
//   ARITY                 how many operands they take; 1 by default
//   TYPE                  the scalar type of the operands and the result
//   LAST, RESULT          that of the last operand or of the result, where it is not TYPE
//   RESULT_1              the result's type at width 1, where it is not RESULT
//   SCALAR_A, _B, _C      defined if that operand is a scalar at every width
//   SCALAR_RESULT         the same for the result
//   NARROWEST, WIDEST     the widths that exist: from 1 or 3, to 4 or 16

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#ifndef LAST
#define LAST TYPE
#endif
#ifndef RESULT
#define RESULT TYPE
#endif
#ifndef RESULT_1
#define RESULT_1 RESULT
#endif

#define ADD(x, y) (x + y)
#define SUBTRACT(x, y) (x - y)
#define MULTIPLY(x, y) (x * y)
#define DIVIDE(x, y) (x / y)

#define JOIN(x, y) x##y
#define AT(type, n, buffer) ((global JOIN(type, n) *)buffer)[i]

#ifdef SCALAR_A
#define A_AS(type, n) AT(type, , a)
#else
#define A_AS(type, n) AT(type, n, a)
#endif
#ifdef SCALAR_B
#define B_AS(type, n) AT(type, , b)
#else
#define B_AS(type, n) AT(type, n, b)
#endif
#ifdef SCALAR_C
#define C_AS(type, n) AT(type, , c)
#else
#define C_AS(type, n) AT(type, n, c)
#endif
#ifdef SCALAR_RESULT
#define OUT_AS(type, n) AT(type, , out)
#else
#define OUT_AS(type, n) AT(type, n, out)
#endif

#if ARITY == 3
#define BUFFERS global void *a, global void *b, global void *c
#define CALL(f, n) f(A_AS(TYPE, n), B_AS(TYPE, n), C_AS(LAST, n))
#elif ARITY == 2
#define BUFFERS global void *a, global void *b
#define CALL(f, n) f(A_AS(TYPE, n), B_AS(LAST, n))
#else
#define BUFFERS global void *a
#define CALL(f, n) f(A_AS(LAST, n))
#endif

#define SCALAR(f) case 1: OUT_AS(RESULT_1, ) = CALL(f, ); break;
#define VECTOR(f, n) case n: OUT_AS(RESULT, n) = CALL(f, n); break;
#if NARROWEST == 3
#define NARROW(f)
#else
#define NARROW(f) SCALAR(f) VECTOR(f, 2)
#endif
#if WIDEST == 4
#define WIDE(f)
#else
#define WIDE(f) VECTOR(f, 8) VECTOR(f, 16)
#endif
#define FUNCTION(number, f) \
  if (choice.s0 == number) switch (choice.s1) { NARROW(f) VECTOR(f, 3) VECTOR(f, 4) WIDE(f) }

kernel void apply(int2 choice, global void *out, BUFFERS) {
  size_t i = get_global_id(0);
  FUNCTION(1, FN1)
#ifdef FN2
  FUNCTION(2, FN2)
#endif
#ifdef FN3
  FUNCTION(3, FN3)
#endif
#ifdef FN4
  FUNCTION(4, FN4)
#endif
#ifdef FN5
  FUNCTION(5, FN5)
#endif
#ifdef FN6
  FUNCTION(6, FN6)
#endif
#ifdef FN7
  FUNCTION(7, FN7)
#endif
#ifdef FN8
  FUNCTION(8, FN8)
#endif
}
