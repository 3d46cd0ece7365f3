// RUN: clspv %s -o %t.spv -cl-std=CLC++ -inline-entry-points
// RUN: clspv-reflection %t.spv -o %t.map
// RUN: FileCheck %s < %t.map

// CHECK-DAG: kernel_decl,grow
// CHECK-DAG: kernel,grow,arg,boxes,argOrdinal,0,{{.*}},argKind,buffer
// CHECK-DAG: kernel,grow,arg,margins,argOrdinal,1,argKind,local,arrayElemSize,4

namespace shapes {
struct Box {
  int side;
  template <class T>
  void widen(T by) { side += 2 * by; }
};
}

kernel void grow(global shapes::Box *boxes, local int *margins) {
  margins[0] = 3;
  boxes[get_global_id(0)].widen(margins[0]);
}
