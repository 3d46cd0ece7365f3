"""Verdict rules 1 to 5: special values, tolerances, zeros, rounding and flushing."""

import pytest

from harness import faults
from tester.comparisons import check_comparisons

LARGEST = {"half": "65504", "float": "0x1.fffffep127", "double": "0x1.fffffffffffffp1023"}


@pytest.mark.parametrize("scalar", LARGEST)
def test_nan_and_infinity_match_only_themselves(tester, scalar):
    largest = LARGEST[scalar]
    rows = [
        ("pass", "nan", "nan"),
        ("pass", "-nan", "nan"),
        ("fail", "3", "nan"),
        ("fail", "inf", "nan"),
        ("fail", "3", "nan tolerance 100 ulp"),
        ("fail", "nan", "3"),
        ("fail", "nan", "3 tolerance 100"),
        ("fail", "nan", "3 tolerance 100 ulp"),
        ("pass", "inf", "inf"),
        ("pass", "-inf", "-inf tolerance 2 ulp"),
        ("fail", "-inf", "inf"),
        ("fail", "nan", "inf"),
        ("fail", "3", "inf"),
        ("fail", largest, "inf tolerance 2 ulp"),
        ("fail", largest, "inf tolerance 100"),
        ("pass", largest, largest),
        ("fail", "inf", largest),
        ("fail", "3", largest),
        ("fail", "3", f"{largest} tolerance 2 ulp"),
    ]
    check_comparisons(tester, [(verdict, f"{scalar}[1] {actual}", f"{scalar}[1] {expected}")
                               for verdict, actual, expected in rows])


def test_nan_payload_does_not_count(tester):
    check_comparisons(tester, [
        ("pass", "ushort[1] 0xfc01", "half[1] nan"),
        ("pass", "uint[1] 0x7f800001", "float[1] nan"),
        ("pass", "ulong[1] 0xffffffffffffffff", "double[1] nan"),
    ])


def test_plain_tolerance_is_absolute(tester):
    check_comparisons(tester, [
        ("pass", "float[2] 2.25 1.75", "float[2] 2 2 tolerance 0.25"),
        ("fail", "float[1] 2.26", "float[1] 2 tolerance 0.25"),
        ("fail", "float[1] 1.74", "float[1] 2 tolerance 0.25"),
        ("fail", "float[1] 1000.5", "float[1] 1000 tolerance 0.25"),
        ("pass", "float[1] -0.1", "float[1] 0.1 tolerance 0.25"),
        ("pass", "half[1] 2.25", "half[1] 2 tolerance 0.25"),
        ("fail", "half[1] 2.5", "half[1] 2 tolerance 0.25"),
        ("pass", "double[1] 2.0000000000001", "double[1] 2 tolerance 1e-12"),
        ("fail", "double[1] 2.00000000001", "double[1] 2 tolerance 1e-12"),
    ])


def test_integer_tolerance_neither_wraps_nor_rounds(tester):
    check_comparisons(tester, [
        ("pass", "int[2] -2 2", "int[2] 0 0 tolerance 2"),
        ("fail", "int[1] 3", "int[1] 0 tolerance 2"),
        ("fail", "uchar[1] 255", "uchar[1] 0 tolerance 1"),
        ("fail", "char[1] -128", "char[1] 127 tolerance 1"),
        ("fail", "long[1] -9223372036854775808", "long[1] 9223372036854775807 tolerance 1"),
        ("pass", "ulong[1] 0x8000000000000001", "ulong[1] 0x8000000000000000 tolerance 1"),
        ("fail", "ulong[1] 0x8000000000000002", "ulong[1] 0x8000000000000000 tolerance 1"),
    ])


def test_ulp_is_the_step_away_from_zero(tester):
    check_comparisons(tester, [
        ("pass", "uint[1] 0x3f800002", "float[1] 1 tolerance 2 ulp"),
        ("fail", "uint[1] 0x3f800003", "float[1] 1 tolerance 2 ulp"),
        # Below a power of two the values lie twice as close, so two of them make one step.
        ("pass", "uint[1] 0x3f7ffffc", "float[1] 1 tolerance 2 ulp"),
        ("fail", "uint[1] 0x3f7ffffb", "float[1] 1 tolerance 2 ulp"),
        ("pass", "uint[1] 0xbf800002", "float[1] -1 tolerance 2 ulp"),
        ("fail", "uint[1] 0xbf800003", "float[1] -1 tolerance 2 ulp"),
        ("pass", "uint[1] 0x80000002", "float[1] 0 tolerance 2 ulp"),
        ("fail", "uint[1] 0x00000003", "float[1] 0 tolerance 2 ulp"),
        ("pass", "ushort[1] 0x3c02", "half[1] 1 tolerance 2 ulp"),
        ("fail", "ushort[1] 0x3c03", "half[1] 1 tolerance 2 ulp"),
        ("pass", "ulong[1] 0x3ff0000000000002", "double[1] 1 tolerance 2 ulp"),
        ("fail", "ulong[1] 0x3ff0000000000003", "double[1] 1 tolerance 2 ulp"),
    ])


