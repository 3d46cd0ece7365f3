// Kernels for global-int32.program_test and local-int32.program_test. 32 work-items update the
// same few cells, and no result depends on their order.
//
// With IN_LOCAL_MEMORY, one group copies the cells to local memory, updates them there and copies
// them back.

#ifdef IN_LOCAL_MEMORY
#define BEGIN(T, N)                                                        \
  volatile local T cells[N];                                               \
  if (get_local_id(0) < N) cells[get_local_id(0)] = data[get_local_id(0)]; \
  barrier(CLK_LOCAL_MEM_FENCE)
#define END(N)                  \
  barrier(CLK_LOCAL_MEM_FENCE); \
  if (get_local_id(0) < N) data[get_local_id(0)] = cells[get_local_id(0)]
#define SPACE local
#else
#define BEGIN(T, N) volatile global T *cells = data
#define END(N)
#define SPACE global
#endif

kernel void arithmetic(global int *data) {
  BEGIN(int, 4);
  int id = get_global_id(0);
  atomic_add(&cells[0], id);
  atomic_sub(&cells[1], 3 * id);
  atomic_inc(&cells[2]);
  atomic_dec(&cells[3]);
  END(4);
}

kernel void extremes(global int *data) {
  BEGIN(int, 4);
  int value = (int)get_global_id(0) - 20;
  atomic_min(&cells[0], value);
  atomic_max(&cells[1], value);
  atomic_min((volatile SPACE uint *)&cells[2], (uint)value);
  atomic_max((volatile SPACE uint *)&cells[3], (uint)value);
  END(4);
}

kernel void bitwise(global uint *data) {
  BEGIN(uint, 3);
  uint id = get_global_id(0);
  uint middle_bit = 0x100u << (id % 16);
  atomic_and(&cells[0], ~middle_bit);
  atomic_or(&cells[1], middle_bit);
  atomic_xor(&cells[2], 1u << id);
  END(3);
}

kernel void tickets(global int *data, global int *seen) {
  BEGIN(int, 1);
  atomic_inc(&seen[atomic_inc(&cells[0])]);
  END(1);
}

// The cell starts at 0 and each work-item swaps in a number from 1 to 32. Every number comes back
// out once: after the barrier, work-item 0 collects the one that is left.
kernel void exchange(global int *data, global int *seen) {
  BEGIN(int, 1);
  atomic_inc(&seen[atomic_xchg(&cells[0], (int)get_global_id(0) + 1)]);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (get_local_id(0) == 0) atomic_inc(&seen[atomic_xchg(&cells[0], 0)]);
}

kernel void compare_exchange(global int *data) {
  BEGIN(int, 4);
  if (atomic_cmpxchg(&cells[0], 5, 77) == 5) atomic_inc(&cells[1]);
  if (atomic_cmpxchg(&cells[2], 5, 77) == 9) atomic_inc(&cells[3]);
  END(4);
}

kernel void old_values(global int *data, global int2 *old) {
  BEGIN(int, 4);
  size_t id = get_global_id(0);
  if (id < 4) {
    old[id].x = atomic_add(&cells[id], 10);
    old[id].y = atomic_min(&cells[id], -5);
  }
  END(4);
}

kernel void replace_bits(global uint *data, uint wanted) {
  BEGIN(uint, 1);
  uint own_bit = 1u << get_global_id(0);
  atomic_and(&cells[0], ~own_bit);
  atomic_or(&cells[0], wanted & own_bit);
  END(1);
}

// No work-item waits for another, since OpenCL does not promise that the other would run.
kernel void retry(global uint *data) {
  BEGIN(uint, 1);
  uint guess, found = 0;
  do {
    guess = found;
    found = atomic_cmpxchg(&cells[0], guess, 3 * guess);
  } while (found != guess);
  END(1);
}
