// RUN: clspv %s -o %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s

// CHECK: OpEntryPoint GLCompute {{.*}} "swap_halves"

#define SWAPPED(word) ((word) << 16 | (word) >> 16)

kernel void swap_halves(global uint *words) { *words = SWAPPED(*words); }
