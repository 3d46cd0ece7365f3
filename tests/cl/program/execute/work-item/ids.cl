// get_global_id and get_local_id, with and without a global offset. Each work-item stores its
// coordinates as the decimal digits "zyx": the global ones in argument 0, the local ones in 1.

/*!
[config]
name: Global and local ids
clc_version_min: 11
kernel_name: ids

[test]
name: 1D
dimensions: 1
global_size: 8 0 0
local_size: 4 0 0
arg_out: 0 buffer uint[8] \
    0 1 2 3 4 5 6 7
arg_out: 1 buffer uint[8] \
    0 1 2 3 0 1 2 3

[test]
name: 1D with an offset that is no multiple of the local size
dimensions: 1
global_size: 8 0 0
local_size: 4 0 0
global_offset: 1 0 0
arg_out: 0 buffer uint[8] \
    1 2 3 4 5 6 7 8
arg_out: 1 buffer uint[8] \
    0 1 2 3 0 1 2 3

[test]
name: 2D
dimensions: 2
global_size: 6 4 0
local_size: 3 2 0
arg_out: 0 buffer uint[24] \
     0  1  2  3  4  5 \
    10 11 12 13 14 15 \
    20 21 22 23 24 25 \
    30 31 32 33 34 35
arg_out: 1 buffer uint[24] \
     0  1  2  0  1  2 \
    10 11 12 10 11 12 \
     0  1  2  0  1  2 \
    10 11 12 10 11 12

[test]
name: 3D with an offset
dimensions: 3
global_size: 4 3 4
local_size: 2 3 2
global_offset: 5 1 3
arg_out: 0 buffer uint[48] \
    315 316 317 318 325 326 327 328 335 336 337 338 \
    415 416 417 418 425 426 427 428 435 436 437 438 \
    515 516 517 518 525 526 527 528 535 536 537 538 \
    615 616 617 618 625 626 627 628 635 636 637 638
arg_out: 1 buffer uint[48] \
      0   1   0   1  10  11  10  11  20  21  20  21 \
    100 101 100 101 110 111 110 111 120 121 120 121 \
      0   1   0   1  10  11  10  11  20  21  20  21 \
    100 101 100 101 110 111 110 111 120 121 120 121
!*/

kernel void ids(global uint *global_ids, global uint *local_ids) {
  size_t x = get_global_id(0) - get_global_offset(0);
  size_t y = get_global_id(1) - get_global_offset(1);
  size_t z = get_global_id(2) - get_global_offset(2);
  size_t i = (z * get_global_size(1) + y) * get_global_size(0) + x;
  global_ids[i] = 100 * get_global_id(2) + 10 * get_global_id(1) + get_global_id(0);
  local_ids[i] = 100 * get_local_id(2) + 10 * get_local_id(1) + get_local_id(0);
}
