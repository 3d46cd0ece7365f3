// RUN: clspv %s -o %t.spv
// RUN: clspv-reflection %t.spv -o %t.map
// RUN: FileCheck %s < %t.map

// CHECK-DAG: kernel,slice,arg,volume,argOrdinal,0,{{.*}},argKind,ro_image
// CHECK-DAG: kernel,slice,arg,how,argOrdinal,1,{{.*}},argKind,sampler
// CHECK-DAG: kernel,slice,arg,plane,argOrdinal,2,{{.*}},argKind,wo_image

kernel void slice(read_only image3d_t volume, sampler_t how, write_only image2d_t plane) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(plane, at, read_imagef(volume, how, (int4)(at, 0, 0)));
}
