// RUN: clspv %s -o %t.spv
// RUN: clspv-reflection %t.spv -o %t.map
// RUN: FileCheck %s < %t.map

// CHECK-DAG: kernel_decl,weigh
// CHECK-DAG: kernel,weigh,arg,sums,argOrdinal,0,{{.*}},argKind,buffer
// CHECK-DAG: kernel,weigh,arg,weights,argOrdinal,1,{{.*}},argKind,buffer
// CHECK-DAG: kernel,weigh,arg,tile,argOrdinal,2,argKind,local,arrayElemSize,16
// CHECK-DAG: kernel,weigh,arg,counts,argOrdinal,3,argKind,local,arrayElemSize,2

kernel void weigh(global float4 *sums, constant float *weights, local float4 *tile,
                  local ushort *counts) {
  size_t i = get_local_id(0);
  tile[i] = sums[i] * weights[i];
  counts[i] = (ushort)i;
  barrier(CLK_LOCAL_MEM_FENCE);
  sums[i] = tile[counts[0]];
}
