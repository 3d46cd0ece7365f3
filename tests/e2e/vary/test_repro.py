"""A reproducer takes the path that it is asked for."""

import pytest

from amber import scripts
from documents import STORE_KERNEL, cl_file, passing, subtest
from harness import faults
from repro.support import Reproducer, shoat_repro
from vary.paths import LIT_TEST, WRONG_ONLY
from vary.test_paths import CALLS


def test_the_driver_gets_the_testers_calls_and_the_fault_shows(tester, variation):
    reproducer = Reproducer(tester.folder, tester.write("case.cl", cl_file(passing())),
                            "--variation", variation)
    assert f"Path:   {variation}" in reproducer.text
    wanted = {"cl" + call for call in CALLS[variation].split()}
    watched = {"cl" + call for calls in CALLS.values() for call in calls.split()}
    log = tester.folder / "calls"
    assert reproducer.verdict(faults(*(f"{call} log={log}" for call in watched))) == "pass"
    calls = [line.split()[1] for line in log.read_text().splitlines()]
    assert set(calls) == wanted
    assert calls.count("clCreateContext") == CALLS[variation].count("CreateContext")
    others = [rule for name, rule in WRONG_ONLY.items() if name != variation]
    assert reproducer.verdict(faults(*others)) == "pass"
    assert reproducer.verdict(faults(WRONG_ONLY[variation])) == "fail"


def test_an_amber_script_is_bound_by_a_build_from_source(tester, variation):
    file = tester.write("case.amber", scripts.script(scripts.RUN, "EXPECT b IDX 0 EQ 11 21"))
    silent = faults(*(f"clGetKernelArgInfo error=-19 made={how}"
                      for how in ("binary", "link", "il")))
    reproducer = Reproducer(tester.folder, file, "--variation", variation, env=silent)
    assert "whole test, which passes" in reproducer.said
    assert reproducer.verdict() == "pass", reproducer.printed
    assert reproducer.verdict(faults(WRONG_ONLY[variation])) == "fail"


@pytest.mark.parametrize("content, name", [
    (cl_file(passing("sum"), passing("sum b")), "sum [binary]"),
    (cl_file(source=STORE_KERNEL), "build [binary]"),
    (LIT_TEST, "build [binary]"),
], ids=["subtest", "no subtest", "lit"])
def test_the_name_that_the_tester_prints_chooses_the_path(tester, content, name):
    reproducer = Reproducer(tester.folder, tester.write("case.cl", content), subtest=name)
    assert reproducer.verdict() == "pass"
    assert reproducer.verdict(faults("clCreateProgramWithBinary error=-42")) == "fail"


def test_a_write_past_host_memory_is_seen(tester):
    beyond = subtest("beyond", "store", "arg_out: 0 buffer int[1] 7", "arg_in: 1 int 7")
    source = STORE_KERNEL.replace("out[0] =", "out[1] = out[0] =")
    reproducer = Reproducer(tester.folder, tester.write("case.cl", cl_file(beyond, source=source)),
                            "--variation", "host-ptr")
    assert reproducer.verdict() == "fail" and "past its end" in reproducer.printed


@pytest.mark.parametrize("flags, message", [
    (["--variation", "no-opt"], "the build is already not optimised"),
    (["--variation", "all"], "host-ptr"),
    (["--variation", "link", "--subtest", "good [binary]"], "different paths"),
])
def test_refusal(tester, flags, message):
    file = tester.write("case.cl", cl_file(passing(), config="build_options: -cl-opt-disable"))
    refused = shoat_repro(tester.folder, file, *flags)
    assert refused.returncode == 2 and message in refused.stderr.decode(), refused
    assert not (tester.folder / "repro.c").exists()
