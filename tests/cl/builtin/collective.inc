// The functions that a work-group or a sub-group runs together, against a serial loop. Which
// work-items form a sub-group is the driver's choice, so each one publishes where it is.
//
//   T           the type of the values
//   SUB_GROUP   for sub-groups, in place of work-groups
//   BROADCASTS  for those, in place of reductions and scans
//
// A result is zero, or else what the function returned and then the right value.

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

enum { REDUCE = 0, SCAN_INCLUSIVE = 1, SCAN_EXCLUSIVE = 2, BROADCAST = 3 };
enum { ADD = 0, MIN = 1, MAX = 2 };

#define MOST_ITEMS 64
#define ITEMS (get_local_size(0) * get_local_size(1) * get_local_size(2))
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)

#ifdef SUB_GROUP
#define FUNCTION(name) sub_group_##name
#define TEAM get_sub_group_id()
#define RANK get_sub_group_local_id()
#define TEAM_SIZE get_sub_group_size()
#else
#define FUNCTION(name) work_group_##name
#define TEAM 0
#define RANK get_local_linear_id()
#define TEAM_SIZE ITEMS
#endif

#define LIMITS_int INT_MAX, INT_MIN
#define LIMITS_uint UINT_MAX, 0
#define LIMITS_long LONG_MAX, LONG_MIN
#define LIMITS_ulong ULONG_MAX, 0
#define LIMITS_half INFINITY, -INFINITY
#define LIMITS_float INFINITY, -INFINITY
#define LIMITS_double INFINITY, -INFINITY
constant T identities[] = {0, JOIN(LIMITS_, T)};

T combined(int operation, T a, T b) {
  if (operation == ADD) return a + b;
  return (operation == MIN ? a < b : a > b) ? a : b;
}

bool counts(int function, uint other, uint own, uint source) {
  switch (function) {
    case SCAN_INCLUSIVE: return other <= own;
    case SCAN_EXCLUSIVE: return other < own;
    case BROADCAST: return other == source;
    default: return true;
  }
}

#define CASES(function, name)                                           \
  case 3 * function + ADD: result = FUNCTION(name##_add)(value); break; \
  case 3 * function + MIN: result = FUNCTION(name##_min)(value); break; \
  case 3 * function + MAX: result = FUNCTION(name##_max)(value); break;

#if defined(SUB_GROUP)
#define broadcast sub_group_broadcast
#elif defined(BROADCASTS)
T broadcast(T value, size_t source) {
  size_t width = get_local_size(0), height = get_local_size(1), row = source / width;
  if (get_work_dim() == 1) return work_group_broadcast(value, source);
  if (get_work_dim() == 2) return work_group_broadcast(value, source % width, row);
  return work_group_broadcast(value, source % width, row % height, row / height);
}
#endif

// A broadcast takes ADD, and gives each team another source.
kernel void together(int function, int operation, global JOIN(T, 2) *out, global const T *in) {
  local T values[MOST_ITEMS];
  local uint teams[MOST_ITEMS], ranks[MOST_ITEMS];
  size_t own = get_local_linear_id(), i = get_global_linear_id();
  T value = in[i], result = 0;
  // Sums of whole numbers are exact in any order.
  if (function != BROADCAST && operation == ADD && (T)0.5f != 0) value = (T)(long)value;
  values[own] = value;
  teams[own] = TEAM;
  ranks[own] = RANK;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);

  uint source = (5 * get_group_id(0) + 3 * TEAM + 1) % TEAM_SIZE;
#ifdef BROADCASTS
  result = broadcast(value, source);
#else
  switch (3 * function + operation) {
    CASES(REDUCE, reduce)
    CASES(SCAN_INCLUSIVE, scan_inclusive)
    CASES(SCAN_EXCLUSIVE, scan_exclusive)
  }
#endif

  T right = identities[operation];
  for (size_t other = 0; other < ITEMS; other++)
    if (teams[other] == teams[own] && counts(function, ranks[other], ranks[own], source))
      right = combined(operation, right, values[other]);
  out[i] = result == right ? (JOIN(T, 2))0 : (JOIN(T, 2))(result, right);
}
