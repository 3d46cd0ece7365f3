"""`shoat run --bisect` along other paths."""

from documents import STORE_KERNEL, passing
from harness import faults
from run.test_bisect import BAD, GOOD, SKIP, add_quick, bisect
from vary.paths import WRONG_ONLY


def test_a_fault_on_one_path_makes_the_commit_bad(suite):
    suite.add("a", passing(), source=STORE_KERNEL)
    one_path = "--vary", "binary", "-t", r"\[binary\]"
    bisect(suite, *one_path).expect(GOOD)
    bisect(suite, *one_path, env=faults(WRONG_ONLY["binary"])).expect(BAD)


def test_a_crash_in_the_second_context_is_no_failure_to_load(suite):
    suite.add("a", passing(), source=STORE_KERNEL)
    bisect(suite, "--vary", "binary", env=faults("clCreateContext abort nth=2")).expect(BAD)


def test_a_skipped_path_leaves_doubt_unless_it_was_foreseen(suite):
    add_quick(suite)
    suite.add("absent", passing(), config="require_device_extensions: cl_none", source=STORE_KERNEL)
    known = "--baseline", suite.write("known", "absent,Skip\n")
    bisect(suite, "--vary", "no-opt", *known).expect(GOOD)
    assert "quick [binary] is skipped" in bisect(suite, "--vary", "binary", *known).expect(
        SKIP).stdout
