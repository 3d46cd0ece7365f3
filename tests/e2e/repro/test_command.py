"""What `shoat repro` chooses, refuses and survives, and that text stays text."""

import shutil

import pytest

from amber.scripts import RUN, script
from documents import STORE_KERNEL, cl_file, failing, header, passing, skipping, subtest
from harness import REPOSITORY, TWO_DEVICES, faults
from repro.support import Reproducer, shoat_repro

CASES = cl_file(passing("sum"), failing("sum (wide)"), skipping())


@pytest.mark.parametrize("flags, options, message", [
    ([], {}, "one subtest, not 3"),
    ([], {"subtest": "su"}, "sum (wide)"),
    ([], {"subtest": "other"}, "no subtest matches 'other'"),
    ([], {"subtest": "huge"}, "is skipped"),
    ([], {"subtest": "sum", "output": "case.cl"}, "would overwrite"),
    ([], {"subtest": "sum", "output": "alias.c"}, "would overwrite"),
    ([], {"subtest": "sum", "output": "."}, "regular file"),
    ([], {"subtest": "sum", "output": "no/such.c"}, "no/such.c"),
    (["--device", "none"], {"subtest": "sum"}, "no OpenCL device"),
    (["--timeout", "0"], {"subtest": "sum"}, "--timeout"),
    ([], {"subtest": "sum", "env": faults("clGetDeviceIDs segv")}, "SIGSEGV"),
])
def test_refusal(tester, flags, options, message):
    (tester.folder / "alias.c").symlink_to(tester.write("case.cl", CASES))
    refused = shoat_repro(tester.folder, "case.cl", *flags, **options)
    assert refused.returncode == 2 and message in refused.stderr.decode(), refused
    assert sorted(path.name for path in tester.folder.iterdir()) == ["alias.c", "case.cl"]
    assert (tester.folder / "case.cl").read_text() == CASES


def test_a_skip_that_only_the_driver_shows_leaves_an_earlier_reproducer(tester):
    earlier = tester.write("earlier.c", "// Test: earlier")
    fact = subtest("fact", "k", "expect_arg: 0 name out")
    source = "kernel void k(global int *out) {}"
    tester.write("case.cl", cl_file(fact, config="language: c++", source=source))
    refused = shoat_repro(tester.folder, "case.cl", output=earlier,
                          env=faults("clGetKernelArgInfo error=-19"))
    assert refused.returncode == 2 and b"is skipped" in refused.stderr, refused
    assert (tester.folder / earlier).read_text() == "// Test: earlier"


def test_only_a_reproducer_is_overwritten(tester):
    included = tester.write("store.c", STORE_KERNEL)
    file = tester.write("case.cl", cl_file(passing(), source='#include "store.c"\n'))
    assert shoat_repro(tester.folder, file, output=included).returncode == 2
    assert (tester.folder / included).read_text() == STORE_KERNEL
    assert [shoat_repro(tester.folder, file).returncode for _ in range(2)] == [0, 0]


def test_run_lines_are_refused(tmp_path):
    refused = shoat_repro(tmp_path, REPOSITORY / "tests/lit/values.cl", subtest="RUN lines")
    assert refused.returncode == 2 and b"no OpenCL calls" in refused.stderr


def test_an_exact_name_wins_and_the_device_is_chosen_by_name(tester):
    reproducer = Reproducer(tester.folder, tester.write("case.cl", CASES), "--device", "pthread",
                            subtest="sum", env=TWO_DEVICES)
    assert "passes on pthread" in reproducer.said
    assert ": pthread" in reproducer.run(env=TWO_DEVICES).printed
    assert ": basic" in reproducer.run("basic", env=TWO_DEVICES).printed
    assert reproducer.verdict(faults("clGetDeviceInfo name=other")) == "pass"
    assert reproducer.run("none").code == 125 and "found " in reproducer.printed


def test_another_driver_is_not_taken_unasked(tester):
    reproducer = Reproducer(tester.folder, tester.write("case.cl", CASES), subtest="sum")
    assert reproducer.run(env={"OCL_ICD_VENDORS": "absent.icd"}).code == 125
    platform = reproducer.run().printed.split(": ")[1]
    (tester.folder / "repro.c").write_text(reproducer.text.replace(platform, "Another"))
    reproducer.compile()
    assert reproducer.run().code == 125 and f"found {platform}" in reproducer.printed
    assert reproducer.run(platform).code == 0


def test_a_device_that_lacks_an_extension_is_a_skip(tester):
    file = tester.write("case.cl", cl_file(passing(),
                                           config="require_device_extensions: cl_khr_fp64"))
    reproducer = Reproducer(tester.folder, file)
    assert reproducer.verdict() == "pass"
    assert reproducer.run(env=faults("clGetDeviceInfo without=cl_khr_fp64")).code == 125
    assert "lacks cl_khr_fp64" in reproducer.printed


