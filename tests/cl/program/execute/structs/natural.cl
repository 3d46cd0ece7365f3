// Nested structures with arrays and vectors have the layout that the host computes, in every
// address space and as arguments by value.

/*!
[config]
name: Structures in their natural layout
clc_version_min: 11
struct: Vertex { uchar kind; float3 position; short links[3]; }
struct: Edge { char id; Vertex ends[2]; ushort grid[2][2]; long total; }

[test]
name: sizes and offsets
kernel_name: layout
arg_out: 0 buffer int[7] 48 16 32  128 16 112 120

[test]
name: fields updated in place
kernel_name: update
global_size: 3
arg_in: 0 buffer Vertex[3] \
    {  7, { 1,  2,   3}, {10, 11, 12}} \
    { 80, {-4, 0.5,  6}, {20, 21, 22}} \
    {255, { 7,  8, -90}, {30, 31, 32}}
arg_out: 0 buffer Vertex[3] \
    {  8, { 2,  4,    6}, {-10,  11,  12}} \
    { 82, {-8,  1,   12}, { 20, -21,  22}} \
    {  2, {14, 16, -180}, { 30,  31, -32}}

[test]
name: only some fields are written
kernel_name: some_fields
global_size: 2
arg_in: 1 float 7
arg_out: 0 buffer Vertex[2] \
    {0, {*, 0.14285715, *}, {*, *, 500}} \
    {1, {*, 0.2857143, *}, {*, *, 501}} tolerance 3 ulp

[test]
name: from constant memory
kernel_name: from_constant
arg_in: 1 buffer Edge[1] \
    -3 {{1, {2, 3, 4}, {5, 6, 7}}, {8, {9, 10, 11}, {12, 13, 14}}} {{15, 16}, {17, 18}} 0x500000001
arg_out: 0 buffer Edge[1] \
    -3 {{8, {9, 10, 11}, {12, 13, 14}}, {1, {2, 3, 4}, {5, 6, 7}}} {{15, 17}, {16, 18}} 0x4fffffffe

[test]
name: by value, between narrow arguments
kernel_name: by_value
arg_in: 1 char 100
arg_in: 2 Edge \
    9 {{21, {0.5, 1.5, 2.5}, {-1, -2, -3}}, {22, {-6, -7, -8}, {4, 5, 6}}} {{1, 65535}, {3, 4}} -50
arg_in: 3 short 2000
arg_out: 0 buffer Edge[1] \
    9 {{22, {-6, -7, -8}, {4, 5, 6}}, {21, {0.5, 1.5, 2.5}, {-1, -2, -3}}} {{1, 3}, {65535, 4}} 2059

[test]
name: through local memory
kernel_name: through_local
global_size: 24
local_size: 8
arg_in: 1 buffer Edge[24] random seed 11
arg_in: 2 local Edge[8]
arg_out: 0 buffer Edge[24] random seed 11
!*/

typedef struct {
  uchar kind;
  float3 position;
  short links[3];
} Vertex;

typedef struct {
  char id;
  Vertex ends[2];
  ushort grid[2][2];
  long total;
} Edge;

#define OFFSET(object, field) ((private char *)&object.field - (private char *)&object)

kernel void layout(global int *out) {
  Vertex v;
  Edge e;
  out[0] = sizeof v;
  out[1] = OFFSET(v, position);
  out[2] = OFFSET(v, links);
  out[3] = sizeof e;
  out[4] = OFFSET(e, ends);
  out[5] = OFFSET(e, grid);
  out[6] = OFFSET(e, total);
}

kernel void update(global Vertex *vertices) {
  size_t i = get_global_id(0);
  vertices[i].kind += i + 1;
  vertices[i].position *= 2.0f;
  vertices[i].links[i] = -vertices[i].links[i];
}

kernel void some_fields(global Vertex *out, float divisor) {
  int i = get_global_id(0);
  out[i].kind = i;
  out[i].position.y = (i + 1) / divisor;
  out[i].links[2] = 500 + i;
}

// Swaps the ends, transposes the grid and adds the id to the total.
Edge turned(Edge e) {
  Edge result = e;
  for (int k = 0; k < 2; k++) {
    result.ends[k] = e.ends[1 - k];
    result.grid[k][1 - k] = e.grid[1 - k][k];
  }
  result.total += e.id;
  return result;
}

kernel void from_constant(global Edge *out, constant Edge *in) { *out = turned(*in); }

kernel void by_value(global Edge *out, char before, Edge in, short after) {
  *out = turned(in);
  out->total += before + after;
}

// Each work-item stages its neighbour's edge, and stores its own.
kernel void through_local(global Edge *out, global const Edge *in, local Edge *edges) {
  local Vertex second_ends[8];
  size_t first = get_group_id(0) * 8, mine = get_local_id(0), next = (mine + 1) % 8;
  edges[next] = in[first + next];
  second_ends[next] = in[first + next].ends[1];
  barrier(CLK_LOCAL_MEM_FENCE);
  Edge e = edges[mine];
  e.ends[1] = second_ends[mine];
  out[first + mine] = e;
}
