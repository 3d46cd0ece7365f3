#!/usr/bin/python3
"""Runs Piglit's tester and ours on Piglit's program tests, and compares every verdict.

Exits with 1 unless the differences are exactly those that docs/from-piglit.md explains, each
for the cause given there. Those hold for Debian 12's Piglit on PoCL 3.1, the default driver.
"""

import argparse
import re
import sys
from pathlib import Path

import corpus

WRONG_SPECIAL_VALUE = r"(?m)^ +\[\d+\]\S* +\d+ +-?(nan|inf) \("
VSTOREA_PADDING = r"(?m)^ +\[7\] +\d+ .* 0 \(0x0000\)"

# The files that only we fail, with a pattern for the cause in our output.
KNOWN_CAUSES = {
    "builtin-float-copysign-1.0.generated.cl": WRONG_SPECIAL_VALUE,
    "builtin-float-fmod-1.0.generated.cl": WRONG_SPECIAL_VALUE,
    "builtin-float-pow-1.0.generated.cl": WRONG_SPECIAL_VALUE,
    "builtin-float-tgamma-1.0.generated.cl": WRONG_SPECIAL_VALUE,
    "fdiv-modifiers-f32.cl": WRONG_SPECIAL_VALUE,
    "fdiv-modifiers-f64.cl": WRONG_SPECIAL_VALUE,
    "bswap.cl": "written 64 bytes past the end",
    "clz-optimizations.cl": "written 64 bytes past the end",
    "constant-load.cl": "written 4 bytes past the end",
    "pyrit-wpa-psk.cl": "written 8 bytes past the end",
    "vstorea_half-float-global.cl": VSTOREA_PADDING,
    "vstorea_half-double-global.cl": VSTOREA_PADDING,
}


def differences(theirs: corpus.Outcome, ours: corpus.Outcome) -> list[str]:
    """Subtests are paired by position, because Piglit lets several share a name."""
    found = []
    if theirs.status != ours.status:
        found.append(f"the file: {theirs.status} in Piglit, {ours.status} here")
    if len(theirs.subtests) != len(ours.subtests):
        found.append(f"{len(theirs.subtests)} subtests in Piglit, {len(ours.subtests)} here")
    for (their_name, their_status), (name, status) in zip(theirs.subtests, ours.subtests):
        named = their_name != "(null)"
        if named and not re.fullmatch(re.escape(their_name) + r"( \(\d+\))?", name):
            found.append(f"'{their_name}' in Piglit is '{name}' here")
        if their_status != status:
            found.append(f"{name}: {their_status} in Piglit, {status} here")
    return found


def is_explained(file: str, theirs: corpus.Outcome, ours: corpus.Outcome) -> bool:
    cause = KNOWN_CAUSES.get(Path(file).name)
    if cause is None:
        return not differences(theirs, ours)
    return (theirs.status, ours.status) == ("pass", "fail") and bool(re.search(cause, ours.output))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    arguments = corpus.parse_arguments(parser)

    files = list(corpus.program_tests(arguments).values())
    theirs, ours = (
        corpus.run_files(folder / "cl-program-tester", arguments.piglit, files, arguments.jobs)
        for folder in (arguments.piglit / "bin", arguments.bin))

    unexplained = [file for file in files if not is_explained(file, theirs[file], ours[file])]
    differing = [file for file in files if differences(theirs[file], ours[file])]
    for file in sorted({*unexplained, *differing}):
        print(f"{'UNEXPLAINED' if file in unexplained else 'known'}: {file}")
        for line in differences(theirs[file], ours[file]) or ["a known difference is gone"]:
            print(f"    {line}")
    print(f"{len(files)} files, {sum(len(ours[file].subtests) for file in files)} subtests: "
          f"{len(differing)} files differ, {len(unexplained)} unexplained")
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