def test_huge_ulp_tolerance_means_any_value(tester):
    check_comparisons(tester, [
        ("pass", "float[2] -1e30 inf", f"float[2] 1 1 tolerance {2**24} ulp"),
        ("fail", "float[1] -1e30", f"float[1] 1 tolerance {2**24 - 1} ulp"),
        ("pass", "double[2] -1e30 inf", f"double[2] 1 1 tolerance {2**53} ulp"),
        ("fail", "double[1] -1e30", f"double[1] 1 tolerance {2**53 - 1} ulp"),
    ])


def test_zero_written_with_a_sign_asks_for_it(tester):
    rows = [
        ("pass", "-0.0", "-0.0"),
        ("fail", "0.0", "-0.0"),
        ("pass", "0.0", "+0.0"),
        ("fail", "-0.0", "+0.0"),
        ("pass", "0.0", "0.0"),
        ("pass", "-0.0", "0.0"),
        ("fail", "-0.0", "repeat +0.0"),
        ("pass", "0.0", "-0.0 tolerance 1 ulp"),
    ]
    check_comparisons(tester, [(verdict, f"{scalar}[1] {actual}", f"{scalar}[1] {expected}")
                               for scalar in LARGEST for verdict, actual, expected in rows])


@pytest.mark.parametrize(
    "option", ["-cl-no-signed-zeros", "-cl-unsafe-math-optimizations", "-cl-fast-relaxed-math"])
def test_build_options_give_up_signed_zeros(tester, option):
    check_comparisons(tester, [
        ("pass", "uint[2] 0 0x80000000", "float[2] -0.0 +0.0"),
        ("fail", "float[1] 1", "float[1] -0.0"),
    ], config=f"build_options: {option}")


def test_literals_round_to_nearest(tester):
    literals = [
        ("half", "1.0007", "ushort", 0x3C01),
        ("half", "1.0004", "ushort", 0x3C00),
        ("half", "0x1.002p0", "ushort", 0x3C00),  # ties go to even
        ("half", "0x1.006p0", "ushort", 0x3C02),
        ("half", "1.00048828125000001", "ushort", 0x3C01),  # a tie once it is a double
        ("half", "6e-8", "ushort", 1),
        ("half", "65519", "ushort", 0x7BFF),
        ("half", "65520", "ushort", 0x7C00),
        ("float", "0.1", "uint", 0x3DCCCCCD),
        ("float", "1.00000005960464477539062501", "uint", 0x3F800001),  # likewise
        ("float", "16777219", "uint", 0x4B800002),
        ("float", "1e-45", "uint", 1),
        ("float", "-1e-60", "uint", 0x80000000),
        ("double", "0.1", "ulong", 0x3FB999999999999A),
        ("double", "3e-324", "ulong", 1),
    ]
    rows = []
    for scalar, literal, unsigned, bits in literals:
        rows.append(("pass", f"{scalar}[1] {literal}", f"{unsigned}[1] {bits}"))
        rows.append(("pass", f"{unsigned}[1] {bits}", f"{scalar}[1] {literal}"))
        rows.append(("fail", f"{unsigned}[1] {bits + 1}", f"{scalar}[1] {literal}"))
    check_comparisons(tester, rows)


@pytest.mark.parametrize("zero_verdict, config, rules", [
    pytest.param("fail", "", [], id="no flushing"),
    pytest.param("pass", "build_options: -cl-denorms-are-zero", [], id="build option"),
    pytest.param("pass", "", ["clGetDeviceInfo no-denormals"], id="device"),
    pytest.param("fail", "", ["clCreateContext flush-denormals",
                              "clEnqueueReadBuffer flush-denormals"], id="host thread only"),
])
def test_zero_stands_for_a_subnormal_only_where_flushing_is_allowed(
        tester, zero_verdict, config, rules):
    check_comparisons(tester, [
        (zero_verdict, "uint[1] 0", "float[1] 0x1p-130"),
        (zero_verdict, "uint[1] 0x80000000", "float[1] -0x1p-130"),
        (zero_verdict, "uint[1] 0", "float[1] 0x1p-130 tolerance 2 ulp"),
        ("pass", "uint[1] 0x80000", "float[1] 0x1p-130"),
        ("fail", "uint[1] 0x40000", "float[1] 0x1p-130"),
        ("fail", "uint[1] 0", "float[1] 0x1p-126"),
        ("fail", "uint[1] 0x80000", "float[1] 0.0"),
    ], config=config, env=faults(*rules))
