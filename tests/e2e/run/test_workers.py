"""Which process runs which file, and in what order."""

from documents import BROKEN_KERNEL, KERNELS, cl_file, failing, passing, skipping
from harness import faults
from run.probes import BUILD, LAUNCH, Builds, CallLog, Trap, during, is_alive


def test_one_worker_runs_every_file_in_one_context(suite):
    suite.add_passing(*"abc")
    contexts, builds = CallLog(suite, "clCreateContext"), Builds(suite, "abc")
    ended = suite.run(env=faults(contexts.rule, *builds.rules)).expect(0)
    assert ended.results.statuses == dict.fromkeys("abc", "pass")
    (worker,) = contexts.pids()
    assert builds["a"] == builds["b"] == builds["c"] == [worker]


def test_files_with_the_same_text_are_each_built(suite):
    for name in "abc":
        suite.write(f"tests/{name}.cl", cl_file(passing()))
    builds = CallLog(suite, BUILD)
    suite.run(env=faults(builds.rule)).expect(0)
    assert len(builds.pids()) == 3


def test_jobs_run_side_by_side(suite):
    suite.add_passing(*"abc")
    trap = Trap(suite)
    suite.start_run(jobs=3, env=faults(*trap.rules)).wait_until(trap.has_caught(3))
    assert len(set(trap.log.pids())) == 3


def test_isolate_gives_each_file_a_process(suite):
    suite.add_passing(*"abc")
    builds = CallLog(suite, BUILD)
    suite.run("--isolate", env=faults(builds.rule)).expect(0)
    assert len(set(builds.pids())) == len(builds.pids()) == 3


def test_both_modes_agree(suite):
    suite.add("a", passing(), skipping())
    suite.add("b", passing(), source=BROKEN_KERNEL)
    suite.add("c")
    suite.add("d", config="expect_build_fail: true", source=BROKEN_KERNEL)
    suite.add("e", passing(), config="require_device_extensions: cl_absent")
    suite.add("f", failing(), passing())
    suite.add("g", config="colour: red")
    warm = suite.run(jobs=2).expect(1).results
    isolated = suite.run("--isolate", jobs=2, output="isolated").expect(1).results
    assert warm.verdicts == isolated.verdicts == {
        "a": ("pass", {"good": "pass", "huge": "skip"}), "b": ("fail", {"good": "fail"}),
        "c": ("pass", {}), "d": ("pass", {}), "e": ("skip", {"good": "skip"}),
        "f": ("fail", {"bad": "fail", "good": "pass"}), "g": ("fail", {})}


def test_a_worker_that_grows_is_replaced(suite):
    suite.add_passing(*"abcd")
    builds = Builds(suite, "abcd")
    suite.run(env=faults(f"{BUILD} leak=600 {during('b')}", *builds.rules)).expect(0)
    assert builds["a"] == builds["b"] != builds["c"] == builds["d"]


def test_a_worker_that_saw_a_failure_is_replaced_even_if_that_was_expected(suite):
    suite.add_passing("a")
    for name in "bc":
        suite.add(name, failing())
    builds = Builds(suite, "abc")
    baseline = suite.write("fails.txt", "b,Fail\nb@bad,Fail\nc,Fail\nc@bad,Fail\n")
    suite.run("--baseline", baseline, env=faults(*builds.rules)).expect(0)
    assert builds["a"] == builds["b"] != builds["c"]


def first_started(ended):
    tests = ended.expect(0).results.tests
    return min(tests, key=lambda name: tests[name].start)


def test_the_largest_file_starts_first_when_nothing_is_known(suite):
    suite.add_passing("a", "c")
    suite.add("b", passing(), source=KERNELS + "// padding\n" * 1000)
    assert first_started(suite.run()) == "b"


def test_the_slowest_file_of_the_last_run_starts_first(suite):
    suite.add_passing(*"abc")
    cache = {"XDG_CACHE_HOME": str(suite.folder / "durations")}
    slow = faults(f"{LAUNCH} sleep=1500 {during('c')}")
    assert first_started(suite.run(env=cache | slow)) == "a"
    assert first_started(suite.run(output="second", env=cache)) == "c"


def test_a_file_that_must_not_build_goes_first_and_a_known_failure_last(suite):
    suite.add("a", failing())
    suite.add_passing("b")
    suite.add("c", config="expect_build_fail: true", source=BROKEN_KERNEL)
    contexts = CallLog(suite, "clCreateContext")
    baseline = suite.write("fails.txt", "a,Fail\na@bad,Fail\n")
    results = suite.run("--baseline", baseline, env=faults(contexts.rule)).expect(0).results
    assert results["c"].start <= results["b"].start <= results["a"].start
    assert len(contexts.pids()) == 1


def test_a_warm_worker_takes_the_file_of_one_that_is_still_starting(suite):
    suite.add_passing("a", "b")
    builds, contexts = Builds(suite, "ab"), CallLog(suite, "clCreateContext")
    rules = [contexts.rule, "clCreateContext hang once=fired", *builds.rules]
    results = suite.run(jobs=2, env=faults(*rules)).expect(0).results
    assert results.verdicts == dict.fromkeys("ab", ("pass", {"good": "pass"}))
    assert len(builds["a"]) == 1 and builds["a"] == builds["b"]
    assert [test.attempts for test in results.tests.values()] == [1, 1]
    assert not any(map(is_alive, contexts.pids()))


def test_a_warm_worker_never_takes_a_second_attempt(suite):
    suite.add("a", failing())
    suite.add_passing("b")
    builds = Builds(suite, "ab")
    # The file b ends while the second worker of a is starting.
    rules = [*builds.rules, f"{BUILD} log=began {during('a')}", f"{LAUNCH} sleep=700 {during('b')}",
             "clCreateContext sleep=1500 if=began"]
    suite.run(jobs=2, env=faults(*rules)).expect(1)
    assert len(builds["a"]) == 2 and builds["a"][1] not in builds["a"][:1] + builds["b"]
