"""--help, --version, and the man pages that are made of them."""

import shutil

import pytest

import harness
from documents import cl_file, passing
from install.helps import COMMANDS, examples_of, help_of, options_of, with_subcommands

NIGHTLY = """
suites = "tests"
history.path = "history"
[drivers.pocl]
"""
SETUP = """
shoat run tests -o results/monday
shoat run tests -o results/tuesday
shoat run tests -o shards/1 --shard 1/2
shoat run tests -o shards/2 --shard 2/2
git init
for message in good next bad; do
  git -c user.name=test -c user.email=test@example.org commit --allow-empty -m $message
done
git bisect start HEAD HEAD~2
"""


@pytest.fixture(scope="module")
def bash(tmp_path_factory, prefix):
    """Runs commands of an installation whose suite is one file."""
    small = harness.Workspace(tmp_path_factory.mktemp("small"))
    shutil.copytree(prefix / "bin", small.folder / "bin")
    small.write("share/shoat/tests/cl/builtin/maths/sin.cl", cl_file(passing()))

    def run(script, folder):
        env = {"PATH": f"{small.folder}/bin:/usr/bin:/bin", "CI_PIPELINE_ID": "7"}
        process = harness.run("bash", "-euc", script, cwd=folder, env=env)
        assert process.returncode == 0, (script, process)
    return run


@pytest.fixture(scope="module")
def project(tmp_path_factory, bash):
    """The files that the examples name."""
    made = harness.Workspace(tmp_path_factory.mktemp("project"))
    for name in "abs.cl", "tests/one.cl":
        made.write(name, cl_file(passing("int4")))
    made.write("fails.txt", "")
    made.write("nightly.toml", NIGHTLY)
    bash(SETUP, made.folder)
    return made.folder


def test_every_example_runs(tmp_path, bash, project):
    for command in with_subcommands():
        assert any(command in example for example in examples_of(command)), command
        folder = shutil.copytree(project, tmp_path / command)
        for example in examples_of(command):
            bash(example, folder)


def test_help_fits_a_terminal():
    lines = [line for command in with_subcommands() for line in help_of(command).splitlines()]
    assert [line for line in lines if len(line) > 80] == []


def test_all_commands_have_the_version_of_the_cmake_package(prefix):
    version = harness.run(harness.SHOAT, "--version").stdout.decode().split()[1]
    assert f'"{version}"' in (prefix / "share/cmake/Shoat/ShoatConfigVersion.cmake").read_text()
    for command in COMMANDS:
        process = harness.run(prefix / "bin" / command, "--version")
        assert (process.returncode, process.stdout.decode()) == (0, f"{command} {version}\n")


@pytest.mark.parametrize("command", [
    "shoat --help", "shoat --version", "shoat --suite-dir", "shoat devices",
    "cl-program-tester --help", "cl-program-tester --version"])
def test_an_answer_that_is_lost_is_an_error(on_path, command):
    with open("/dev/full", "wb") as full:
        process = harness.run(*command.split(), env=on_path, stdout=full)
    assert process.returncode != 0
    assert b"standard output" in process.stderr


def test_a_mistake_points_to_the_help_of_its_subcommand(suite):
    suite.shoat("summary", "html").assert_refused("see shoat summary html --help")
    suite.shoat("summary", "htm", "x").assert_refused("subcommand 'htm'", "shoat summary --help")
    suite.shoat("rnu").assert_refused("subcommand 'rnu'", "see shoat --help")
    assert b"see shoat-nightly --help" in harness.run(harness.NIGHTLY).stderr


def test_each_man_page_has_all_of_its_help_and_no_warning(prefix):
    pages = {command: prefix / f"share/man/man1/{command.replace(' ', '-')}.1"
             for command in with_subcommands()}
    assert "shoat summary html" in pages
    assert set(pages.values()) == set((prefix / "share/man/man1").iterdir())
    for command, page in pages.items():
        process = harness.run("man", "--warnings=w", "--no-hyphenation", "--local-file", page,
                              env={"LC_ALL": "C.UTF-8", "MANWIDTH": "80"})
        assert (process.returncode, process.stderr) == (0, b""), command
        text = " ".join(process.stdout.decode().split())
        summary = help_of(command).splitlines()[2].removesuffix(".")
        assert f"NAME {page.stem} - {summary} SYNOPSIS {command} " in text
        for part in options_of(command) + examples_of(command):
            assert f" {part}" in text, command
