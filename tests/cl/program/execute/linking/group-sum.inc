// A source for on-disk.cl.

#include "group.h"

int group_sum(local int *shared, int value) {
  group_publish(shared, value);
  int sum = 0;
  for (int k = 0; k < GROUP_SIZE; k++) sum += shared[k];
  return sum;
}
