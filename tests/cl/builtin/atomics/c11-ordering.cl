// Orders and fences make plain writes visible. Each work-item writes a value and then takes a
// ticket, and the one with the last ticket copies all the values. So none has to wait.

/*!
[config]
clc_version_min: 30
matrix: SPACE SCOPE ITEMS FLAGS FEATURES = local work_group 64 CLK_LOCAL_MEM_FENCE "", \
  global work_group 64 CLK_GLOBAL_MEM_FENCE "", \
  global device 4096 CLK_GLOBAL_MEM_FENCE atomic_scope_device
require_device_features: atomic_order_acq_rel ${FEATURES}
build_options: -DIN_${SPACE} -DSCOPE=memory_scope_${SCOPE} -DFLAGS=${FLAGS}

[test]
matrix: BY WAY NEEDS = "release and acquire fences" 0 "", "acq_rel fences" 1 "", \
  "an acq_rel operation" 2 "", "seq_cst fences" 3 atomic_order_seq_cst, \
  "a seq_cst operation" 4 atomic_order_seq_cst
name: ${SPACE} memory in a ${SCOPE} by ${BY}
require_device_features: atomic_order_acq_rel ${NEEDS}
kernel_name: publish
global_size: ${ITEMS}
local_size: 64
arg_in:  0 int ${WAY}
arg_out: 1 buffer int[${ITEMS}] random seed 1
arg_in:  2 buffer int[${ITEMS}] random seed 1
arg_in:  3 buffer int[${ITEMS}] repeat 0
arg_in:  4 buffer uint[1] 0
!*/

#define FENCE(order) atomic_work_item_fence(FLAGS, memory_order_##order, SCOPE)
#define TAKE(order) ticket = atomic_fetch_add_explicit(tickets, 1u, memory_order_##order, SCOPE)

kernel void publish(int way, global int *out, global const int *in, global int *global_values,
                    global atomic_uint *global_tickets) {
#ifdef IN_local
  local int values[64];
  local atomic_uint tickets[1];
  values[get_local_id(0)] = 0;
  if (get_local_id(0) == 0) atomic_init(tickets, 0u);
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
#else
  global int *values = global_values;
  global atomic_uint *tickets = global_tickets;
#endif
  values[get_global_id(0)] = in[get_global_id(0)];
  uint ticket = 0;
  switch (way) {
    case 0: FENCE(release); TAKE(relaxed); FENCE(acquire); break;
    case 1: FENCE(acq_rel); TAKE(relaxed); FENCE(acq_rel); break;
    case 2: TAKE(acq_rel); break;
#ifdef __opencl_c_atomic_order_seq_cst
    case 3: FENCE(seq_cst); TAKE(relaxed); FENCE(seq_cst); break;
    case 4: TAKE(seq_cst); break;
#endif
  }
  if (ticket == get_global_size(0) - 1)
    for (size_t i = 0; i < get_global_size(0); i++) out[i] = values[i];
}
