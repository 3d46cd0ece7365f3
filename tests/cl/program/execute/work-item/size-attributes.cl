// A kernel runs with the local size that it requires, and a hint at a size changes nothing. Each
// work-item stores its local size and its local id as the decimal digits "yxyx".

/*!
[config]
name: Launches of kernels with size attributes
dimensions: 2
global_size: 6 2

[test]
name: the required size
kernel_name: required
local_size: 3 2
arg_out: 0 buffer int[12] \
    2300 2301 2302 2300 2301 2302 \
    2310 2311 2312 2310 2311 2312

[test]
name: a size other than the hint
kernel_name: hinted
local_size: 6 1
arg_out: 0 buffer int[12] repeat 1600 1601 1602 1603 1604 1605
!*/

void store_place(global int *out) {
  out[6 * get_global_id(1) + get_global_id(0)] =
      1000 * get_local_size(1) + 100 * get_local_size(0) + 10 * get_local_id(1) + get_local_id(0);
}

kernel __attribute__((reqd_work_group_size(3, 2, 1))) void required(global int *out) {
  store_place(out);
}

kernel __attribute__((work_group_size_hint(3, 2, 1))) void hinted(global int *out) {
  store_place(out);
}
