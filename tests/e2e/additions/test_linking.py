"""Separate compilation."""

import pytest

from additions.support import route_of
from documents import header, line_of, subtest

MAIN = '#include "api.h"\nkernel void use(global int *out) { *out = scale(offset(BASE)); }\n'
FILES = {
    "api.h": "int scale(int value);\nint offset(int value);\n",
    "scale": "int scale(int value) { return BASE * value; }\n",
    "offset": '#include "api.h"\nint offset(int value) { return value + 4; }\n',
}
TESTS = [subtest("right", "use", "arg_out: 0 buffer int[1] 21"),
         subtest("wrong", "use", "arg_out: 0 buffer int[1] 22")]


def linked(keys, *subtests, files=FILES):
    config = f"build_options: -DBASE=3\nheaders: api.h\n{keys}"
    sections = "".join(f"[file {name}]\n{text}" for name, text in files.items())
    return f"{header(*subtests, config=config)}[program source]\n{MAIN}{sections}"


def run(tester, text):
    return tester.run(text, name="sub/case.program_test", report=True)


@pytest.mark.parametrize("keys", [
    "link_sources: scale offset",
    "link_library: scale offset",
    "link_library: scale\nlink_sources: offset",
    "link_library: scale\nlink_library: offset",
])
def test_parts_are_linked(tester, keys):
    outcome = run(tester, linked(keys, *TESTS))
    assert outcome.subtests == {"right": "pass", "wrong": "fail"}, outcome
    assert route_of(outcome) == "compile and link"


def test_parts_come_from_the_folder_of_the_file(tester):
    for name, text in FILES.items():
        tester.write(f"sub/{name}", text)
    outcome = run(tester, linked("link_sources: scale offset", *TESTS, files={}))
    assert outcome.subtests == {"right": "pass", "wrong": "fail"}, outcome


def test_error_in_a_part_is_given_its_line(tester):
    broken = {**FILES, "scale": "int scale(int value) { return undeclared; }\n"}
    text = linked("link_sources: scale offset", *TESTS, files=broken)
    outcome = run(tester, text)
    assert (outcome.result, outcome.subtests) == ("fail", {}), outcome
    assert f"case.program_test:{line_of(text, 'undeclared')}:31" in outcome.stdout
    assert "CL_COMPILE_PROGRAM_FAILURE" in outcome.stdout


@pytest.mark.parametrize("sources, result", [
    ("scale offset", "fail"), ("scale offset scale", "pass")])
def test_refusal_of_the_link_satisfies_expect_build_fail(tester, sources, result):
    outcome = run(tester, linked(f"link_sources: {sources}\nexpect_build_fail: true"))
    assert outcome.result == result, outcome


def test_link_options_reach_the_linker(tester):
    outcome = run(tester, linked("link_sources: scale offset\nlink_options: -no-such", *TESTS))
    assert (outcome.result, outcome.subtests) == ("fail", {}), outcome
    assert "clLinkProgram" in outcome.stdout


def test_missing_part_is_no_refusal_of_the_compiler(tester):
    text = linked("link_sources: scale offset lost\nexpect_build_fail: true")
    run(tester, text).assert_refused(f"case.program_test:{line_of(text, 'lost')}:28:")
