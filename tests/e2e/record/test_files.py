"""How --record reads and writes files."""

import re

import pytest

from documents import header
from harness import REPOSITORY, faults
from record.support import SOURCE, copying, file_of, printing, record

ARG_OUT = r"(?m)^(arg_out: *\d+ buffer \w+\[\d+\])((?:.*\\\n)*.*)"
BEFORE, AFTER = (file_of(copying("t", "int", 2, "1 2", text)) for text in ("", " 1 2"))


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_the_byte_order_mark_and_line_ends_stay(tester, line_end):
    text = "\ufeff" + file_of(copying("é", "int", 60, "series 1000", ""))
    plain, _ = record(tester, text)
    assert plain.startswith("\ufeff/*!") and "\\\n" in plain
    assert record(tester, text.replace("\n", line_end))[0] == plain.replace("\n", line_end)


def test_what_is_printed_stays_out_of_the_file(tester):
    text = file_of(printing("t", "noise\n"))
    printed, remarks = record(tester, text, env=faults("exit print=48"))
    assert printed == text and "noise" in remarks and "fault layer" in remarks


def test_in_place_follows_a_link_and_keeps_the_mode(tester):
    target = tester.folder / tester.write("real/case.cl", BEFORE)
    target.chmod(0o750)
    (tester.folder / "link.cl").symlink_to("real/case.cl")
    with target.open() as reader:
        process = tester.process("--record", "--in-place", "link.cl")
        assert (process.returncode, process.stdout) == (0, b"")
        assert reader.read() == BEFORE
    assert (tester.folder / "link.cl").is_symlink() and target.read_text() == AFTER
    assert target.stat().st_mode & 0o777 == 0o750 and list(target.parent.iterdir()) == [target]
    written = target.stat().st_ino
    assert tester.process("--record", "--in-place", "link.cl").returncode == 0
    assert target.stat().st_ino == written
    tester.command("--in-place", "link.cl").assert_refused("--record")


def test_with_config_the_header_is_recorded(tester):
    config = tester.write("case.program_test", header(copying("t", "int", 2, "1 2", "")))
    record(tester, SOURCE, "-config", config, "--in-place")
    assert (tester.folder / config).read_text() == header(copying("t", "int", 2, "1 2", " 1 2"))


@pytest.mark.parametrize("name, pattern", [
    ("cl/program/execute/get-group-id.cl", ARG_OUT),
    ("cl/program/execute/scalar-arguments.program_test", ARG_OUT),
    ("amber/work-groups.amber", r"(?m)^(EXPECT \w+ IDX 0 EQ)((?:.*\\\n)*.*)"),
], ids=["cl", "program_test", "amber"])
def test_a_shipped_file_is_recorded_again(tester, name, pattern):
    shipped = (REPOSITORY / "tests" / name).read_text()
    name = name.rpartition("/")[2]
    assert record(tester, shipped, name=name)[0] == shipped
    blanked, count = re.subn(pattern, r"\1", shipped)
    recorded, _ = record(tester, blanked, name=name)
    assert count > 0 and re.sub(pattern, r"\1", recorded) == blanked != recorded
    assert tester.run(recorded, name=name).result == "pass"
    assert tester.run(recorded, name=name, env=faults(
        "clEnqueueReadBuffer corrupt")).result == "fail"
