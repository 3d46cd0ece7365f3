"""shoat check and shoat devices."""

import re
import shlex

import pytest

import driver
from documents import BROKEN_KERNEL, failing, passing
from harness import TWO_DEVICES, faults
from run.probes import NO_DRIVER, result, write_profile


def test_check_only_parses(suite):
    suite.add("a", passing(), failing())
    suite.add("b", passing(), source=BROKEN_KERNEL)
    ended = suite.shoat("check", "tests", env=NO_DRIVER).expect(0)
    assert (ended.stdout, ended.stderr) == ("2 files with 3 subtests; no errors\n", "")


def test_check_reports_every_malformed_file(suite):
    suite.add("a", config="colour: red")
    suite.add_passing("b")
    suite.add("c", config="flavour: sour")
    ended = suite.shoat("check", "tests").expect(1)
    assert re.findall(r"tests/(\w)\.cl:3", ended.stderr) == ["a", "c"]
    assert "2 files with an error" in ended.stdout


def test_check_reads_the_files_of_a_profile(suite):
    profile = write_profile(suite, files={"a": "/*!\n[config]\ncolour: red\n!*/"},
                            scripts={"b": result("pass")})
    assert "piglit/tests/0.cl:3" in suite.shoat("check", profile).expect(1).stderr


def test_check_of_nothing_is_no_success(suite):
    suite.write("tests/notes.txt", "")
    suite.shoat("check", "tests").assert_refused("no .cl")


def test_devices_shows_what_the_driver_says(suite):
    shown = suite.shoat("devices", env={"PIGLIT_CL_DEVICE": "absent"}).expect(0).stdout
    assert shown.startswith(driver.device_info(driver.CL_DEVICE_NAME) + "\n")
    assert driver.device_info(driver.CL_DRIVER_VERSION) in shown


def test_the_options_that_devices_prints_choose_each_device(suite):
    suite.add("a", passing(), config="require_device_extensions: cl_absent")
    shown = suite.shoat("devices", env=TWO_DEVICES).expect(0).stdout
    devices = re.findall(r"^(\S.*)\n(?: .*\n)*?  select +(.*)", shown, re.MULTILINE)
    assert len(devices) == 2
    for name, options in devices:
        ended = suite.run("--overwrite", *shlex.split(options), env=TWO_DEVICES)
        assert ended.results.device["name"] == name


@pytest.mark.parametrize("env, word", [
    (NO_DRIVER, "no OpenCL driver"), (faults("clGetDeviceIDs segv"), "SIGSEGV")])
def test_devices_says_why_there_are_none(suite, env, word):
    ended = suite.shoat("devices", env=env)
    ended.assert_refused(word)
    assert ended.stdout == ""
