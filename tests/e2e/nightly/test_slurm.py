"""Shards on a real Slurm cluster, which loses some of them."""

import signal

import harness
from documents import failing, passing
from harness import faults
from nightly.cluster import needs_slurm
from nightly.farm import HELD
from run.probes import LAUNCH, NO_DRIVER, during

pytestmark = needs_slurm

ALL_PASS = dict.fromkeys("abcd", "pass")


def configure(farm, drivers=None, **slurm):
    farm.configure(drivers or {"d": {}}, run={"where": "slurm", "jobs": 1},
                   slurm={"shards": 2, **slurm})


def start_held(farm, env=None, **slurm):
    """Shard 1 has passed a and waits in c, and shard 2 has passed b and waits in d."""
    farm.add_scripts(a="true", b="true", c=HELD, d=HELD)
    configure(farm, {"d": {"revision": "cat revision"}}, **slurm)
    farm.write("revision", "r1")
    night = farm.start_night("--night=n", env=env)
    return night.wait_until(lambda: farm.started() == list("abcd"))


def test_with_a_killed_shard_the_verdicts_are_those_of_a_local_run(farm, cluster):
    farm.add_passing("a", "b", "crash")
    farm.add("c", passing("one"), failing("two"))
    farm.add("d", passing(), failing())
    rules = [f"{LAUNCH} abort {during('crash')}", f"{LAUNCH} log=launches-a {during('a')}"]
    trap = f"{LAUNCH} hang nth=2 once=caught {during('c')}"
    configure(farm, {"cluster": {"env": faults(*rules, trap), "revision": "echo r1"},
                     "local": {"env": faults(rules[0]), "run": {"where": "local"}}})
    night = farm.start_night("--night=n").wait_until((farm.folder / "caught").exists)
    cluster.kill_task(1)
    ended = night.wait().expect(1)

    merged = farm.results("n", "cluster")
    assert merged.verdicts == farm.results("n", "local").verdicts
    assert merged.statuses == {"a": "pass", "b": "pass", "c": "fail", "crash": "crash", "d": "fail"}
    assert merged.failures == farm.results("n", "local").failures
    assert len(farm.read("launches-a").splitlines()) == 1
    assert cluster.submissions() == ["1", "1", "2"]
    for line in "0 of 2 shards done", "shard 1 ended early; resuming it", "2 of 2 shards done":
        assert f"cluster: {line}" in ended.stdout, ended
    assert "`n` at `r1`" in farm.digest
    assert "==> shard-2/run.log" in farm.read("history/nights/n/cluster/run.log")
    assert not (farm.nights / "n/.scratch").exists()


def test_the_array_is_as_configured_and_ctrl_c_cancels_it_alone(farm, cluster):
    cluster.command("sbatch", "--hold", "--job-name=bystander", "--wrap=true")
    night = start_held(farm, partition="gpu", gpus="fake:1", cpus=2, time_limit="0:30:00",
                       options=["--comment=a b"],
                       env={"LOGNAME": "nobody", "SQUEUE_STATES": "PD", "SCANCEL_STATE": "PENDING"})
    tasks = [line for line in cluster.queue("%P|%b|%c|%l|%k|%F") if line.startswith("gpu|")]
    assert [line.replace("gres/", "gres:") for line in tasks] == [
        "gpu|gres:gpu:fake:1|2|30:00|a b|2"] * 2
    night.stop(signal.SIGINT).assert_refused("stopped by SIGINT")
    harness.wait_until(lambda: cluster.queue("%j") == ["bystander"])

    farm.write("go", "")
    configure(farm, {"d": {"revision": "cat revision"}}, shards=3)
    farm.night("--night=n").expect(0)
    assert farm.results("n", "d").statuses == ALL_PASS and farm.started() == list("abccdd")


def test_a_preempted_shard_resumes(farm, cluster):
    night = start_held(farm, gpus=1)
    cluster.command("sbatch", "--partition=urgent", f"--nodelist={cluster.node_of(2)}",
                    "--exclusive", "--wrap=true")
    night.wait_until(lambda: farm.started() == list("abcdd"))
    farm.write("go", "")
    night.wait().expect(0)
    assert farm.results("n", "d").statuses == ALL_PASS and farm.started() == list("abcdd")
    assert "DUE TO PREEMPTION" in farm.read("history/nights/n/d/run.log")


