"""The time left, in the progress line."""

from harness import faults
from run.probes import Trap, during
from run.test_console import read_until


def test_nothing_is_estimated_from_a_sliver_of_the_work(suite):
    suite.add_passing("large", "small")
    large = suite.folder / "tests/large.cl"
    large.write_text(large.read_text().ljust(1000 * large.stat().st_size))
    started = suite.start_run(jobs=2, env=faults(*Trap(suite, during("large")).rules))
    assert "left" not in read_until(started.process.stdout.fileno(), "1/2 tests.* 1 pass\n")
