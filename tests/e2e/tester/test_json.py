"""The report that --json writes."""

import json

import driver
from documents import BROKEN_KERNEL, cl_file, failing, passing, skipping, storing, subtest
from harness import faults, has_word


def test_report_has_the_file_and_the_device(tester):
    outcome = tester.run(cl_file(passing()), report=True)
    report = outcome.report
    assert (report["format_version"], report["file"], report["status"]) == (1, "case.cl", "pass")
    assert set(outcome.device_run) >= {"device", "status", "reason", "errors", "builds", "subtests"}
    for fact in [driver.platform_info(driver.CL_PLATFORM_NAME),
                 driver.device_info(driver.CL_DEVICE_NAME),
                 driver.device_info(driver.CL_DEVICE_VERSION),
                 driver.device_info(driver.CL_DEVICE_OPENCL_C_VERSION),
                 driver.device_info(driver.CL_DRIVER_VERSION)]:
        assert fact in outcome.device_run["device"].values()


def test_device_text_is_escaped(tester):
    env = faults(r'clGetDeviceInfo "name=A \"quoted\" größe"', "clGetDeviceInfo driver=9.8.7")
    device = tester.run(cl_file(), env=env, report=True).device_run["device"]
    assert device["name"] == 'A "quoted" größe'
    assert "9.8.7" in device.values()


def test_subtests_have_status_reason_and_times(tester):
    text = cl_file(passing(), failing(), skipping(), subtest("lost", "absent"))
    entries = tester.run(text, report=True).device_run["subtests"]
    assert [(entry["name"], entry["status"], bool(entry["reason"]), bool(entry["mismatches"]))
            for entry in entries] == [
        ("good", "pass", False, False), ("bad", "fail", True, True),
        ("huge", "skip", True, False), ("lost", "fail", True, False)]
    good, *_, lost = entries
    assert not good["errors"]
    assert "CL_INVALID_KERNEL_NAME" in json.dumps(lost["errors"])
    for phase in ["parse", "build", "launch"]:
        assert good["times"][phase] > 0


def test_mismatch_has_both_values(tester):
    outcome = tester.run(cl_file(storing("wrong", stored=4321, expected=1234)), report=True)
    (entry,) = outcome.device_run["subtests"]
    mismatches = json.dumps(entry["mismatches"])
    assert has_word(mismatches, 4321) and has_word(mismatches, 1234)


def test_report_stays_valid_json_with_nan_and_infinity(tester):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    tester.run(cl_file(subtest("special", "nothing", "arg_in: 0 buffer float[3] nan inf 1",
                               "arg_out: 0 buffer float[3] 1 1 -inf")), report=True)
    report = json.loads((tester.folder / "report.json").read_bytes(), parse_constant=refuse)
    assert report["runs"][0]["subtests"][0]["mismatches"]


def test_failed_build_has_its_options_and_log(tester):
    text = cl_file(passing(), config="build_options: -D UNUSED", source=BROKEN_KERNEL)
    run = tester.run(text, report=True).device_run
    (build,) = run["builds"]
    assert run["status"] == "fail" and run["reason"]
    assert "-D UNUSED" in build["options"]
    assert "undeclared" in build["log"]


def test_malformed_file_is_reported_too(tester):
    report = tester.run(cl_file(config="colour: red"), report=True).report
    assert report["status"] == "fail"
    assert "colour" in json.dumps(report)


def test_report_that_cannot_be_written_fails_the_run(tester):
    outcome = tester.run(cl_file(passing()), "--json", "absent/report.json")
    assert outcome.result == "fail"
    assert "absent/report.json" in outcome.stderr


def test_report_never_overwrites_the_test(tester):
    text = cl_file(passing())
    tester.run(text, "--json", "case.cl").assert_refused("case.cl")
    assert (tester.folder / "case.cl").read_text() == text


def test_report_replaces_only_a_report(tester):
    values = tester.write("values.txt", "7")
    text = cl_file(storing("reads", expected=f"text_file {values}"))
    tester.run(text, "--json", values).assert_refused(values, "stays as it is")
    assert (tester.folder / values).read_text() == "7"
    report = tester.write("empty.json", "")
    for content, status in (text, "pass"), (cl_file(failing()), "fail"):
        tester.run(content, "--json", report)
        assert json.loads((tester.folder / report).read_bytes())["status"] == status
