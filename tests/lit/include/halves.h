#define SWAPPED(word) ((word) << 16 | (word) >> 16)
