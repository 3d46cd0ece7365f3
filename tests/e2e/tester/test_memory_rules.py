"""Verdict rules 6, 7 and 9: missing writes, overruns and random data."""

import re

from documents import cl_file, passing, subtest
from harness import faults
from tester.comparisons import check_comparisons, copying


def test_output_that_is_never_written_fails_whatever_it_expects(tester):
    buffers = [f"uchar[1] {value}" for value in range(256)] + [
        "int[4] repeat 0", "int[1] -1", "long3[1] 0 0 0", "uint[1] 0xdeadbeef",
        "uchar[1] 128 tolerance 127", "char[1] -100 tolerance 200", "int[1] 0 tolerance 2000000000",
    ] + [
        f"{scalar}[1] {value}" for scalar in ["half", "float", "double"]
        for value in ["0.0", "-0.0", "nan", "inf", "-inf", "1 tolerance 60000",
                      "0 tolerance 1000 ulp"]
    ]
    outcome = tester.run(cl_file(
        *(subtest(buffer, "nothing", f"arg_out: 0 buffer {buffer}") for buffer in buffers)))
    assert outcome.subtests == dict.fromkeys(buffers, "fail")


def test_one_missing_write_is_seen(tester):
    def zeros(name, written):
        return subtest(name, "copy", f"global_size: {written}", "arg_out: 0 buffer int[8] repeat 0",
                       "arg_in: 1 buffer int[8] repeat 0")

    outcome = tester.run(cl_file(zeros("all", 32), zeros("all but the last", 28)))
    assert outcome.subtests == {"all": "pass", "all but the last": "fail"}


def test_output_that_is_also_an_input_keeps_its_values(tester):
    outcome = tester.run(cl_file(
        subtest("kept", "nothing", "arg_in: 0 buffer int[2] 3 4", "arg_out: 0 buffer int[2] 3 4")))
    assert outcome.subtests == {"kept": "pass"}


def test_dropped_launch_does_not_pass_on_the_result_of_the_one_before(tester):
    outcome = tester.run(cl_file(passing("ran"), passing("dropped")),
                         env=faults("clEnqueueNDRangeKernel drop nth=2"))
    assert outcome.subtests == {"ran": "pass", "dropped": "fail"}


def poking(name, offset, value, *lines):
    return subtest(name, "poke", "arg_in: 0 buffer uchar[5] repeat 1", f"arg_in: 1 int {offset}",
                   f"arg_in: 2 uchar {value}", *lines)


def test_write_behind_a_buffer_fails(tester):
    unchanged = "arg_out: 0 buffer uchar[5] repeat 1"
    outcome = tester.run(cl_file(
        poking("last byte", 4, 9, "arg_out: 0 buffer uchar[5] 1 1 1 1 9"),
        poking("zero behind an output", 5, 0, unchanged),
        poking("ones behind an output", 5, 255, unchanged),
        poking("far behind an output", 68, 0, unchanged),
        poking("behind an input", 5, 0),
        poking("inside an input", 4, 0)))
    assert outcome.subtests == {
        "last byte": "pass", "zero behind an output": "fail", "ones behind an output": "fail",
        "far behind an output": "fail", "behind an input": "fail", "inside an input": "pass"}


def test_copying_one_guard_area_onto_another_fails(tester):
    overrun = subtest("both overrun", "copy", "global_size: 20",
                      "arg_out: 0 buffer int[4] repeat 1", "arg_in: 1 buffer int[4] repeat 1")
    outcome = tester.run(cl_file(copying("exact", "int[4] repeat 1", "int[4] repeat 1"), overrun))
    assert outcome.subtests == {"exact": "pass", "both overrun": "fail"}


SURVEY = """
kernel void survey(global int *distinct, global const uchar *in, int count) {
  bool seen[256] = {false};
  uint hash = 0;
  distinct[0] = 0;
  for (int i = 0; i < count; ++i) {
    distinct[0] += !seen[in[i]];
    seen[in[i]] = true;
    hash = hash * 31 + in[i];
  }
  printf("hash %u\\n", hash);
}
"""


def test_random_is_varied_and_the_same_in_every_run(tester):
    text = cl_file(*(
        subtest(name, "survey", "arg_out: 0 buffer int[1] 256", f"arg_in: 1 buffer {buffer} random",
                "arg_in: 2 int 16384")
        for name, buffer in [("bytes", "uchar[16384]"), ("floats", "float4[1024]")]), source=SURVEY)
    whole = tester.run(text)
    # Different garbage in fresh memory, and no test before it.
    part = tester.run(text, "--subtest", "floats", env={"MALLOC_PERTURB_": "90"})
    assert whole.subtests == {"bytes": "pass", "floats": "pass"}
    _, floats_hash = re.findall(r"hash \d+", whole.stdout)
    assert re.findall(r"hash \d+", part.stdout) == [floats_hash]


def test_random_is_not_zeros(tester):
    check_comparisons(tester, [("fail", "int[16] random", "int[16] repeat 0")])
