// Private arrays of padded structures, filled and indexed with values known only at run time.

/*!
[config]
name: Private arrays of structures
struct: Probe { char tag; short depth; float2 at; }
global_size: 3

[test]
name: initialised from arguments
kernel_name: initialised
arg_in: 1 buffer int[3] 2 0 1
arg_in: 2 int 5
arg_out: 0 buffer float4[3] \
    -5  500   0   0 \
     5 -300 0.5   5 \
     6   25  10 -1.5

[test]
name: a whole structure copied to a computed index
kernel_name: copied
arg_in: 1 buffer Probe[3] {1, 100, {0.25, 2}}  {2, 200, {0.5, 4}}  {3, 300, {0.75, 6}}
arg_in: 2 buffer int2[3] {3, 3}  {0, 1}  {2, 2}  # where to store, and where to load
arg_out: 0 buffer Probe[3] {1, 100, {0.25, 2}}  {0, 0, {0, 0}}  {3, 300, {0.75, 6}}
!*/

typedef struct {
  char tag;
  short depth;
  float2 at;
} Probe;

kernel void initialised(global float4 *out, global const int *index, int n) {
  Probe probes[] = {{n, -60 * n, (float2)(0.5f, n)},
                    {n + 1, n * n, (float2)(2 * n, -1.5f)},
                    {-n, 100 * n}};
  size_t i = get_global_id(0);
  int k = index[i];
  out[i] = (float4)(probes[k].tag, probes[k].depth, probes[k].at);
}

kernel void copied(global Probe *out, global const Probe *in, global const int2 *slots) {
  size_t i = get_global_id(0);
  Probe probes[4] = {{0}};
  probes[slots[i].x] = in[i];
  out[i] = probes[slots[i].y];
}
