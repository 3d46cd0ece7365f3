"""--run-lines, with a stand-in for clspv and the real SPIR-V tools and FileCheck."""

import os
import shlex
from pathlib import Path

import pytest

from harness import needs, wait_until

pytestmark = [needs("spirv-as"), needs("FileCheck-15")]

MODULE = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %k "k"
OpExecutionMode %k LocalSize 1 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%k = OpFunction %void None %type
%entry = OpLabel
OpReturn
OpFunctionEnd
"""
COMPILES = f'test -f "$1" && echo {shlex.quote(MODULE)} | spirv-as --target-env spv1.0 -o "$3" -'
WHOLE = """clspv %target %s -o %t.spv -samplermap %S/map -I %S
clspv-reflection %t.spv -d %s
spirv-val --target-env vulkan1.0 %t.spv
spirv-dis %t.spv | FileCheck %s
clspv-reflection %t.spv > %t.map && FileCheck %s -check-prefix=MAP < %t.map"""
CHECKS = '// CHECK: OpEntryPoint GLCompute {{.*}} "k"\n// MAP: kernel_decl,k\n'


def lit_file(commands, checks=CHECKS):
    lines = "".join(f"// RUN: {command}\n" for command in commands.splitlines())
    return lines + checks + "kernel void k() {}\n"


class Tools:
    """Stand-ins on a relative PATH entry, and a temporary folder with a space in its name."""

    def __init__(self, tester):
        self.tester = tester
        self.temporary = tester.folder / "temporary files"
        self.temporary.mkdir()
        self.calls = tester.folder / "calls"
        self.env = {"PATH": "bin:" + os.environ["PATH"], "TMPDIR": str(self.temporary),
                    "CALLS": str(self.calls)}
        self.install("clspv", COMPILES)
        self.install("clspv-reflection", 'test -s "$1" && echo kernel_decl,k')

    def install(self, name, body):
        script = self.tester.write(f"bin/{name}", f'#!/bin/sh\necho $$ >>"$CALLS"\n{body}\n')
        (self.tester.folder / script).chmod(0o755)

    def run(self, text, flag="--run-lines"):
        """The subtest's entry in the JSON report."""
        outcome = self.tester.run(text, flag, name="my tests/a b.cl", env=self.env, report=True)
        assert not list(self.temporary.glob("shoat-*"))
        subtest = outcome.device_run["subtests"][-1]
        assert subtest["name"] == "RUN lines"
        assert (outcome.result == "fail") == (subtest["status"] == "fail"), outcome
        return subtest

    def wait_until_all_have_ended(self):
        def is_running(process):
            try:
                return ") Z " not in Path(f"/proc/{process}/stat").read_text()
            except OSError:
                return False
        wait_until(lambda: not any(map(is_running, self.calls.read_text().split())))


@pytest.fixture
def tools(tester):
    return Tools(tester)


def test_nothing_runs_unless_asked(tester, suite, tools):
    name = tester.write("tests/a.cl", lit_file(WHOLE))
    assert "RUN lines" not in tester.command(name, env=tools.env).subtests
    assert "run lines" not in suite.run(env=tools.env).expect(0).results["a"].subtests
    assert not tools.calls.exists()


def test_a_whole_test_passes(tools):
    assert tools.run(lit_file(WHOLE))["status"] == "pass"
    assert len(tools.calls.read_text().split()) == 3


def test_a_wrong_check_line_fails_with_what_filecheck_said(tools):
    subtest = tools.run(lit_file(WHOLE, CHECKS.replace("GLCompute", "Vertex")))
    (error,) = subtest["errors"]
    assert (error["place"]["line"], error["message"]) == (4, "FileCheck exited with code 1")
    assert "a b.cl:6:" in error["hint"]


