"""What must not be taken for a fault of one path."""

from documents import STORE_KERNEL, cl_file, failing, passing
from harness import faults
from vary.paths import findings_in


def test_a_flake_gives_no_finding(suite):
    suite.add("a", passing(), source=STORE_KERNEL)
    once = faults(f"clEnqueueNDRangeKernel drop once={suite.folder / 'once'}")
    run = suite.shoat("run", "tests", "-o", "out", "--vary", "no-opt", "--repeat", 2, env=once)
    assert findings_in(run.expect(1).stdout) == []


def test_a_name_that_looks_varied_keeps_its_own_verdict(tester):
    outcome = tester.run(cl_file(passing("x"), failing("x [no-opt]")), "--vary", "no-opt")
    assert outcome.subtests == {"x": "pass", "x [no-opt]": "fail", "x [no-opt] (2)": "pass",
                                "x [no-opt] [no-opt]": "fail"}
