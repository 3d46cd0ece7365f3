"""The shipped tests have no races, bad accesses or divergent barriers of their own."""

import pytest

import harness
from documents import cl_file, subtest

pytestmark = harness.needs("oclgrind")

SHIPPED = harness.REPOSITORY / "tests/cl/program"
FILES = sorted(str(path.relative_to(SHIPPED)) for path in SHIPPED.rglob("*")
               if path.suffix in (".cl", ".program_test"))

# By the start of a file's path, what stops Oclgrind 21.10.
CANNOT_RUN = {
    "build/macros-from-options.cl": "it does not define __FAST_RELAXED_MATH__",
    "build/must-fail/link-two-definitions": "its linker ends the process",
    "build/must-fail/link-undefined-function": "its linker accepts an undefined function",
    "execute/cxx/": "it lacks the generic address space",
    "execute/images/read-write.cl": "it lacks OpenCL C 3.0",
    "execute/linking/sources": "it aborts on an extern constant",
    "execute/spirv/": "it takes no SPIR-V",
    "metadata/attributes.cl": "it returns stray bytes for a kernel's attributes",
}

# Oclgrind runs these subtests and checks their accesses, but computes wrong values.
MISCALCULATED = {
    # It swaps rtp and rtn for negative values, and does not saturate NaN to 0.
    "execute/operators/conversions.cl": {"float to int in each rounding mode", "saturation"},
    # It rounds a long twice on its way to float, and does not saturate NaN to 0.
    "execute/operators/narrowing-conversions.cl": {
        "long to float rounds once, to even", "float to long saturates"},
    # Its linear filter gives zeros without an addressing mode.
    "execute/samplers/linear.cl": {"NONE, unnormalised", "NONE, normalised"},
    # Its sizes are 0 from the fourth dimension on.
    "execute/work-item/dimension-out-of-range.cl": {
        "sizes of dimension 3", "sizes of dimension 4294967295"},
}

# Each gives the expected output in spite of its fault.
FAULTY_KERNELS = """
kernel void no_barrier(global int *out) {
  local int shared[2];
  shared[get_local_id(0)] = 1;
  out[get_global_id(0)] = shared[1 - get_local_id(0)] & 0;
}

kernel void same_cell(global int *out) { out[0] = 0; }

kernel void past_the_end(global int *out) {
  local int shared[2];
  shared[get_local_id(0) + 1] = 1;
}

kernel void divergent(global int *out) {
  if (get_local_id(0) == 0) barrier(CLK_LOCAL_MEM_FENCE);
}
"""


def simulate(tester, path):
    """Returns the tester's outcome, and all that Oclgrind found."""
    log = tester.folder / "oclgrind.log"
    # An optimiser could remove a faulty access.
    under = ["oclgrind", "--data-races", "--uniform-writes", "--build-options", "-cl-opt-disable",
             "--log", log]
    return tester.command(path, under=under), log.read_text()


@pytest.mark.parametrize("name", [name for name in FILES if not name.startswith(tuple(CANNOT_RUN))])
def test_oclgrind_finds_nothing_in_a_shipped_file(tester, name):
    outcome, findings = simulate(tester, SHIPPED / name)
    assert findings == ""
    failed = {subtest for subtest, status in outcome.subtests.items() if status == "fail"}
    assert failed <= MISCALCULATED.get(name, set()), outcome
    assert outcome.result == ("fail" if failed else "pass"), outcome


@pytest.mark.parametrize("kernel, finding", [
    ("no_barrier", "Read-write data race"), ("same_cell", "Write-write data race"),
    ("past_the_end", "Invalid write"), ("divergent", "divergence")])
def test_oclgrind_finds_a_fault_that_the_comparison_misses(tester, kernel, finding):
    faulty = subtest("faulty", kernel, "global_size: 2", "local_size: 2",
                     "arg_in: 0 buffer int[2] 0 0", "arg_out: 0 buffer int[2] 0 0")
    path = tester.write("faulty.cl", cl_file(faulty, source=FAULTY_KERNELS))
    outcome, findings = simulate(tester, path)
    assert outcome.result == "pass", outcome
    assert finding in findings
