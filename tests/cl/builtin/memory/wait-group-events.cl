// Three copies are under way at once, each of a third of a work-group's part.

/*!
[config]
global_size: 64
local_size: 16

[test]
matrix: WAIT KERNEL = "a list of events" list, "one event at a time" singly, "a shared event" joined
name: wait_group_events ${WAIT}
kernel_name: ${KERNEL}
arg_out: 0 buffer int[1200] series 1200 -1
arg_in:  1 buffer int[1200] series 1
!*/

enum { THIRD = 100, PART = 3 * THIRD };

event_t fetch(local int *shared, global const int *in, int third, event_t event) {
  int first = third * THIRD;
  return async_work_group_copy(shared + first, in + get_group_id(0) * PART + first, THIRD, event);
}

// Backwards, so that no work-item is likely to read only what it has copied itself.
void reverse(global int *out, local const int *shared, int third) {
  int last = (get_num_groups(0) - get_group_id(0)) * PART - 1;
  for (int i = THIRD - 1 - get_local_id(0); i >= 0; i -= get_local_size(0)) {
    out[last - third * THIRD - i] = shared[third * THIRD + i];
  }
}

kernel void list(global int *out, global const int *in) {
  local int shared[PART];
  event_t events[3];
  for (int third = 0; third < 3; ++third) events[third] = fetch(shared, in, third, 0);
  wait_group_events(3, events);
  for (int third = 0; third < 3; ++third) reverse(out, shared, third);
}

kernel void singly(global int *out, global const int *in) {
  local int shared[PART];
  event_t events[3];
  for (int third = 0; third < 3; ++third) events[third] = fetch(shared, in, third, 0);
  for (int third = 2; third >= 0; --third) {
    wait_group_events(1, &events[third]);
    reverse(out, shared, third);
  }
}

kernel void joined(global int *out, global const int *in) {
  local int shared[PART];
  event_t event = fetch(shared, in, 0, 0);
  fetch(shared, in, 1, event);
  fetch(shared, in, 2, event);
  wait_group_events(1, &event);
  for (int third = 0; third < 3; ++third) reverse(out, shared, third);
}
