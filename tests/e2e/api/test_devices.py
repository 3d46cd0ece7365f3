"""Several platforms and devices at once, some of them broken or alike."""

import pytest

from api.samples import PLAIN
from documents import STORE_KERNEL, cl_file, passing
from harness import TWO_DEVICES, faults
from repro.support import shoat_repro

NAME = "query=0x102B"
# The tester asks twice for a name, and for the size of the answer each time too.
NAMED_A_AND_AB = [f"clGetDeviceInfo text={name} {NAME} nth={n}"
                  for n, name in enumerate(["ab"] * 4 + ["a"] * 4, 1)]


def on_two_devices(*rules):
    return faults(*rules) | TWO_DEVICES


@pytest.mark.parametrize("query, label", [(NAME, "device 1 of"), ("query=0x101F", "'basic")])
def test_a_broken_device_is_named_beside_the_one_that_works(tester, suite, query, label):
    env = on_two_devices(f"clGetDeviceInfo error=-5 {query} nth=1")
    tester.run(PLAIN.text, env=env).assert_refused(label, "CL_OUT_OF_RESOURCES")
    ended = suite.shoat("devices", env=env)
    ended.assert_refused(label, "--device 'pthread")


def test_a_device_without_a_name_does_not_stop_the_chosen_one(tester):
    env = on_two_devices(f"clGetDeviceInfo error=-5 {NAME} nth=1")
    assert tester.run(PLAIN.text, "-device", "pthread", env=env).result == "pass"
    tester.run(PLAIN.text, "-device", "basic", env=env).assert_refused("CL_OUT_OF_RESOURCES")


def test_what_one_device_says_does_not_count_for_the_next(tester):
    env = on_two_devices("clGetDeviceInfo number=0 query=0x1026 nth=1")
    runs = tester.run(PLAIN.text, env=env, report=True).report["runs"]
    assert [run["status"] for run in runs] == ["skip", "pass"]


def test_what_one_compiler_refuses_is_asked_of_the_next(tester):
    env = on_two_devices("clGetDeviceInfo without=cl_ext_cxx_for_opencl",
                         'clBuildProgram log=probes "source=namespace n"',
                         "clBuildProgram error=-43")
    tester.run(cl_file(config="language: c++", source=STORE_KERNEL),
               env=env | {"SHOAT_CLANG": "absent"})
    assert len((tester.folder / "probes").read_text().splitlines()) == 2


def test_a_context_that_is_not_released_is_not_blamed_on_the_next_device(tester):
    outcome = tester.run(PLAIN.text, env=on_two_devices("clReleaseContext error=-5 nth=1"),
                         report=True)
    assert [run["status"] for run in outcome.report["runs"]] == ["pass", "pass", "fail"]


def test_twins_get_a_verdict_each_and_one_run(tester, suite):
    env = on_two_devices("clGetDeviceInfo name=twin", "clEnqueueReadBuffer corrupt nth=2")
    outcome = tester.run(PLAIN.text, env=env, report=True)
    assert [run["status"] for run in outcome.report["runs"]] == ["pass", "fail"]
    assert outcome.subtests == {"good": "fail"}
    suite.add_passing("a")
    assert suite.run(env=env).expect(0).results.device["name"] == "twin"


def test_a_run_does_not_guess_between_two_drivers_that_give_the_same_names(suite):
    suite.add_passing("a")
    rules = [f"clGetDeviceInfo text=other query=0x102D nth={n}" for n in (1, 2)]
    ended = suite.run(env=on_two_devices("clGetDeviceInfo name=twin", *rules))
    ended.assert_refused("several", "'other' and", "OCL_ICD_VENDORS")


def test_repro_chooses_its_device_as_a_run_does(tester):
    tester.write("case.cl", cl_file(passing()))
    refused = shoat_repro(tester.folder, "case.cl", env=TWO_DEVICES)
    assert refused.returncode == 2 and b"several" in refused.stderr
    shoat_repro(tester.folder, "case.cl", "--device", "a", env=on_two_devices(*NAMED_A_AND_AB))
    assert ": a, driver" in (tester.folder / "repro.c").read_text()


def test_two_runs_at_once_each_keep_to_their_device(suite):
    suite.add_passing("a", "b")
    started = {name: suite.start_run("--device", name, output=name, env=on_two_devices(*rules))
               for name, rules in [("basic", []), ("pthread", ["clEnqueueReadBuffer corrupt"])]}
    for name, status in ("basic", "pass"), ("pthread", "fail"):
        results = started[name].wait().results
        assert results.device["name"].startswith(name)
        assert results.statuses == {"a": status, "b": status}
