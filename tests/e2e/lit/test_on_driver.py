"""What the driver is asked of a lit test, and what is said to be left out."""

import re

import pytest

from documents import cl_file, passing
from harness import REPOSITORY, faults
from summary.reports import page_data

SHIPPED = REPOSITORY / "tests/lit"
REFLECTING = "// RUN: clspv %s -o %t.spv\n// RUN: clspv-reflection %t.spv | FileCheck %s\n"
KERNEL = "kernel void k(global int *p, local short *l, float f) {}\n"
SAYS_ALL = """// RUN: clspv %s -o %t.spv -pod-ubo
// RUN: spirv-dis %t.spv | FileCheck %s
// CHECK: OpLoad
// CHECK: OpStore
kernel void k() {}
"""
NOTES = ["build only: this file has no reflection checks that a driver can answer",
         "not checked: 2 CHECK lines on SPIR-V or other output of clspv",
         "dropped 1 option that only clspv knows: -pod-ubo"]


@pytest.mark.parametrize("right, wrong, said", [
    ("kernel_decl,k", "kernel_decl,j", "no kernel 'j'"),
    ("kernel,k,arg,p,argOrdinal,0", "kernel,k,arg,q,argOrdinal,0", 'name "p", not "q"'),
    ("kernel,k,arg,l,argOrdinal,1", "kernel,k,arg,l,argOrdinal,2", 'name "f", not "l"'),
    ("kernel,k,arg,f,argOrdinal,2", "kernel,k,arg,f,argOrdinal,3", "no argument 3"),
    ("kernel,k,arg,f", "kernel,k,arg,g", "no argument 'g'"),
    ("kernel,k,arg,l,{{.*}}argKind,local", "kernel,k,arg,l,{{.*}}argKind,buffer", 'class "local"'),
    ("kernel,k,arg,f,argSize,4", "kernel,k,arg,f,argSize,8", 'size "4", not "8"'),
    ("kernel,k,arg,l,arrayElemSize,2", "kernel,k,arg,l,arrayElemSize,4", 'size "2", not "4"'),
])
def test_each_field_can_fail(tester, right, wrong, said):
    outcome = tester.run(f"{REFLECTING}// CHECK: {right}\n// CHECK: {wrong}\n{KERNEL}")
    assert list(outcome.subtests.values()) == ["pass", "pass", "fail"], outcome
    assert said in outcome.stdout and "case.cl:4:" in outcome.stdout, outcome


def test_images_and_samplers_are_told_apart(tester):
    kinds = ["ro_image", "wo_image", "sampler", "buffer", "pod"]
    lines = [f"// CHECK: kernel,k,arg,{name},argKind,{kind}\n" for name in kinds[:3]
             for kind in kinds]
    outcome = tester.run(REFLECTING + "".join(lines) + """kernel void k(
        read_only image2d_t ro_image, write_only image2d_t wo_image, sampler_t sampler) {}""")
    assert list(outcome.subtests.values())[1:] == [
        "pass" if name == kind else "fail" for name in kinds[:3] for kind in kinds], outcome


def test_a_size_that_the_driver_cannot_tell_is_no_pass(tester):
    outcome = tester.run(REFLECTING + """// CHECK: kernel,k,arg,{{.*}},argOrdinal,0,argSize,99
        typedef struct { int a; } box;
        kernel void k(box b) {}""")
    assert outcome.subtests == {"build": "pass", "kernel k argument 0": "skip"}, outcome


def test_there_is_one_build_for_each_set_of_standard_options(tester):
    outcome = tester.command(SHIPPED / "options.cl", report=True)
    assert [build["options"].replace(" -cl-kernel-arg-info", "")
            for build in outcome.device_run["builds"]] == [
        "-DELEMENT=short -cl-std=CL1.2", "-DELEMENT=int4 -cl-fast-relaxed-math -cl-std=CL1.2",
        "-DELEMENT=float -cl-std=CL3.0"]
    assert set(outcome.subtests.values()) == {"pass"}, outcome


def test_build_only_needs_the_build_and_the_kernels(tester):
    assert tester.run(SAYS_ALL + "mistake").result == "fail"
    outcome = tester.run(SAYS_ALL, env=faults("clReleaseKernel error=-6"))
    assert outcome.subtests == {"build only": "fail"}, outcome


@pytest.mark.parametrize("text, reason", [
    ("// RUN: clspv %s -verify\n#error", "it tests clspv's own diagnostics"),
    ("// RUN: clspv %s\n#pragma OPENCL EXTENSION cl_none : enable", "the device lacks cl_none"),
])
def test_a_skip_has_its_reason(tester, text, reason):
    outcome = tester.run(text, report=True)
    assert (outcome.result, outcome.device_run["reason"]) == ("skip", reason)


def test_the_example_in_the_docs_prints_what_they_show(tester):
    page = (REPOSITORY / "docs/lit.md").read_text()
    example, shown = re.findall(r"(?ms)^```\w+\n(.*?)^```$", page)
    printed = tester.run(example).stdout.splitlines()
    assert [line for line in printed if line.startswith("note:") or " ... " in line] == (
        shown.splitlines())


def test_a_header_wins_over_run_lines(tester):
    outcome = tester.run(cl_file(passing()) + "// RUN: not clspv %s\n", "--run-lines")
    assert list(outcome.subtests.values()) == ["pass"], outcome


def test_notes_reach_the_output_and_json_of_the_tester(tester):
    outcome = tester.run(SAYS_ALL, report=True)
    assert outcome.subtests == {"build only": "pass"}
    assert outcome.device_run["notes"] == NOTES
    assert re.findall(r"(?m)^note: (.*)", outcome.stdout) == NOTES


def test_notes_reach_the_results_and_the_reports(suite):
    suite.write("tests/a.cl", SAYS_ALL)
    record = suite.run().expect(0).results["a"]
    junit = suite.shoat("summary", "junit", "out").expect(0).stdout
    for text in record.out, junit, str(page_data(suite, "out")):
        assert [note for note in NOTES if note in text] == NOTES
    assert record.piglit["shoat"]["verdict"]["result"]["notes"] == NOTES