@pytest.mark.parametrize("body, commands, reason", [
    ("exit 3", "clspv %s", "clspv exited with code 3"),
    ("echo kernel_decl,k; exit 3", "clspv %s | FileCheck %s -check-prefix=MAP",
     "clspv exited with code 3"),
    ("exit 0", "not clspv %s", "clspv succeeded, but 'not' says that it must fail"),
    ("kill -SEGV $$", "not clspv %s", "clspv was killed by SIGSEGV"),
    ('echo nonsense >"$3"', WHOLE, "spirv-val exited with code 1"),
])
def test_a_tool_that_goes_wrong_fails(tools, body, commands, reason):
    tools.install("clspv", body)
    subtest = tools.run(lit_file(commands))
    assert (subtest["status"], subtest["reason"]) == ("fail", reason)


@pytest.mark.parametrize("redirection", ["2>&1 |", "2> %t && <%t", "&> %t && <%t"])
def test_a_test_of_diagnostics_runs_too(tools, redirection):
    tools.install("clspv", "echo refused >&2; exit 1")
    text = lit_file(f"not clspv %s {redirection} FileCheck %s", "// CHECK: refused\n")
    assert tools.run(text)["status"] == "pass"


@pytest.mark.parametrize("command, reason", [
    ("touch OUTSIDE", "'touch' is not one of the programs"),
    ("bin/clspv %s", "'bin/clspv' is not one of the programs"),
    ("clspv %s; clspv %s", "';' needs a shell"),
    ("clspv $(touch OUTSIDE)", "'$' needs a shell"),
    ("clspv %s > OUTSIDE", "outside its temporary folder"),
    ("clspv %s -o %T/../x", "outside its temporary folder"),
    ("clspv %s -o %s", "outside its temporary folder"),
    ("clspv %s -o=OUTSIDE-input-file", "outside its temporary folder"),
    ("clspv %s --any-option=OUTSIDE", "outside its temporary folder"),
    ("clspv %s --any-option OUTSIDE", "outside its temporary folder"),
    ("clspv %s --any-option %S", "outside its temporary folder"),
    ("clspv @%s", "would take code or options from a file"),
    ("clspv %s -load=x.so", "would take code or options from a file"),
])
def test_what_is_not_allowed_skips_before_anything_runs(tester, tools, command, reason):
    outside = tester.folder / "outside"
    subtest = tools.run(lit_file("clspv %s -o %t\n" + command.replace("OUTSIDE", str(outside))))
    assert subtest["status"] == "skip" and reason in subtest["reason"], subtest
    assert not tools.calls.exists() and not outside.exists()


def test_a_missing_tool_is_named(tools):
    tools.env["PATH"] = "bin"
    subtest = tools.run(lit_file(WHOLE))
    assert (subtest["status"], subtest["reason"]) == ("skip", "spirv-val is not installed")


HANGS = 'sleep 1000 & echo $! >>"$CALLS"; wait'


def test_a_hang_fails_and_leaves_nothing(tools):
    tools.install("clspv", HANGS)
    subtest = tools.run(lit_file("not clspv %s"), "--run-lines=1")
    assert (subtest["status"], subtest["reason"]) == ("fail", "clspv timed out after 1 s")
    tools.wait_until_all_have_ended()


def test_shoat_run_passes_the_option_and_its_timeout_on(suite, tools):
    tools.install("clspv-reflection", HANGS)
    suite.write("tests/good.cl", lit_file("clspv %s -o %t\nspirv-val %t"))
    suite.write("tests/hangs.cl", lit_file("clspv-reflection %t"))
    suite.write("baseline", "hangs,Fail\nhangs@run lines,Fail\n")
    ended = suite.run("--run-lines", "--timeout", 4, "--baseline", "baseline", env=tools.env)
    results = ended.expect(0).results
    assert results["good"].subtests == {"build only": "pass", "run lines": "pass"}
    assert results["hangs"].verdict.reason == "clspv-reflection timed out after 4 s"
    assert "--run-lines=4" in results["hangs"].command
    assert not list(tools.temporary.glob("shoat-*"))
    tools.wait_until_all_have_ended()
