// Three builds: the first two RUN lines differ only in an option of clspv's own.
// RUN: clspv %s -o %t.spv -D ELEMENT=short
// RUN: clspv %s -o %t.spv -DELEMENT=short -inline-entry-points
// RUN: clspv-reflection %t.spv | FileCheck %s --check-prefix=SHORT
// RUN: clspv %s -o %t.spv -DELEMENT=int4 -cl-fast-relaxed-math
// RUN: clspv-reflection %t.spv | FileCheck %s --check-prefix=RELAXED
// RUN: clspv %s -o %t.spv -DELEMENT=float -cl-std=CL3.0
// RUN: clspv-reflection %t.spv | FileCheck %s --check-prefix=NEWER

// SHORT: kernel,plain,arg,items,argOrdinal,0,{{.*}},argKind,buffer
// RELAXED: kernel_decl,relaxed
// NEWER: kernel_decl,newer

#if defined(__FAST_RELAXED_MATH__)
#define NAME relaxed
#elif __OPENCL_C_VERSION__ == 300
#define NAME newer
#else
#define NAME plain
#endif

kernel void NAME(global ELEMENT *items) { items[0] = items[1]; }
