"""The supervisor stays small, however large the suite."""

import pytest

import harness
from documents import cl_file, passing
from harness import faults
from run.probes import peak_megabytes

FILES = 10_000


@pytest.mark.skipif(b"__asan_init" in harness.SHOAT.read_bytes(), reason="built with a sanitizer")
def test_ten_thousand_files_with_a_baseline_line_for_each_subtest(suite):
    subtests = [f"subtest number {number}" for number in range(3)]
    text = cl_file(*map(passing, subtests), config="require_device_extensions: cl_absent")
    lines = []
    for number in range(FILES):
        name = f"builtin-float-with-a-long-name-1.0.generated-{number}"
        suite.write(f"tests/{name}.cl", text)
        lines += [f"{name},Skip\n", *(f"{name}@{subtest},Skip\n" for subtest in subtests)]
    baseline = suite.write("fails.txt", "".join(lines))
    started = suite.start_run("--baseline", baseline, env=faults("exit log=ran", "exit hang"))
    started.wait_until((suite.folder / "ran").exists)
    assert peak_megabytes(started.process.pid) < 50
