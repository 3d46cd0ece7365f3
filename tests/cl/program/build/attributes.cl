// Attributes on types and kernels are accepted, and those on types change the layout.

/*!
[config]
name: Attributes
!*/

typedef struct __attribute__((packed)) {
  char tag;
  int value;
} Packed;

typedef struct __attribute__((aligned(32))) {
  short values[3];
} Aligned;

typedef struct {
  char tag;
  char value __attribute__((aligned(8)));
} AlignedMember;

typedef char packed_has_no_padding[sizeof(Packed) == 5 ? 1 : -1];
typedef char aligned_is_padded[sizeof(Aligned) == 32 ? 1 : -1];
typedef char aligned_member_is_moved[sizeof(AlignedMember) == 16 ? 1 : -1];

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void required_size(global Packed *p) {
  p->value = p->tag;
}

kernel __attribute__((work_group_size_hint(8, 2, 1))) void size_hint(global Aligned *p) {
  p->values[0] = 1;
}

__kernel __attribute__((vec_type_hint(float4))) void type_hint(__global float4 *restrict p) {
  *p *= 2.0f;
}
