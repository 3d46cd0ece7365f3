"""Every type and width, and every way to write their values."""

import struct

import pytest

from documents import SCALARS, cl_file, subtest, words
from tester.comparisons import check_comparisons

WIDTHS = [1, 2, 3, 4, 8, 16]
UNSIGNED = {1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}


def vector(scalar, width):
    return scalar + (str(width) if width > 1 else "")


def unsigned_of(scalar):
    return UNSIGNED[struct.calcsize(SCALARS[scalar])]


def sample_values(scalar, count):
    """Distinct values that the type holds exactly; the integers lie at the end of its range."""
    bits = 8 * struct.calcsize(SCALARS[scalar])
    if scalar in ("half", "float", "double"):
        return [index * 0.25 - 3.125 for index in range(count)]
    if scalar.startswith("u"):
        return [2**bits - 1 - index for index in range(count)]
    return [index - 2**(bits - 1) for index in range(count)]


def bit_patterns(scalar, values):
    data = struct.pack(f"{len(values)}{SCALARS[scalar]}", *values)
    return struct.unpack(f"{len(values)}{SCALARS[unsigned_of(scalar)]}", data)


@pytest.mark.parametrize("scalar", SCALARS)
def test_buffers_of_every_width(tester, scalar):
    rows = []
    for width in WIDTHS:
        *values, other = sample_values(scalar, 2 * width + 1)
        in_memory = values if width != 3 else [*values[:3], other, *values[3:], other]
        raw = f"{unsigned_of(scalar)}[{len(in_memory)}] {words(bit_patterns(scalar, in_memory))}"
        typed = f"{vector(scalar, width)}[2] "
        rows += [("pass", raw, typed + words(values)),
                 ("fail", raw, typed + words([*values[:-1], other])),
                 ("pass", typed + words(values), typed + words(values))]
    check_comparisons(tester, list(dict.fromkeys(rows)))


# A value argument is only bytes to the driver, so one kernel serves all the types of one size.
BY_VALUE = """
#define GATHER(T)                                                                    \\
  kernel void gather_##T(global T *out, T a, T##2 b, T##3 c, T##4 d, T##8 e, T##16 f) { \\
    out[0] = a; vstore2(b, 0, out + 1); vstore3(c, 0, out + 3);                      \\
    vstore4(d, 0, out + 6); vstore8(e, 0, out + 10); vstore16(f, 0, out + 18);       \\
  }
GATHER(uchar) GATHER(ushort) GATHER(uint) GATHER(ulong)
"""


def gathering(scalar):
    values = sample_values(scalar, sum(WIDTHS))
    remaining = iter(values)
    inputs = [f"arg_in: {index} {vector(scalar, width)} "
              + words(next(remaining) for _ in range(width))
              for index, width in enumerate(WIDTHS, 1)]
    unsigned = unsigned_of(scalar)
    output = f"arg_out: 0 buffer {unsigned}[{len(values)}] {words(bit_patterns(scalar, values))}"
    return subtest(scalar, f"gather_{unsigned}", output, *inputs)


def test_value_arguments_of_every_type_and_width(tester):
    outcome = tester.run(cl_file(*map(gathering, SCALARS), source=BY_VALUE))
    assert outcome.subtests == dict.fromkeys(SCALARS, "pass")


def test_integer_literals(tester):
    check_comparisons(tester, [
        ("pass", "int[6] 0x1f 0X1F 037 +31 -0x1f -037", "int[6] 31 31 31 31 -31 -31"),
        ("fail", "int[1] 010", "int[1] 10"),
        ("pass", "char[3] 0xbeef 200 -129", "uchar[3] 0xef 200 127"),
        ("pass", "ushort[2] -1 65537", "ushort[2] 65535 1"),
        ("pass", "long[1] 0xffffffffffffffff", "int[2] -1 -1"),
        ("fail", "long[1] 9007199254740993", "long[1] 9007199254740992"),
    ])


def test_float_literals(tester):
    check_comparisons(tester, [
        ("pass", "float[6] 12 1.2e1 120E-1 0xcp0 0X1.8P+3 +12.0", "uint[6] repeat 0x41400000"),
        ("pass", "float[5] inf +INF Infinity iNfInItY 1e39", "uint[5] repeat 0x7f800000"),
        ("pass", "float[3] -inf -INFINITY -0x1p128", "uint[3] repeat 0xff800000"),
        ("pass", "double[2] 1e309 -1e309", "double[2] inf -inf"),
        ("pass", "uint[4] repeat 0x7fc00000", "float[4] nan NAN -NaN +nAn"),
        ("pass", "float[1] 010", "float[1] 10"),
    ])


def test_repeat(tester):
    check_comparisons(tester, [
        ("pass", "int[5] repeat 1 2", "int[5] 1 2 1 2 1"),
        ("pass", "int[5] 1 2 1 2 1", "int[5] REPEAT 1 2"),
        ("fail", "int[5] 1 2 1 2 2", "int[5] repeat 1 2"),
        ("pass", "int2[3] repeat 1 2 3", "int[6] 1 2 3 1 2 3"),
        ("pass", "int3[2] repeat 1 2", "int3[2] 1 2 1 2 1 2"),
        ("pass", "int4[2] 1 2 1 9 2 1 2 9", "int3[2] repeat 1 2"),
        ("pass", "float[3] 1.1 0.9 1", "float[3] repeat 1 tolerance 0.2"),
    ])


def test_one_buffer_may_change_its_type_between_input_and_output(tester):
    outcome = tester.run(cl_file(subtest(
        "in place", "increment", "global_size: 2", "arg_out: 0 buffer uchar4[2] 0 1 0 0 0 0 0 0",
        "arg_in: 0 buffer int[2] 255 -1")))
    assert outcome.subtests == {"in place": "pass"}


NULLS = """
kernel void is_null(global int *out, global int *pointer) { out[0] = pointer == 0; }

kernel void through_local(global int *out, local int *scratch) {
  scratch[0] = 5;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[0] = scratch[0];
}
"""


def test_null_arguments(tester):
    cases = [
        ("null buffer", "is_null", "buffer int[1] NULL", 1),
        ("real buffer", "is_null", "buffer int[1] 0", 0),
        ("local from a buffer", "through_local", "buffer int[1] NULL", 5),
        ("local from a value", "through_local", "int4 NULL", 5),
    ]
    outcome = tester.run(cl_file(*(
        subtest(name, kernel, f"arg_out: 0 buffer int[1] {expected}", f"arg_in: 1 {argument}")
        for name, kernel, argument, expected in cases), source=NULLS))
    assert outcome.subtests == {name: "pass" for name, *_ in cases}
