"""--revision and --name, from the run to its reports."""

from documents import failing
from summary.reports import Console, JUnit, page_data


def stored(ended):
    run = ended.results.piglit["shoat"]
    return run["name"], run.get("revision")


def test_every_report_shows_the_revision(suite):
    suite.add_passing("a")
    assert "at revision 1 <&> 2\n" in suite.run("--revision", "1 <&>\n2").expect(0).stdout
    assert "at revision 1 <&> 2\n" in Console(suite, "out").text
    assert page_data(suite, "out")["summary"]["runs"][0]["revision"] == "1 <&>\n2"
    assert JUnit(suite, "out").suites.find(".//*[@name='revision']").get("value") == "1 <&>\n2"


def test_resume_keeps_it(suite):
    suite.add("a", failing())
    suite.add_passing("b", "c", "d")
    assert not suite.run("--revision", "r1", "--max-fails", 1).expect(1).results.finished
    assert stored(suite.resume().expect(1)) == ("out", "r1")


def test_merge_keeps_what_its_shards_were_given(suite):
    suite.add_passing("a", "b")

    def shard(part, folder, *flags):
        suite.run("--shard", f"{part}/2", *flags, output=f"{folder}/out").expect(0)
        return f"{folder}/out"

    def merge(*arguments):
        return suite.shoat("merge", "-o", "whole", "--overwrite", *arguments, output="whole")

    first, second = (shard(k, k, "--name", "night", "--revision", "r1") for k in (1, 2))
    assert stored(merge(first, second).expect(0)) == ("night", "r1")
    assert stored(merge(first, second, "--name", "mine")) == ("mine", "r1")
    assert stored(merge(first, shard(2, "b", "--name", "b", "--revision", "r1"))) == ("whole", "r1")
    assert stored(merge(shard(1, "c"), shard(2, "d"))) == ("whole", None)
    merge(first, shard(2, "e", "--revision", "r2")).assert_refused("--revision", "r1", "r2")