def test_a_worker_that_gets_slurms_signal_before_shoat_has_not_crashed(farm, cluster):
    farm.add_scripts(a=f"kill -TERM $$; echo > survived; {HELD}")
    configure(farm, shards=1)
    night = farm.start_night("--night=n").wait_until(lambda: farm.read("survived"))
    cluster.command("scancel", cluster.field_of(1, "%A"))
    night.wait_until(lambda: farm.started() == ["a", "a"])
    farm.write("go", "")
    night.wait().expect(0)
    assert not farm.results("n", "d")["a"].flake and cluster.submissions() == ["1", "1"]


def test_a_shard_whose_node_died_resumes_on_the_other(farm, cluster):
    night = start_held(farm, gpus=1)
    cluster.lose_node_of(1, with_task=True)
    farm.write("go", "")
    night.wait().expect(0)
    assert farm.results("n", "d").statuses == ALL_PASS and farm.started() == list("abccd")
    assert "JobState=NODE_FAIL" in cluster.command("scontrol", "show", "jobs")


def test_a_task_that_outlives_its_slurmd_is_waited_for(farm, cluster):
    farm.add_scripts(a=HELD)
    configure(farm, shards=1, retries=1)
    night = farm.start_night("--night=n").wait_until(farm.started)
    cluster.lose_node_of(1, with_task=False)
    log = "history/nights/n/.scratch/d/shard-1/slurm.log"
    night.wait_until(lambda: "Waiting for an earlier task" in farm.read(log))
    farm.write("go", "")
    night.wait().expect(0)
    assert farm.results("n", "d").statuses == {"a": "pass"} and farm.started() == ["a"]


def test_after_sigkill_the_jobs_go_on_and_the_next_start_waits_for_them(farm, cluster):
    start_held(farm).stop(signal.SIGKILL)
    with (farm.folder / "progress").open("w") as progress:
        night = farm.start_night("--night=n", stdout=progress)
    night.wait_until(lambda: "0 of 2 shards done, 2 running" in farm.read("progress"))
    farm.write("go", "")
    night.wait().expect(0)
    assert farm.results("n", "d").statuses == ALL_PASS and farm.started() == list("abcd")
    assert cluster.submissions() == ["1", "2"]


def test_the_jobs_of_a_killed_start_are_replaced_with_their_revision(farm, cluster):
    start_held(farm).stop(signal.SIGKILL)
    farm.write("revision", "r2")
    night = farm.start_night("--night=n").wait_until(lambda: farm.started() == list("aabbccdd"))
    night.stop(signal.SIGKILL)
    (farm.folder / "revision").unlink()
    farm.night("--night=n").expect(2)
    assert "the revision command failed" in farm.digest
    harness.wait_until(lambda: not cluster.queue())


def test_what_slurm_cannot_run_is_reported_and_the_others_still_run(farm, cluster):
    configure(farm, {
        "refused": {"slurm": {"partition": "nowhere"}},
        "greedy": {"slurm": {"gpus": 9}},
        "stuck": {"slurm": {"partition": "gpu", "time_limit": "2:00:00", "queue_timeout": 2}},
        "absent": {"env": NO_DRIVER, "slurm": {"shards": 1, "retries": 1}},
        "more-shards-than-tests": {}})
    farm.night("--night=n").expect(2)
    drivers = farm.record("n")["drivers"]
    assert "nvalid partition" in drivers["refused"]["broken"]
    assert "configuration is not available" in drivers["greedy"]["broken"]
    assert "no shard ran for 2 s: 0 of 2 shards done, 2 pending" in drivers["stuck"]["broken"]
    assert "shard 1, tried 2 times: no OpenCL driver was found" in drivers["absent"]["broken"]
    assert farm.results("n", "more-shards-than-tests").statuses == {"a": "pass"}
    harness.wait_until(lambda: not cluster.queue())
