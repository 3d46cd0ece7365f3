"""What is recorded of a reference, and --sweep-scale."""

import math
import shlex
import signal

import pytest

import harness
from harness import faults
from reference.claims import claim, file_of, results_of, rooting
from run.probes import LAUNCH, CallLog


def accuracy_in(ended, name="a"):
    (subtest,) = ended.results[name].piglit["shoat"]["verdict"]["result"]["subtests"]
    return subtest["accuracy"][0]


def test_a_pass_records_its_worst_error_and_the_input(tester):
    result = results_of(tester, rooting())["root"]
    (accuracy,) = result["accuracy"]
    worst, error, bands = [accuracy.pop(member) for member in ["worst", "error", "bands"]]
    assert result["status"] == "pass" and result["times"]["reference"] > 0
    assert accuracy == {"argument": "argument 0", "function": "sqrt", "type": "float",
                        "operands": "float", "unit": "ulp", "limit": 3, "inputs": 4096, "wrong": 0,
                        "correctly_rounded": False}
    exact = math.sqrt(float_of(worst["input"].split()[1].strip("()")))
    ulp = math.ulp(exact) * 2**29
    assert error == pytest.approx(abs(float_of(worst["actual_hex"]) - exact) / ulp, abs=1e-4)
    assert float(worst["expected"]) == pytest.approx(exact, rel=1e-9)
    assert error > 0.45 and len(bands) == 48 and max(bands) == pytest.approx(error, abs=0.01)


def test_bands_place_the_errors_by_their_input(tester):
    test = claim("t", "fabs(arg1)", "-0.75,0,4,inf", "0x1.800002p-1 0 4 inf", types=["float4"] * 2)
    bands = results_of(tester, test)["t"]["accuracy"][0]["bands"]
    assert {i: error for i, error in enumerate(bands) if error != -1} == {12: 1, 24: 0, 38: 0}


def test_rounding_in_one_direction_is_correct_within_one_ulp(tester):
    test = claim("t", "vstore_half_rtp(arg1)", "0x1.001p0", "0x1.004p0", types=("half", "float"))
    (accuracy,) = results_of(tester, test)["t"]["accuracy"]
    assert (accuracy["limit"], accuracy["correctly_rounded"]) == (1, True)


def test_a_copy_is_judged_but_has_no_accuracy(tester):
    result = results_of(tester, claim("t", "arg1", "1", "2"))["t"]
    assert (result["status"], result["accuracy"]) == ("fail", [])


def float_of(pattern):
    return memoryview(int(pattern, 16).to_bytes(4, "little")).cast("f")[0]


def test_a_failure_shows_its_inputs_and_its_worst_error(tester):
    text = file_of(claim("wrong", "hypot(arg1, arg2)", "3,6 4,8", "0x1.40000ap2 0x1.40000ep3",
                         types=("float2", "float2")))
    outcome = tester.run(text, report=True)
    (result,) = outcome.device_run["subtests"]
    (accuracy,), (mismatch,) = result["accuracy"], result["mismatches"]
    assert (accuracy["error"], accuracy["limit"], accuracy["wrong"]) == (7, 4, 2)
    assert [(one["input"], one["ulp"]) for one in mismatch["first"]] == [
        ("3 (0x40400000), 4 (0x40800000)", 5), ("6 (0x40c00000), 8 (0x41000000)", 7)]
    assert "worst error: 7 ULP at [0].s1, input 6 (0x40c00000), 8 (0x41000000)" in outcome.stdout


@pytest.mark.parametrize("scale, inputs", [("2", 8192), ("0.01", 41)])
def test_the_tester_scales_sweeps(tester, scale, inputs):
    result = results_of(tester, rooting(), flags=["--sweep-scale", scale])["root"]
    assert result["accuracy"][0]["inputs"] == inputs


@pytest.mark.parametrize("scale", ["0", "-1", "4097", "nan", "many"])
def test_a_bad_scale_is_refused(tester, suite, scale):
    name = suite.write("tests/a.cl", file_of(rooting()))
    tester.command("--sweep-scale", scale, name).assert_refused("--sweep-scale")
    suite.run("--sweep-scale", scale).assert_refused("--sweep-scale")


def test_the_scale_outlasts_a_resume_and_is_in_the_command_that_repeats_a_test(suite):
    suite.write("tests/a.cl", file_of(rooting(written=4096)))
    launches = CallLog(suite, LAUNCH)
    started = suite.start_run("--sweep-scale", 2, env=faults(launches.rule, f"{LAUNCH} hang"))
    started.wait_until(launches.pids).stop(signal.SIGKILL)
    ended = suite.resume().expect(1)
    assert (accuracy_in(ended)["inputs"], accuracy_in(ended)["wrong"]) == (8192, 4096)
    assert ended.results.piglit["shoat"]["options"]["sweep_scale"] == 2
    assert ended.results["a"].verdict.times["reference"] > 0
    words = shlex.split(ended.results["a"].piglit["shoat"]["command"])
    assert "4096 of 8192" in harness.run("env", *words).stdout.decode()


def test_merge_keeps_accuracy_and_refuses_shards_of_two_scales(suite):
    for name in "ab":
        suite.write(f"tests/{name}.cl", file_of(rooting()))
    for output, shard, scale in [("one", "1/2", 2), ("two", "2/2", 2), ("other", "2/2", 1)]:
        suite.run("--shard", shard, "--sweep-scale", scale, output=output).expect(0)
    suite.shoat("merge", "-o", "out", "one", "other").assert_refused("--sweep-scale")
    merged = suite.shoat("merge", "-o", "out", "one", "two").expect(0)
    assert accuracy_in(merged, "b")["inputs"] == 8192


def test_a_timeout_is_for_the_driver_and_not_for_the_reference(tester, suite):
    slow = rooting("slow", "timeout: 1", "expect_test_fail: true", "sweep_size: 40000",
                   reference="tgamma(arg1)", sweep="sweep 1 30")
    results_of(tester, rooting("fills the driver's cache", "sweep_size: 40000"))
    assert results_of(tester, slow)["slow"]["status"] == "pass"
    suite.write("tests/a.cl", file_of(slow, rooting("hangs", "timeout: 1")))
    ended = suite.run("--baseline", suite.write("fails.txt", "a,Timeout\n"),
                      env=faults(f"{LAUNCH} hang nth=2")).expect(0)
    assert ended.results["a"].subtests == {"slow": "pass", "hangs": "timeout"}
    outcome = tester.run(file_of(rooting("hangs", "timeout: 0.2")), env=faults(f"{LAUNCH} hang"))
    assert "timed out" in outcome.stdout
