// The queries, votes and barrier of sub-groups. Their size and their members are the driver's
// choice, so each work-item publishes where it is, and a serial loop finds what must follow.
// A result is zero, or else what the driver gave and then the right value.

/*!
[config]
clc_version_min: 30
require_device_features: subgroups

[test]
matrix: SHAPE GLOBAL LOCAL = 64 "2240 1" "64 1", 7x5 "224 10" "7 5", 1 "2240 1" "1 1"
matrix: F QUESTION = get_sub_group_size 0, get_max_sub_group_size 1, get_num_sub_groups 2, \
  get_enqueued_num_sub_groups 3, get_sub_group_id 4, get_sub_group_local_id 5, \
  sub_group_all 6, sub_group_any 7
name: ${F} in ${SHAPE}
kernel_name: ask
dimensions: 2
global_size: ${GLOBAL}
local_size: ${LOCAL}
arg_in:  0 int ${QUESTION}
arg_out: 1 buffer uint2[2240] repeat 0

[test]
matrix: SHAPE GLOBAL LOCAL = 64 "2240 1" "64 1", 7x5 "224 10" "7 5"
name: sub_group_barrier in ${SHAPE}
kernel_name: pass_on
dimensions: 2
global_size: ${GLOBAL}
local_size: ${LOCAL}
arg_out: 0 buffer int2[2240] random seed 1
arg_in:  1 buffer int2[2240] random seed 1
arg_in:  2 buffer int[2240] repeat 0
!*/

#define MOST_ITEMS 64
#define ITEMS (get_local_size(0) * get_local_size(1))
#define GROUP (get_group_id(0) + get_num_groups(0) * get_group_id(1))

uint members(local const uint *teams, uint team) {
  uint count = 0;
  for (uint i = 0; i < ITEMS; i++) count += teams[i] == team;
  return count;
}

// In turn, a sub-group has no true value, one, all but one, and all. Their bits differ.
int predicate(uint team, uint rank, uint size) {
  uint turn = GROUP + team;
  bool is_odd_one = rank == turn / 4 % size && (turn % 4 == 1 || turn % 4 == 2);
  return (turn % 4 >= 2) != is_odd_one ? as_int(1u << (turn + rank) % 32) : 0;
}

kernel void ask(int question, global uint2 *out) {
  local uint teams[MOST_ITEMS], ranks[MOST_ITEMS];
  uint own = get_local_linear_id(), team = get_sub_group_id(), rank = get_sub_group_local_id();
  teams[own] = team;
  ranks[own] = rank;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);

  // Ids have no gaps and no repeats if each is the number of distinct ones below it.
  uint size = members(teams, team), team_count = 0, teams_below = 0, ranks_below = 0, true_ones = 0;
  for (uint i = 0; i < ITEMS; i++) {
    team_count += ranks[i] == 0;
    teams_below += ranks[i] == 0 && teams[i] < team;
    ranks_below += teams[i] == team && ranks[i] <= rank && i != own;
    true_ones += teams[i] == team && predicate(team, ranks[i], size) != 0;
  }
  // Only the last sub-group may be smaller than the largest size.
  uint largest = team + 1 < team_count ? size : max(size, get_max_sub_group_size());

  int vote = predicate(team, rank, size);
  uint2 answers[] = {(uint2)(get_sub_group_size(), size),
                     (uint2)(get_max_sub_group_size(), largest),
                     (uint2)(get_num_sub_groups(), team_count),
                     (uint2)(get_enqueued_num_sub_groups(), team_count),
                     (uint2)(team, teams_below),
                     (uint2)(rank, ranks_below),
                     (uint2)(sub_group_all(vote) != 0, true_ones == size),
                     (uint2)(sub_group_any(vote) != 0, true_ones > 0)};
  uint2 answer = answers[question];
  out[get_global_linear_id()] = answer.x == answer.y ? (uint2)0 : answer;
}

// Each work-item posts the values of the next in its sub-group, which picks them up from local
// and from global memory.
kernel void pass_on(global int2 *out, global const int2 *in, global int *global_post) {
  local uint teams[MOST_ITEMS], ranks[MOST_ITEMS];
  local int local_post[MOST_ITEMS];
  uint own = get_local_linear_id(), next = own, first = GROUP * ITEMS;
  teams[own] = get_sub_group_id();
  ranks[own] = get_sub_group_local_id();
  local_post[own] = 0;
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
  for (uint i = 0; i < ITEMS; i++)
    if (teams[i] == teams[own] && ranks[i] == (ranks[own] + 1) % get_sub_group_size()) next = i;

  local_post[next] = in[first + next].x;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  out[first + own].x = local_post[own];
  global_post[first + next] = in[first + next].y;
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_sub_group);
  out[first + own].y = global_post[first + own];
}
