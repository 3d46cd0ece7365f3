// RUN: clspv %s -o %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s

// CHECK: OpEntryPoint GLCompute {{.*}} "swap_halves"

#include "include/halves.h"

kernel void swap_halves(global uint *words) { *words = SWAPPED(*words); }
