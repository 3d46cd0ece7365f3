// A library for on-disk.cl.

#include "group.h"

void group_publish(local int *shared, int value) {
  shared[get_local_id(0)] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
}
