// C++ for OpenCL 2021 has its own version number, and the features of C++17.

/*!
[config]
name: C++ for OpenCL 2021
language: c++2021

[test]
name: folds, structured bindings and if constexpr
kernel_name: features
arg_in: 1 int 47
arg_out: 0 buffer int[5] 202100 147 4 7 -47
!*/

template <typename... T> int sum(T... terms) { return (terms + ...); }

template <bool Negate> int with_sign(int n) {
  if constexpr (Negate) return -n;
  return n;
}

struct Digits {
  int tens, ones;
};

kernel void features(global int *out, int n) {
  auto [tens, ones] = Digits{n / 10, n % 10};
  out[0] = __OPENCL_CPP_VERSION__;
  out[1] = sum(n, 2 * n, 6);
  out[2] = tens;
  out[3] = ones;
  out[4] = with_sign<true>(n);
}
