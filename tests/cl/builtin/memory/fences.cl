// Each work-item posts a message and then a flag, and looks at those of another without waiting.
// Whoever sees a flag must see its message. Every access is atomic, so none is a race.

/*!
[config]
clc_version_min: 11
matrix: WRITE READ = mem_fence mem_fence, write_mem_fence read_mem_fence
build_options: -DWRITE_FENCE=${WRITE} -DREAD_FENCE=${READ}

[test]
matrix: SPACE = global local both
name: ${WRITE} then ${READ} ${SPACE}
kernel_name: in_${SPACE}
global_size: 1024
local_size: 64
arg_out: 0 buffer int[1024] series 1
arg_in:  1 buffer int[2048] repeat 0
!*/

enum { GROUP = 64 };

// The result is the other's message, or the 0 that was read in its place after its flag.
#define EXCHANGE(name, messages, flags, fence)                               \
  kernel void name(global int *out, global int *posts) {                     \
    local int shared[2 * GROUP];                                             \
    int first = get_group_id(0) * GROUP, own = get_local_id(0);              \
    int other = GROUP - 1 - own;                                             \
    posts += 2 * first;                                                      \
    shared[own] = shared[GROUP + own] = 0;                                   \
    barrier(CLK_LOCAL_MEM_FENCE);                                            \
                                                                             \
    atomic_xchg(&messages[own], first + own + 1);                            \
    WRITE_FENCE(fence);                                                      \
    atomic_xchg(&flags[GROUP + own], 1);                                     \
    int is_posted = atomic_or(&flags[GROUP + other], 0);                     \
    READ_FENCE(fence);                                                       \
    int early = atomic_or(&messages[other], 0);                              \
                                                                             \
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);                     \
    out[first + other] = is_posted ? early : atomic_or(&messages[other], 0); \
  }

EXCHANGE(in_global, posts, posts, CLK_GLOBAL_MEM_FENCE)
EXCHANGE(in_local, shared, shared, CLK_LOCAL_MEM_FENCE)
EXCHANGE(in_both, posts, shared, CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE)
