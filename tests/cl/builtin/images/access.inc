// Reads or writes each of the 1155 pixels of an image that is 33 x 35 or 33 x 7 x 5.
//
//   KIND    the type of image, such as 2d_array
//   SUFFIX  that of the function: f, i, ui or h
//   T, U    the scalar type of its colour, and the unsigned integer of that size
//   WRITE   for the kernels that write, in place of those that read
//
// Buffers hold `count` channels for each pixel, in the image's own order. `channels` says which of
// them is red, green, blue and alpha, with -1 for none.

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif

#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define IMAGE JOIN(JOIN(image, KIND), _t)
#define COLOUR JOIN(T, 4)

#define LANES_1d x
#define LANES_1d_buffer x
#define LANES_1d_array xy
#define LANES_2d xy
#define LANES_2d_array xyzw
#define LANES_3d xyzw
#define LANES JOIN(LANES_, KIND)
#define NO_SAMPLER_1d_buffer 1

int4 place(void) {
  int i = get_global_id(0);
  switch (vec_step(((int4)0).LANES)) {
    case 1: return (int4)(i, 0, 0, 0);
    case 2: return (int4)(i % 33, i / 33, 0, 0);
    default: return (int4)(i % 33, i / 33 % 7, i / (33 * 7), 0);
  }
}

#define OWN(buffer) (buffer + get_global_id(0) * count)

#ifdef WRITE

// What the image has no channel for is 77, which it must ignore.
void store(write_only IMAGE image, const T *pixel, int4 channels) {
  COLOUR colour = (COLOUR)(pixel[channels.x & 3], pixel[channels.y & 3], pixel[channels.z & 3],
                           pixel[channels.w & 3]);
  JOIN(write_image, SUFFIX)(image, place().LANES, colour);
}

kernel void write_as_is(write_only IMAGE image, global const T *in, int count, int4 channels) {
  T pixel[4] = {77, 77, 77, 77};
  for (int c = 0; c < count; c++) pixel[c] = OWN(in)[c];
  store(image, pixel, channels);
}

// Writes the value that each code stands for, or one that is `miss` of a step below or above it.
kernel void write_near(write_only IMAGE image, global const int *codes, int count, int4 channels,
                       float largest, float miss) {
  T pixel[4] = {77, 77, 77, 77};
  for (int c = 0; c < count; c++)
    pixel[c] = (OWN(codes)[c] + miss * ((place().x + c) % 3 - 1)) * (1 / largest);
  store(image, pixel, channels);
}

#else

// `rest` is the colour with the bits of the image's channels cancelled. So it shows the lanes that
// have no channel, and is zero in the others unless two lanes with one channel differ.
void split(COLOUR colour, global U *out, global U *rest, int count, int4 channels) {
  U lanes[4];
  int channel[4];
  vstore4(JOIN(as_, JOIN(U, 4))(colour), 0, lanes);
  vstore4(channels, 0, channel);
  for (int lane = 3; lane >= 0; lane--)
    if (channel[lane] >= 0) OWN(out)[channel[lane]] = lanes[lane];
  for (int lane = 0; lane < 4; lane++) {
    U stored = channel[lane] < 0 ? 0 : OWN(out)[channel[lane]];
    rest[4 * get_global_id(0) + lane] = lanes[lane] ^ stored;
  }
}

#define READ JOIN(read_image, SUFFIX)

kernel void direct(read_only IMAGE image, global U *out, global U *rest, int count, int4 channels) {
  split(READ(image, place().LANES), out, rest, count, channels);
}

#if !JOIN(NO_SAMPLER_, KIND)
constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// Even pixels are read at integer coordinates, and odd ones at floating coordinates.
kernel void sampled(read_only IMAGE image, global U *out, global U *rest, int count,
                    int4 channels) {
  COLOUR colour = get_global_id(0) % 2 == 0
                      ? READ(image, exact, place().LANES)
                      : READ(image, exact, (convert_float4(place()) + 0.25f).LANES);
  split(colour, out, rest, count, channels);
}
#endif

#endif
