"""A header beside a lit test. No shipped file has one, since PoCL 3.1 takes no -I with a space."""

from repro.support import Reproducer

FILE = """// RUN: clspv %s -o %t.spv
#include "include/halves.h"
kernel void swap_halves(global uint *words) { *words = SWAPPED(*words); }
"""


def test_it_is_found_from_another_folder_and_goes_into_a_reproducer(tester):
    file = tester.write("lit/case.cl", FILE)
    assert tester.command(file).result == "fail"
    header = tester.write("lit/include/halves.h", "#define SWAPPED(w) ((w) << 16 | (w) >> 16)\n")
    assert tester.command(file).result == "pass"
    reproducer = Reproducer(tester.folder, file)
    (tester.folder / header).unlink()
    assert reproducer.verdict() == "pass"
