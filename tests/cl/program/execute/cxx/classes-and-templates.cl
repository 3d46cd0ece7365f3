// C++ for OpenCL 1.0: classes, templates, references and lambdas, on values known only at run time.

/*!
[config]
name: C++ for OpenCL 1.0
language: c++
global_size: 3

[test]
name: a class template with operators
kernel_name: multiply
arg_in: 1 buffer int2[3] {1, 2} {0, -1} {5, 3}
arg_out: 0 buffer int2[3] {-2, 6} {-1, -1} {21, 33}

[test]
name: overloads and specialisations
kernel_name: choose
arg_in: 1 int 7
arg_out: 0 buffer int4[3] {14, 21, 343, 1} {16, 24, 512, 1} {18, 27, 729, 1}

[test]
name: constructors and destructors run in order
kernel_name: lifetimes
arg_in: 1 buffer int[3] 0 1 0
arg_out: 0 buffer int[3] 1289 123789 1289

[test]
name: lambdas capture by value and by reference
kernel_name: capture
arg_in: 1 int 10
arg_out: 0 buffer int[3] 60 66 72
!*/

namespace numbers {

template <typename T> struct Complex {
  T re, im;
  Complex operator+(const Complex &o) const { return {re + o.re, im + o.im}; }
  Complex operator*(const Complex &o) const {
    return {re * o.re - im * o.im, re * o.im + im * o.re};
  }
};

int grow(int n) { return 2 * n; }
int grow(float n) { return 3 * n; }

template <int N> int power(int n) { return n * power<N - 1>(n); }
template <> int power<0>(int) { return 1; }

}  // namespace numbers

kernel void multiply(global int2 *out, global const int2 *in) {
  size_t i = get_global_id(0);
  numbers::Complex<int> z{in[i].x, in[i].y};
  auto result = z * z + z;
  out[i] = (int2)(result.re, result.im);
}

kernel void choose(global int4 *out, int first) {
  using namespace numbers;
  int n = first + get_global_id(0);
  out[get_global_id(0)] = (int4)(grow(n), grow(static_cast<float>(n)), power<3>(n), power<0>(n));
}

// Appends a digit to the log when it is made, and ten minus that digit when it ends.
class Scope {
 public:
  Scope(int &log, int digit) : log_(log), digit_(digit) { log_ = 10 * log_ + digit_; }
  ~Scope() { log_ = 10 * log_ + 10 - digit_; }

 private:
  int &log_;
  int digit_;
};

kernel void lifetimes(global int *out, global const int *deeper) {
  int log = 0;
  {
    Scope first(log, 1), second(log, 2);
    if (deeper[get_global_id(0)]) Scope third(log, 3);
  }
  out[get_global_id(0)] = log;
}

kernel void capture(global int *out, int first) {
  int factor = first + get_global_id(0), sum = 0;
  auto add = [factor, &sum](int n) { sum += factor * n; };
  factor = 0;
  const int terms[] = {1, 2, 3};
  for (int n : terms) add(n);
  out[get_global_id(0)] = sum;
}
