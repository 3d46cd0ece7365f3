"""Puts chosen bytes in front of the tester's comparison, through a kernel that copies them."""

import re
import struct

from documents import SCALARS, cl_file, subtest


def byte_size(buffer):
    """The size of a buffer written as `TYPE[count] ...`."""
    scalar, width, count = re.match(r"([a-z]+)(\d*)\[(\d+)]", buffer).groups()
    lanes = {"": 1, "3": 4}.get(width) or int(width)
    return struct.calcsize(SCALARS[scalar]) * lanes * int(count)


def copying(name, actual, expected, *lines):
    return subtest(name, "copy", f"global_size: {byte_size(actual)}",
                   f"arg_out: 0 buffer {expected}", f"arg_in: 1 buffer {actual}", *lines)


def check_comparisons(tester, rows, config="", env=None):
    """Runs rows of (verdict, actual buffer, expected buffer) as the subtests of one file."""
    names = [f"{actual} against {expected}" for _, actual, expected in rows]
    subtests = [copying(name, *row[1:]) for name, row in zip(names, rows)]
    outcome = tester.run(cl_file(*subtests, config=config), env=env, report=True)
    assert outcome.subtests == {name: row[0] for name, row in zip(names, rows)}, outcome
    # A failure must come from the comparison, not from a launch that went wrong.
    for entry in outcome.device_run["subtests"]:
        assert bool(entry["mismatches"]) == (entry["status"] == "fail"), entry
