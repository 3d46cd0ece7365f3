// Applies one atomic operation, chosen by its number below, to global or to local memory.
//
//   T, U       the type of a cell, and the unsigned integer of that size
//   PREFIX     atomic or atom, for the functions of OpenCL C 1.2; without it, those of C11
//   ORDER      for the _explicit functions of C11, such as relaxed
//   SCOPE      for their last argument, if they are to have it, such as work_group
//   FLOATING   if T is; it then has no arithmetic
//   CONTENDED  for the kernels in which work-items share a cell

#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_global_int32_extended_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_local_int32_extended_atomics : enable
#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#endif
#ifdef cl_khr_int64_extended_atomics
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

enum {
  EXCHANGE = 0, ADD = 1, SUB = 2, MIN = 3, MAX = 4, AND = 5, OR = 6, XOR = 7, INC = 8, DEC = 9,
  COMPARE = 10, COMPARE_WEAK = 11, STORE = 12, INIT = 13
};

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define BITS JOIN(as_, U)
#define FROM_BITS JOIN(as_, T)
#define GROUP_SIZE 64

#ifdef PREFIX

#define CELL T
#define INITIALISE(cell, value) *(cell) = (value)
#define LOAD(cell) *(cell)
// Some drivers define min and max as macros, so a name is pasted before it can expand.
#define FETCH(name) JOIN(PREFIX, _##name)(cell, value)
#define INTEGER_CASES                        \
  case INC: return JOIN(PREFIX, _inc)(cell); \
  case DEC: return JOIN(PREFIX, _dec)(cell); \
  case COMPARE: return JOIN(PREFIX, _cmpxchg)(cell, compared, value);
#define COMMON_CASES case EXCHANGE: return FETCH(xchg);

#else

#if defined(SCOPE)
#define AND_SCOPE , JOIN(memory_scope_, SCOPE)
#else
#define AND_SCOPE
#endif

// A load cannot release, and a store cannot acquire.
#define IS(order) (JOIN(memory_order_, ORDER) == memory_order_##order)
#define WITHOUT(half_order, other_half)                                            \
  (IS(half_order) ? memory_order_relaxed : IS(acq_rel) ? memory_order_##other_half \
                                                       : JOIN(memory_order_, ORDER))
#ifdef ORDER
#define C11(name) JOIN(name, _explicit)
#define LOADING , WITHOUT(release, acquire) AND_SCOPE
#define STORING , WITHOUT(acquire, release) AND_SCOPE
#define UPDATING , JOIN(memory_order_, ORDER) AND_SCOPE
#define COMPARING , JOIN(memory_order_, ORDER) LOADING
#else
#define C11(name) name
#define LOADING
#define STORING
#define UPDATING
#define COMPARING
#endif

#define CELL JOIN(atomic_, T)
#define INITIALISE atomic_init
#define LOAD(cell) C11(atomic_load)(cell LOADING)
#define FETCH(name) C11(atomic_fetch_##name)(cell, value UPDATING)
#define TRY(strength) C11(atomic_compare_exchange_##strength)(cell, &old, value COMPARING)
#define INTEGER_CASES
// A comparison returns the old value only if it also tells truly whether it has stored. A weak one
// may fail for no reason, but a driver that always does must not hang the test.
#define COMMON_CASES                                                           \
  case EXCHANGE: return C11(atomic_exchange)(cell, value UPDATING);            \
  case COMPARE:                                                                \
    if (TRY(strong)) return compared;                                          \
    return BITS(old) == BITS(compared) ? FROM_BITS(~BITS(old)) : old;          \
  case COMPARE_WEAK:                                                           \
    for (int attempt = 0; attempt < 100000; attempt++) {                       \
      if (TRY(weak)) return compared;                                          \
      if (BITS(old) != BITS(compared)) return old;                             \
    }                                                                          \
    return FROM_BITS(~BITS(old));                                              \
  case STORE: old = LOAD(cell); C11(atomic_store)(cell, value STORING); break; \
  case INIT: old = LOAD(cell); atomic_init(cell, value); break;

#endif

#ifdef FLOATING
#define ARITHMETIC_CASES
#else
#define ARITHMETIC_CASES                                                                 \
  case ADD: return FETCH(add); case SUB: return FETCH(sub); case MIN: return FETCH(min); \
  case MAX: return FETCH(max); case AND: return FETCH(and); case OR: return FETCH(or);   \
  case XOR: return FETCH(xor); INTEGER_CASES
#endif

// Returns what the cell held.
#define DEFINE_UPDATE(space)                                                        \
  T update_##space(int operation, volatile space CELL *cell, T value, T compared) { \
    T old = compared;                                                               \
    switch (operation) { COMMON_CASES ARITHMETIC_CASES }                            \
    return old;                                                                     \
  }
DEFINE_UPDATE(global)
DEFINE_UPDATE(local)

// Each work-item has a cell of its own. Only comparisons need `compared`.
kernel void alone(int operation, int is_local, global T *old, global T *cells,
                  global const T *values, global const T *compared) {
  local CELL local_cells[GROUP_SIZE];
  size_t i = get_global_id(0);
  T other = operation == COMPARE || operation == COMPARE_WEAK ? compared[i] : 0;
  if (is_local) {
    local CELL *cell = &local_cells[get_local_id(0)];
    INITIALISE(cell, cells[i]);
    old[i] = update_local(operation, cell, values[i], other);
    cells[i] = LOAD(cell);
  } else {
    old[i] = update_global(operation, (global CELL *)cells + i, values[i], other);
  }
}

#ifdef CONTENDED

U stored_by(int operation, T old, T value, T compared) {
  switch (operation) {
    case ADD: return BITS(old) + BITS(value);
    case SUB: return BITS(old) - BITS(value);
    case MIN: return BITS(old < value ? old : value);
    case MAX: return BITS(old > value ? old : value);
    case AND: return BITS(old) & BITS(value);
    case OR: return BITS(old) | BITS(value);
    case XOR: return BITS(old) ^ BITS(value);
    case INC: return BITS(old) + 1;
    case DEC: return BITS(old) - 1;
    case EXCHANGE: return BITS(value);
    default: return BITS(BITS(old) == BITS(compared) ? value : old);
  }
}

// All work-items update one cell, and each adds up by how much it has changed it. In whatever order
// they run, the sum of all changes is the cell's own, unless an update was lost or saw a stale
// value. An exchange before each operation keeps min, max, and and or from settling.
kernel void contend(int operation, int is_local, global U *changes, global CELL *cell,
                    global const U *seeds) {
  local CELL local_cell;
  if (get_local_id(0) == 0) INITIALISE(&local_cell, 0);
  barrier(CLK_LOCAL_MEM_FENCE);
  U change = 0, state = seeds[get_global_id(0)];
  T previous = 0;
  for (int step = 0; step < 512; step++) {
    state = state * 69069 + 1;
    T value = FROM_BITS(state);
    int now = step % 2 ? operation : EXCHANGE;
    T old = is_local ? update_local(now, &local_cell, value, previous)
                     : update_global(now, cell, value, previous);
    change += stored_by(now, old, value, previous) - BITS(old);
    previous = value;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) change -= BITS(LOAD(&local_cell));
  changes[get_global_id(0)] = change;
}

// Takes the changes back, which must leave the cell as it was at first.
kernel void undo(global U *first, global const U *changes, global const U *cell, int count) {
  U value = *cell;
  for (int i = 0; i < count; i++) value -= changes[i];
  *first = value;
}

#endif
