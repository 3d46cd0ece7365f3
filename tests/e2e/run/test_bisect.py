"""`shoat run --bisect`, by itself and under `git bisect run`.

Each run has an empty cache, so most tests use a file that the compiler refuses at once.
"""

import shlex
import signal
from pathlib import Path

import pytest

import harness
from documents import STORE_KERNEL, failing, passing, skipping
from harness import faults
from run.probes import BUILD, LAUNCH, NO_DRIVER, READ, CallLog, result, write_profile

GOOD, BAD, SKIP, ABORT = 0, 1, 125, 128

# A commit is the settings of a driver. Its rules may leave files, which no other commit must see.
STEP = """rm -f state-*
set -a
. ./settings
exec "$@"
"""


def on_third_attempt(call, action):
    return (f"{call} {action} if=state-2 once=state-3", f"{call} log=state-2 if=state-1",
            f"{call} log=state-1")


def add_quick(suite, name="quick"):
    suite.add(name, config="expect_build_fail: true", source="#error refused\n")


def bisect(suite, *flags, paths=("tests",), **options):
    return suite.shoat("run", "--bisect", "-j", 1, *paths, *flags, **options)


def git(suite, *words):
    identity = {f"GIT_{role}_{key}": "test" for role in ("AUTHOR", "COMMITTER")
                for key in ("NAME", "EMAIL")}
    return harness.run("git", *words, cwd=suite.folder, env={
        **identity, "GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1", "LC_ALL": "C"})


def search(suite, commits, *flags):
    """Bisects these commits, each a subject and an environment, from the first to the last."""
    git(suite, "init").check_returncode()
    for subject, settings in commits.items():
        suite.write("settings", "".join(
            f"{name}={shlex.quote(value)}\n" for name, value in settings.items()))
        git(suite, "add", "settings").check_returncode()
        git(suite, "commit", "--allow-empty", "-m", subject).check_returncode()
    git(suite, "bisect", "start", "HEAD", f"HEAD~{len(commits) - 1}").check_returncode()
    git(suite, "bisect", "run", "sh", suite.write("step", STEP), harness.SHOAT, "run", "--bisect",
        "-j", 1, "tests", *flags)
    lines = git(suite, "bisect", "log").stdout.decode().splitlines()
    marks = [line[2:].partition(": ") for line in lines if line.startswith("# ")][2:]
    return [(mark, rest.partition("] ")[2]) for mark, _, rest in marks]


@harness.needs("git")
def test_git_finds_a_wrong_result_in_one_subtest(suite):
    suite.add("a", failing(), skipping(), passing("wanted"), source=STORE_KERNEL)
    wrong = faults(f"{READ} corrupt")
    marks = search(suite, {"old": {}, "fine": {}, "culprit": wrong, "new": wrong},
                   "--subtest", "wanted")
    assert marks[-1] == ("first bad commit", "culprit"), marks
    assert ("good", "fine") in marks


@harness.needs("git")
def test_git_finds_a_crash_past_a_driver_that_does_not_load(suite):
    add_quick(suite)
    crash = faults(f"{BUILD} segv")
    marks = search(suite, {"old": {}, "fine": {}, "culprit": crash, "later": crash,
                           "missing": NO_DRIVER, "dies": faults("clCreateContext abort"),
                           "mended": crash, "newer": crash, "new": crash})
    assert marks[-1] == ("first bad commit", "culprit"), marks
    assert ("skip", "missing") in marks


@harness.needs("git")
@pytest.mark.parametrize("repeat, blamed", [(1, "new"), (4, "culprit")])
def test_git_finds_a_rare_fault_only_with_repeat(suite, repeat, blamed):
    add_quick(suite)
    rare = faults(*on_third_attempt(BUILD, "abort"))
    marks = search(suite, {"old": {}, "fine": {}, "culprit": rare, "new": rare}, "--repeat", repeat)
    assert marks[-1] == ("first bad commit", blamed), marks


@harness.needs("git")
def test_git_marks_no_commit_for_a_malformed_file(suite):
    suite.add("a", "nonsense")
    assert search(suite, {"old": {}, "middle": {}, "new": {}}) == []


@pytest.mark.parametrize("jobs", [1, 3])
def test_repeat_stops_at_the_first_bad_attempt(suite, jobs):
    add_quick(suite)
    log = CallLog(suite, BUILD)
    env = faults(log.rule, *on_third_attempt(BUILD, "abort"))
    ended = suite.run("--bisect", "--repeat", 1000, jobs=jobs, env=env).expect(BAD)
    assert ended.results.statuses == {"quick": "crash"}
    assert len(log.pids()) == 3 if jobs == 1 else len(log.pids()) < 100


def test_a_flake_is_bad(suite):
    add_quick(suite)
    suite.run(env=faults(f"{BUILD} abort once=first")).expect(0)
    ended = bisect(suite, env=faults(f"{BUILD} abort once=second")).expect(BAD)
    assert ended.stdout.endswith("bisect: bad\n") and "SIGABRT" in ended.stdout


