// RUN: clspv %s -o %t.spv -pod-ubo
// RUN: clspv-reflection %t.spv -o %t.map
// RUN: FileCheck %s < %t.map

// CHECK-DAG: kernel,total,arg,tiny,argOrdinal,1,{{.*}},argKind,pod_ubo,argSize,1
// CHECK-DAG: kernel,total,arg,count,argOrdinal,2,{{.*}},argKind,pod_ubo,argSize,4
// CHECK-DAG: kernel,total,arg,pair,argOrdinal,3,{{.*}},argKind,pod_ubo,argSize,8
// CHECK-DAG: kernel,total,arg,colour,argOrdinal,4,{{.*}},argKind,pod_ubo,argSize,16
// CHECK-DAG: kernel,total,arg,limits,argOrdinal,5,{{.*}},argKind,pod_ubo

typedef struct {
  int low, high;
} range;

kernel void total(global int *out, char tiny, unsigned int count, int2 pair, float4 colour,
                  range limits) {
  *out = clamp(tiny + (int)count + pair.y + (int)colour.w, limits.low, limits.high);
}