@pytest.mark.parametrize("fault, said", [
    ("clBuildProgram segv", "SIGSEGV"),
    ("clEnqueueNDRangeKernel exit=0", "Then the tester ended"),
    ("clBuildProgram hang", "Then the tester ended"),
    ("clGetKernelArgInfo abort", "SIGABRT"),
    ("exit abort", "SIGABRT"),
])
def test_a_driver_that_dies_or_hangs_leaves_a_reproducer(tester, fault, said):
    timeout = 2 if "hang" in fault else 60
    reproducer = Reproducer(tester.folder, tester.write("case.cl", CASES), "--timeout", timeout,
                            subtest="sum", env=faults(fault))
    assert "has the whole test" in reproducer.said and said in reproducer.said
    assert reproducer.verdict(faults(fault)) == "fail"
    assert "timed out" in reproducer.printed if "hang" in fault else reproducer.verdict() == "pass"


@pytest.mark.parametrize("call", ["clReleaseEvent", "clReleaseMemObject", "clReleaseContext",
                                  "clGetKernelArgInfo", "clGetProgramBuildInfo"])
def test_an_error_that_fails_the_tester_fails_the_reproducer(tester, call):
    broken = faults(f"{call} error=-5")
    assert tester.run(cl_file(passing()), env=broken).result == "fail"
    assert Reproducer(tester.folder, "case.cl").verdict(broken) == "fail"


@pytest.mark.parametrize("fault", ["clBuildProgram abort", "clCreateKernel error=-5"])
def test_an_amber_script_that_cannot_be_fitted_only_builds(tester, fault):
    file = tester.write("case.amber", script(RUN, "EXPECT b IDX 0 EQ 11"))
    reproducer = Reproducer(tester.folder, file, env=faults(fault))
    assert "has only the build" in reproducer.said
    assert (reproducer.verdict(), reproducer.verdict(faults(fault))) == ("pass", "fail")


def test_text_stays_text(tester):
    name = 'a ??/ "%s%n" */ \u202e é'
    text = b"*/ %n \xff\xc3\xa9\x01" b"7\t\xe2\x80\xae"
    source = (b'// ??/ "\r\n#define TEXT \\\n"' + text + b'"\r\n'
              b"kernel void spell(global uchar *out) {\n"
              b"  for (int i = 0; i < sizeof TEXT - 1; ++i) out[i] = TEXT[i];\n}")
    check = f"arg_out: 0 buffer uchar[{len(text)}] {' '.join(map(str, text))}"
    head = header(subtest(name, "spell", check), config="build_options: -w -DX=%s*/")
    file = tester.write("*/\n#error ??/\\.program_test",
                        head.encode() + b"[program source]\n" + source)
    reproducer = Reproducer(tester.folder, file)
    assert reproducer.verdict() == "pass", reproducer.printed
    assert r'"// ?\?/ \"\r\n"' in reproducer.text


def test_included_files_travel_along(tester):
    tester.write("mine/in/a.h", '#define NEXT "../deep/b.h"\n#include NEXT\n')
    tester.write("mine/deep/b.h", STORE_KERNEL)
    file = tester.write("case.cl", cl_file(passing(), source="#include <a.h>\n",
                                           config=f"build_options: -I {tester.folder}/mine/in"))
    reproducer = Reproducer(tester.folder, file)
    shutil.rmtree(tester.folder / "mine")
    assert reproducer.verdict({"TMPDIR": str(reproducer.program.parent)}) == "pass"
    assert list(reproducer.program.parent.iterdir()) == [reproducer.program]


def test_a_file_that_is_only_asked_for_travels_and_one_that_is_only_named_does_not(tester):
    tester.write("in/maybe.h", "")
    tester.write("notes.txt", "private words")
    source = f'#define LABEL "notes.txt"\n#if __has_include("maybe.h")\n{STORE_KERNEL}\n#endif\n'
    reproducer = Reproducer(tester.folder, tester.write(
        "case.cl", cl_file(passing(), source=source, config="build_options: -I in")))
    assert reproducer.verdict() == "pass", reproducer.printed
    assert "Holds:  maybe.h" in reproducer.text and "private words" not in reproducer.text


def test_a_period_is_repeated_and_other_data_has_a_limit(tester):
    file = tester.write("case.cl", cl_file(
        subtest("period", "nothing", "arg_in: 0 buffer uchar[5000000] repeat 1 1 2"),
        subtest("random", "nothing", "arg_in: 0 buffer uchar[5000000] random")))
    assert "[] = {1, 1, 2};" in Reproducer(tester.folder, file, subtest="period").text
    assert b"at most 4194304 values" in shoat_repro(tester.folder, file, subtest="random").stderr
