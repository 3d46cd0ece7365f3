"""A shipped test fails a built-in that is just over its limit, and passes one just under."""

import pytest

from harness import REPOSITORY, faults

SHIPPED = REPOSITORY / "tests/cl/builtin/maths"

# Gives the float that is furthest from the result in double, and within MOST_ULP of it.
REPLACEMENT = """
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

double sin_in_double(double x) { return sin(x); }
double tan_in_double(double x) { return tan(x); }

// PoCL's own has the wrong sign at some zeros.
double tanpi_in_double(double x) {
  double turn = fmod(fabs(x), 2);
  double edge = turn == 0 ? 0.0 : turn == 0.5 ? INFINITY : turn == 1 ? -0.0 : -INFINITY;
  return 2 * turn == rint(2 * turn) ? copysign(1, x) * edge : tanpi(x);
}

__attribute__((overloadable)) float moved(float x) {
  double exact = REPLACED_in_double(x);
  // Edge cases stay, and so does a power of two, whose ULP is another.
  if (!isfinite(exact) || fabs(exact - (float)exact) <= 0x1p-45 * fabs(exact)) return exact;
  double ulp = ldexp(1.0, max(ilogb(exact), -126) - 23);
  return convert_float_rtz(exact + copysign(MOST_ULP * ulp, exact));
}

#define UNUSED(type) __attribute__((overloadable)) type moved(type x) { return x; }
UNUSED(float2) UNUSED(float3) UNUSED(float4) UNUSED(float8) UNUSED(float16)

#undef REPLACED
#define REPLACED moved
"""


@pytest.mark.parametrize("file, function, limit", [
    ("trigonometric", "sin", 4), ("trigonometric", "tan", 5), ("trigonometric-pi", "tanpi", 6)])
@pytest.mark.parametrize("excess, status", [(-0.02, "pass"), (0.02, "fail")])
def test_a_replaced_built_in(tester, file, function, limit, excess, status):
    text = REPLACEMENT.replace("REPLACED", function).replace("MOST_ULP", str(limit + excess))
    rule = f"clCreateProgramWithSource prepend={tester.write('replacement.h', text)}"
    outcome = tester.command("--subtest", f"^{function} float$", SHIPPED / f"{file}.program_test",
                             env=faults(rule), report=True)
    assert outcome.subtests == {f"{function} float": status}, outcome
    (accuracy,) = outcome.device_run["subtests"][0]["accuracy"]
    assert accuracy["limit"] == limit and accuracy["inputs"] >= 4096
    assert accuracy["error"] == pytest.approx(limit + excess, abs=0.015)
    assert (accuracy["wrong"] > 0) == (status == "fail")
