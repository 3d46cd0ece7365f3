// -D defines macros, with and without a value, and -cl-fast-relaxed-math announces itself.

/*!
[config]
name: Macros from build options
build_options: -D FLAG -D COUNT=6 -D ELEMENT=ushort -cl-fast-relaxed-math
!*/

#if FLAG != 1
#error "A macro without a value must be 1"
#endif

#if COUNT != 6
#error "COUNT must be 6"
#endif

#if __FAST_RELAXED_MATH__ != 1
#error "-cl-fast-relaxed-math must define __FAST_RELAXED_MATH__"
#endif

typedef char element_is_two_bytes[sizeof(ELEMENT) == 2 ? 1 : -1];

kernel void fill(global ELEMENT *out) { out[get_global_id(0)] = COUNT; }
