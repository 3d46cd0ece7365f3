"""Plays the pipelines of examples/ci as their servers would: each job in a fresh checkout, with
only the artifacts that the file passes on."""

import fnmatch
import os
import re
import shutil

import yaml

import harness

EXAMPLES = harness.REPOSITORY / "examples/ci"


def copy(paths, source, target):
    target.mkdir(parents=True, exist_ok=True)
    for path in paths:
        if (source / path).is_dir():
            shutil.copytree(source / path, target / path, dirs_exist_ok=True)
        elif (source / path).exists():
            shutil.copy(source / path, target / path)


class Pipeline:
    """Afterwards, `codes` and `logs` are by job, and `artifacts` has a folder for each."""

    def __init__(self, folder, shard_env):
        self.folder, self.shard_env = folder, shard_env
        self.definition = yaml.safe_load((EXAMPLES / self.FILE).read_text())
        self.artifacts = folder / "artifacts"
        self.codes, self.logs = {}, {}
        self.play()

    def check_out(self, job):
        self.codes[job], self.logs[job] = 0, ""
        return shutil.copytree(self.folder / "repository", self.folder / job)

    def script(self, job, shell, text, env):
        path = f"{harness.SHOAT.parent}:{os.environ['PATH']}"
        process = harness.run(shell, "-e", "-c", text, cwd=self.folder / job,
                              env={"PATH": path, **env, **self.shard_env.get(job, {})})
        self.codes[job] = process.returncode
        self.logs[job] += (process.stdout + process.stderr).decode()


class GitLab(Pipeline):
    FILE = "gitlab-ci.yml"

    def play(self):
        count = self.definition["shard"]["parallel"]
        for index in range(1, count + 1):
            self.job(f"shard-{index}", self.definition["shard"],
                     CI_NODE_INDEX=str(index), CI_NODE_TOTAL=str(count))
        merge = self.definition["merge"]
        if merge.get("when") == "always" or not any(self.codes.values()):
            self.job("merge", merge)
        self.report = self.artifacts / "merge"
        self.junit = self.report / merge["artifacts"]["reports"]["junit"]

    def job(self, name, job, **env):
        work = self.check_out(name)
        for needed in job.get("needs", []):
            for artifact in self.artifacts.glob(f"{needed}-*"):
                copy(["."], artifact, work)
        self.script(name, "sh", "\n".join(job["script"]),
                    self.definition["variables"] | env | {"CI_COMMIT_SHORT_SHA": "0123abcd"})
        if job["artifacts"].get("when") == "always" or self.codes[name] == 0:
            copy(job["artifacts"]["paths"], work, self.artifacts / name)


class GitHub(Pipeline):
    FILE = "github-actions.yml"
    EVEN_AFTER_FAILURE = "${{ !cancelled() }}"

    def play(self):
        shard, merge = self.definition["jobs"]["shard"], self.definition["jobs"]["merge"]
        strategy = shard["strategy"]
        for index in strategy["matrix"]["shard"]:
            if not strategy.get("fail-fast", True) or not any(self.codes.values()):
                self.job(f"shard-{index}", shard, {
                    "matrix.shard": index, "strategy.job-total": len(strategy["matrix"]["shard"])})
        assert merge["needs"] == "shard"
        if merge.get("if") == self.EVEN_AFTER_FAILURE or not any(self.codes.values()):
            self.job("merge", merge, {})
        self.report = self.artifacts / "report"
        self.junit = self.report / "junit.xml"

    def job(self, name, job, context):
        def expand(values):
            return {key: re.sub(r"\${{ (\S+) }}", lambda match: str(context[match[1]]), str(value))
                    for key, value in values.items()}

        env = expand(self.definition["env"] | job.get("env", {})) | {"GITHUB_SHA": "0123abcd" * 5}
        actions = {"actions/checkout": lambda job, _: self.check_out(job),
                   "actions/upload-artifact": self.upload,
                   "actions/download-artifact": self.download}
        for step in job["steps"]:
            if self.codes.get(name) and step.get("if") != self.EVEN_AFTER_FAILURE:
                continue
            if "run" in step:
                self.script(name, "bash", step["run"], env)
            else:
                actions[step["uses"].partition("@")[0]](name, expand(step.get("with", {})))

    def upload(self, job, inputs):
        """An artifact's root is the deepest folder that holds all of its paths."""
        paths = inputs["path"].split()
        root = os.path.commonpath(paths)
        copy([os.path.relpath(path, root or ".") for path in paths], self.folder / job / root,
             self.artifacts / inputs["name"])
        # It holds only files.
        for folder in (self.artifacts / inputs["name"]).iterdir():
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()

    def download(self, job, inputs):
        for name in fnmatch.filter(os.listdir(self.artifacts), inputs["pattern"]):
            below = "" if inputs.get("merge-multiple") == "True" else name
            copy(["."], self.artifacts / name, self.folder / job / inputs["path"] / below)