def test_a_hang_is_bad_even_if_every_test_would_hang(suite):
    suite.add("a", passing("one"), passing("two"))
    add_quick(suite, "b")
    log = CallLog(suite, BUILD)
    bisect(suite, "--timeout", 0.3, env=faults(log.rule, f"{BUILD} hang")).expect(BAD)
    assert len(log.pids()) <= 1


def test_the_rest_of_a_file_does_not_run_after_a_crash(suite):
    suite.add("a", passing("one"), passing("two"), source=STORE_KERNEL)
    log = CallLog(suite, LAUNCH)
    bisect(suite, env=faults(log.rule, f"{LAUNCH} segv")).expect(BAD)
    assert len(log.pids()) == 1


@pytest.mark.parametrize("flags, env", [
    ((), NO_DRIVER),
    (("--platform", "Absent"), {}),
    ((), faults("clGetDeviceIDs segv")),
    (("--repeat", 3), faults(*on_third_attempt("clCreateContext", "abort"))),
    (("--repeat", 3), faults(*on_third_attempt("clCreateContext", "error=-5"))),
])
def test_a_driver_that_does_not_load_is_skipped(suite, flags, env):
    add_quick(suite)
    assert "does not load" in bisect(suite, *flags, env=env).expect(SKIP).stdout


def test_each_subtest_expression_must_match(suite):
    suite.add("a", passing(), failing("f(x)"), source=STORE_KERNEL)
    assert "f(x)" in bisect(suite, "--subtest", "good", "--subtest", "f(x)").expect(ABORT).stderr


def test_a_skip_leaves_doubt_unless_it_was_foreseen(suite):
    add_quick(suite)
    suite.add("absent", passing(), config="require_device_extensions: cl_none")
    assert "absent@good is skipped" in bisect(suite).expect(SKIP).stdout
    bisect(suite, "--baseline", suite.write("known", "absent,Skip\n")).expect(GOOD)
    bisect(suite, "--skips", suite.write("skips", "absent\n")).expect(GOOD)
    bisect(suite, "-t", "absent", "--baseline", "known").expect(SKIP)
    bisect(suite, "--baseline", suite.write("known", "absent,Fail\n")).expect(SKIP)
    bisect(suite, env=faults(f"{BUILD} abort")).expect(BAD)


@pytest.mark.parametrize("flags, env", [
    (("--unknown",), {}), (("--repeat", 0), {}), (("--timeout", 0), {}), (("--dry-run",), {}),
    (("--shard", "1/2"), {}), (("missing.cl",), {}), (("-t", "other"), {}),
    (("--subtest", "other"), {}), (("--baseline", "missing"), {}), ((), harness.TWO_DEVICES),
])
def test_a_mistake_aborts(suite, flags, env):
    add_quick(suite)
    ended = bisect(suite, *flags, env=env).expect(ABORT)
    assert "error" in ended.stderr and "bisect:" not in ended.stdout


def test_ctrl_c_aborts_and_leaves_nothing(suite):
    add_quick(suite)
    temporary = suite.folder / "tmp"
    temporary.mkdir()
    log = CallLog(suite, BUILD)
    env = {**faults(log.rule, f"{BUILD} hang"), "TMPDIR": str(temporary)}
    started = suite.start("run", "--bisect", "tests", env=env).wait_until(log.pids)
    assert list(temporary.iterdir())
    started.stop(signal.SIGINT).expect(ABORT)
    assert not list(temporary.iterdir())


@pytest.mark.parametrize("flags, is_empty", [((), False), (("--empty-cache",), True),
                                             (("--bisect",), True)])
def test_caches_are_empty_when_asked(suite, flags, is_empty):
    names = "XDG_CACHE_HOME", "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "CUDA_CACHE_PATH"
    script = "".join(f'test -d "${name}" -a ! -e "${name}/stale" || exit\n' for name in names)
    suite.write("usual/stale", "")
    profile = write_profile(suite, scripts={"a": script + result("pass")})
    env = dict.fromkeys(names, str(suite.folder / "usual"))
    suite.run(*flags, paths=[profile], env=env).expect(0 if is_empty else 1)
    assert list(suite.folder.glob("usual/shoat/durations-*"))


def test_each_repeat_compiles_anew(suite):
    add_quick(suite)
    log = CallLog(suite, BUILD)
    env = faults(log.rule, f"{BUILD} hang")
    started = suite.start_run("--bisect", "--repeat", 2, jobs=2, env=env)
    started.wait_until(lambda: len(log.pids()) == 2)
    caches = {setting for pid in log.pids()
              for setting in Path(f"/proc/{pid}/environ").read_text().split("\0")
              if setting.startswith("POCL_CACHE_DIR=")}
    started.stop(signal.SIGINT)
    assert len(caches) == 2
