kernel void scale(global int *out) { out[0] = 7 * FACTOR; }
