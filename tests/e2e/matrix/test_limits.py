"""A few lines that stand for too much are refused in little memory."""

import os

import pytest

from documents import header, subtest, words
from tester.test_limits import GIB, MEASURED, peak_bytes

SOURCE = "program_source_file: small.cl"


def axis(name, values):
    return f"matrix: {name} = {words(range(values))}\ndevice_regex: ${{{name}}}"


def launching(*lines):
    return subtest("t", "k", *lines)


@pytest.mark.parametrize("config, tests, message", [
    pytest.param("\n".join([SOURCE] + [axis(name, 100) for name in "ABCDEFGHIJKL"]), "",
                 "65536 combinations", id="axes"),
    pytest.param(SOURCE, launching(*[f"matrix: {name} = {words(range(35))}" for name in "ABC"],
                                   "timeout: 1${A}${B}${C}") * 2,
                 "65536 subtests", id="sections"),
    pytest.param(SOURCE, launching(axis("A", 1000), f"arg_in: 0 buffer long[{2**21}] file large"),
                 "256 MiB", id="data"),
    pytest.param(f"program_binary_file: large\n{axis('A', 1000)}", "", "256 MiB", id="binary"),
    pytest.param(f"{SOURCE}\nmatrix: A = {'a' * 100_000}\nbuild_options: {'${A}' * 100_000}", "",
                 "256 MiB", id="substitution"),
    pytest.param(f"{SOURCE}\n{axis('A', 10000)}\nstruct: s {{ int a[65536]; }}", "",
                 "256 MiB", id="structs"),
])
def test_too_much_is_refused(tester, config, tests, message):
    tester.write("small.cl", "kernel void k() {}")
    os.truncate(tester.folder / tester.write("large", "x"), 2**24)
    outcome = tester.run(header(tests, config=config), name="case.program_test", under=MEASURED)
    outcome.assert_refused("case.program_test:", message)
    assert peak_bytes(tester) < GIB / 2
