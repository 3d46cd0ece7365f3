// vloadn and vstoren through a generic pointer to each address space, and their forms for half. A
// vector is stored through the generic pointer and loaded by the space's own name, and then the
// other way round.

/*!
[config]
clc_version_min: 30
require_device_features: generic_address_space
matrix: T FORM = char "", ushort "", int "", ulong "", float "", double "", \
  float _half, float a_half
build_options: -DT=${T} -DLOAD=vload${FORM} -DSTORE=vstore${FORM} -DMEMORY=MEMORY${FORM}_TYPE

[test]
matrix: SPACE S = global 0, local 1, private 2
matrix: N = 2 3 4 8 16
name: vload${FORM}${N} and vstore${FORM}${N} ${SPACE} ${T}
kernel_name: round_trip
global_size: 4
local_size: 4
arg_in:  0 int ${S}
arg_in:  1 int ${N}
arg_out: 2 buffer ${T}${N}[4] series 1
arg_in:  3 buffer ${T}${N}[4] series 1
arg_in:  4 buffer ulong16[12] repeat 0
!*/

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define MEMORY_TYPE T
#define MEMORY_half_TYPE half
#define MEMORYa_half_TYPE half

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define AT(n, buffer) ((global JOIN(T, n) *)buffer)[get_global_id(0)]

#define THROUGH(n, named)                              \
  {                                                    \
    JOIN(STORE, n)(AT(n, in), 1, p);                   \
    JOIN(STORE, n)(JOIN(LOAD, n)(1, named), 2, named); \
    AT(n, out) = JOIN(LOAD, n)(2, (const MEMORY *)p);  \
  }

#define WIDTH(n)                                 \
  if (width == n && space == 0) THROUGH(n, far)  \
  if (width == n && space == 1) THROUGH(n, near) \
  if (width == n && space == 2) THROUGH(n, own)

kernel void round_trip(int space, int width, global void *out, global void *in,
                       global JOIN(T, 16) *global_room) {
  local JOIN(T, 16) local_room[12];
  JOIN(T, 16) private_room[3];
  size_t first = 3 * get_local_id(0);
  for (int i = 0; i < 3; i++) local_room[first + i] = private_room[i] = 0;
  global MEMORY *far = (global MEMORY *)&global_room[first];
  local MEMORY *near = (local MEMORY *)&local_room[first];
  private MEMORY *own = (private MEMORY *)private_room;
  MEMORY *pointers[] = {far, near, own}, *p = pointers[space];
  WIDTH(2) WIDTH(3) WIDTH(4) WIDTH(8) WIDTH(16)
}
