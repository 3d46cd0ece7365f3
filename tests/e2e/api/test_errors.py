"""Each function of the API fails in turn: the verdict is fail, the message says why, and no object
is left behind. With SHOAT_WHOLE_SUITE, each single call of each sample does."""

import os
import re
from collections import Counter, defaultdict

import pytest

import harness
from api import samples
from api.samples import PLAIN, along
from documents import cl_file, passing, subtest
from harness import faults

SAMPLES = [
    PLAIN, samples.NO_SUCH_KERNEL, samples.REFUSED, samples.IMAGES, samples.PRINTING,
    samples.DESCRIBED, samples.SCRIPT, samples.KERNELS_ONLY, samples.SPIRV, along("binary"),
    along("link"), along("host-ptr"), samples.IMAGES._replace(rules=("pose version=11",))]
CALLS = re.findall(r"U (cl[A-Z]\w+)", harness.run("nm", "-D", harness.TESTER).stdout.decode())
OF_SPIRV = ["clCreateProgramWithIL", "clSetProgramSpecializationConstant"]


def held_at_exit(tester):
    return (tester.folder / "held").read_text().splitlines()[-1].split()[1:]


@pytest.fixture(scope="module")
def occasions(tmp_path_factory):
    """For each function, the samples and conditions that reach it, one for each query."""
    found = defaultdict(dict)
    for sample in SAMPLES:
        tester = harness.ProgramTester(tmp_path_factory.mktemp("sample"))
        outcome = sample.run(tester, "* log=calls", "exit audit=held")
        assert outcome.result == "pass" or sample is samples.SPIRV, outcome
        assert held_at_exit(tester) == [], sample.name
        counts = Counter()
        for line in (tester.folder / "calls").read_text().splitlines():
            _, call, _, *query = line.split()
            which = "".join(f"query={code}" for code in query)
            counts[call, which] += 1
            occasion = (sample, f"{which} nth={counts[call, which]}")
            is_own = os.environ.get("SHOAT_WHOLE_SUITE") and not re.search("Device|Platform", call)
            found[call].setdefault(occasion if is_own else which, occasion)
    return found


def occasions_of(call, occasions):
    if call in OF_SPIRV and not occasions[call]:
        pytest.skip("the device takes no SPIR-V")
    assert occasions[call], "no sample makes this call"
    return list(occasions[call].values())


@pytest.mark.parametrize("call", CALLS)
def test_error_fails_and_is_named(tester, occasions, call):
    for sample, when in occasions_of(call, occasions):
        outcome = sample.run(tester, f"{call} error=-5 {when}", "exit audit=held")
        assert outcome.result == "fail", (sample.name, when, outcome)
        query = r"\(CL_\w+\)" if "query" in when else ""
        assert re.search(f"{call}{query} failed with CL_OUT_OF_RESOURCES",
                         outcome.stdout + outcome.stderr), (sample.name, when, outcome)
        # The layer keeps the one that it refuses to let go.
        is_kept = call.startswith(("clRelease", "clEnqueueUnmap"))
        assert len(held_at_exit(tester)) == is_kept, (sample.name, when)


@pytest.mark.parametrize("call", [
    call for call in CALLS if re.fullmatch(
        r"clCreate(?!KernelsIn)\w+|clGet\w+Info|clLinkProgram|clEnqueue(NDRange|Map)\w+", call)])
def test_success_with_no_object_or_answer_fails(tester, occasions, call):
    sample, _ = occasions_of(call, occasions)[0]
    outcome = sample.run(tester, f"{call} error=0")
    assert outcome.result == "fail", outcome
    assert re.search(rf"{call}\S* reported success, but", outcome.stdout + outcome.stderr), outcome


@pytest.mark.parametrize("call", ["clGetKernelInfo", "clGetKernelArgInfo", "clReleaseKernel"])
def test_a_call_around_the_launch_does_not_give_its_expected_error(tester, call):
    text = cl_file(subtest("starved", "increment", "arg_in: 0 buffer int[1] 0",
                           "expect_error: CL_OUT_OF_RESOURCES"))
    outcome = tester.run(text, env=faults(f"{call} error=-5", "clEnqueueNDRangeKernel error=-5"))
    assert outcome.subtests == {"starved": "fail"} and call in outcome.stdout, outcome


def test_a_log_that_cannot_be_read_does_not_hide_why_the_build_failed(tester):
    outcome = samples.REFUSED.run(tester, "clGetProgramBuildInfo error=-5")
    assert outcome.result == "fail", outcome
    assert "CL_BUILD_PROGRAM_FAILURE (-11), and then clGetProgramBuildInfo" in outcome.stdout


def test_a_breakdown_in_the_build_that_describes_a_kernel_is_no_skip(tester):
    outcome = along("link", samples.SCRIPT).run(
        tester, "clGetKernelArgInfo error=-19", "clBuildProgram error=-6")
    assert outcome.result == "fail" and "CL_OUT_OF_HOST_MEMORY" in outcome.stdout, outcome


def test_a_failed_release_is_of_its_own_subtest(tester):
    outcome = tester.run(cl_file(passing("first"), passing("second")),
                         env=faults("clReleaseMemObject error=-5 nth=1"))
    assert outcome.subtests == {"first": "fail", "second": "pass"}, outcome


@pytest.mark.parametrize("call, status", [
    ("clReleaseProgram", "fail"), ("clReleaseContext", "crash")])
def test_a_release_that_fails_after_the_last_subtest_fails_a_run(suite, call, status):
    suite.add_passing("a")
    test = suite.run(env=faults(f"{call} error=-5")).expect(1).results["a"]
    assert test.status == status
    assert f"{call} failed with CL_OUT_OF_RESOURCES" in test.verdict.reason + test.err


@pytest.mark.parametrize("rules", [[], ["clEnqueueReadBuffer corrupt", "clFinish error=-5"]])
def test_a_worker_holds_nothing_of_one_file_in_the_next(suite, rules):
    for sample in samples.IMAGES, samples.SCRIPT, samples.KERNELS_ONLY, samples.REFUSED, PLAIN:
        suite.write(f"tests/{sample.name}", sample.text)
    held = suite.folder / "held"
    env = faults(*rules, f'clCreateProgramWithSource "audit={held}"', f'exit "audit={held}"')
    suite.run("--vary", "host-ptr", env=env).expect(1 if rules else 0)
    lines = [line.split() for line in held.read_text().splitlines()]
    assert {tuple(line[1:]) for line in lines} == {("context", "queue"), ()}
    assert max(Counter(line[0] for line in lines).values()) > 2
