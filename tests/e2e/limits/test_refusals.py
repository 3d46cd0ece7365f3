"""Past a limit, each command says so, with far too little memory and time to do what was asked."""

import gzip
import os
import re
import resource

import pytest

from limits.excesses import EXCESSES, GIB, write_named_files
from summary.reports import STORED

# These use up a file's whole allowance before they are refused, so one command has to do.
CHEAP = {name: case for name, case in EXCESSES.items() if "256 MiB" not in case[1]}


def confined(memory=GIB):
    def set_limits():
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    return {"preexec_fn": set_limits}


@pytest.mark.parametrize("name", EXCESSES)
def test_check_names_the_limit_and_the_line(suite, name):
    text, refusal = EXCESSES[name]
    write_named_files(suite)
    ended = suite.shoat("check", suite.write(name, text), **confined()).expect(1)
    assert re.match(rf"{name}:\d+:\d+: error: .*{refusal}", ended.stderr), ended
    assert len(ended.stderr) < 1000


@pytest.mark.parametrize("name", CHEAP)
def test_tester_fails_the_file(tester, name):
    text, refusal = CHEAP[name]
    write_named_files(tester)
    under = ["prlimit", f"--as={GIB}", "--cpu=20"]
    tester.run(text, name=name, under=under).assert_refused(f"{name}:", refusal)


def test_run_fails_each_file_and_goes_on(suite):
    write_named_files(suite)
    for number, (name, (text, _)) in enumerate(CHEAP.items()):
        suite.write(f"{number:02}-{name}", text)
    # The driver needs most of this.
    results = suite.run(paths=["."], **confined(4 * GIB)).expect(1).results
    for name, (_, refusal) in zip(sorted(results.tests), CHEAP.values(), strict=True):
        assert results[name].status == "fail"
        assert refusal in results[name].verdict.reason


def test_profile_that_unpacks_to_too_much_is_refused(suite):
    suite.write("tests/cl.xml.gz", gzip.compress(bytes(2**20)) * 1025)
    suite.shoat("check", "tests/cl.xml.gz", **confined()).assert_refused("cl.xml.gz", "1 GiB")


def test_results_beyond_the_limit_are_refused_unread(suite):
    os.truncate(suite.folder / suite.write("huge.json", "{"), 4 * GIB)
    suite.shoat("summary", "console", "huge.json", **confined()).assert_refused("4 GiB")


@pytest.mark.parametrize("name", ["results.json", "journal.jsonl"])
def test_json_nested_without_end_is_refused(suite, name):
    depth = 1_000_000
    text = b'{"x":' + b"[" * depth + b"]" * depth + b"," + (STORED / name).read_bytes()[1:]
    suite.shoat("summary", "console", suite.write(name, text), **confined()).assert_refused(name)


def test_gzip_with_one_changed_letter_is_refused(suite):
    packed = gzip.compress((STORED / "results.json").read_bytes(), compresslevel=0)
    suite.shoat("summary", "console", suite.write("good.json.gz", packed)).expect(0)
    suite.write("bad.json.gz", packed.replace(b'"status":"fail"', b'"status":"pass"', 1))
    suite.shoat("summary", "console", "bad.json.gz").assert_refused("bad.json.gz", "damaged")


def test_number_too_large_for_its_member_is_not_cut_down(suite):
    text = (STORED / "results.json").read_bytes().replace(b'"repeat":1', b'"repeat":4294967297')
    suite.shoat("summary", "console", suite.write("a.json", text)).assert_refused("4294967297")
