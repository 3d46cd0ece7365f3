"""What cmake --install leaves. scripts/test-install tries it as another user, and as a .deb."""

import re
import shutil

import harness


def shoat(prefix, *arguments):
    process = harness.run(prefix / "bin/shoat", *arguments, cwd="/")
    assert process.returncode == 0, process.stderr.decode()
    return process.stdout.decode()


def test_the_suite_is_found_and_has_the_names_of_its_baselines(prefix):
    folder = shoat(prefix, "--suite-dir").removesuffix("\n")
    assert folder == str(prefix / "share/shoat/tests")
    names = shoat(prefix, "run", "--dry-run", folder)
    assert names == shoat(prefix, "run", "--dry-run", harness.REPOSITORY / "tests")
    assert "cl@program@execute@get-group-id\n" in names


def test_the_build_tree_finds_the_suite_of_the_checkout():
    assert shoat(harness.BUILD_DIR, "--suite-dir") == f"{harness.REPOSITORY}/tests\n"


def test_a_missing_suite_is_an_error(tmp_path):
    (tmp_path / "bin").mkdir()
    process = harness.run(shutil.copy(harness.SHOAT, tmp_path / "bin"), "--suite-dir")
    assert (process.returncode, process.stdout) == (2, b"")
    assert str(tmp_path / "share/shoat/tests") in process.stderr.decode()


def test_links_into_the_suite_and_the_examples_work_in_the_docs(prefix):
    docs = prefix / "share/doc/shoat/docs"
    links = {link for page in docs.glob("*.md") for link in
             re.findall(r"\]\((\.\./(?:examples|tests/(?:baselines|lit))[^)#]*)", page.read_text())}
    assert links
    assert [link for link in links if not (docs / link).exists()] == []
