"""kernel_name, dimensions, global_size, local_size and global_offset."""

from documents import cl_file, passing, skipping, storing, subtest

GEOMETRY = """
kernel void geometry(global int *out) {
  for (int d = 0; d < 3; ++d) {
    if (get_global_id(d) != get_global_offset(d)) return;
  }
  out[0] = get_work_dim();
  for (int d = 0; d < 3; ++d) {
    out[1 + d] = get_global_size(d);
    out[4 + d] = get_local_size(d);
    out[7 + d] = get_global_offset(d);
  }
}

kernel void is_grouped(global int *out) { out[get_global_id(0)] = get_local_size(0) > 1; }
"""


def seeing(name, *lines, dimensions=1, size="1 1 1", local="1 1 1", offset="0 0 0"):
    return subtest(name, None, *lines,
                   f"arg_out: 0 buffer int[10] {dimensions} {size} {local} {offset}")


def check_all_pass(tester, *subtests, config=""):
    text = cl_file(*subtests, config=f"kernel_name: geometry\n{config}", source=GEOMETRY)
    outcome = tester.run(text)
    assert list(outcome.subtests.values()) == ["pass"] * len(subtests), outcome


def test_defaults(tester):
    check_all_pass(tester, seeing("nothing set"),
                   seeing("local size stays 1", "global_size: 8 0 0", size="8 1 1"))


def test_sizes_of_unused_dimensions_are_ignored_or_left_out(tester):
    check_all_pass(
        tester,
        seeing("ignored", "global_size: 8 9 9", size="8 1 1"),
        seeing("left out", "global_size: 8", size="8 1 1"),
        seeing("two", "global_size: 8 3", "dimensions: 2", dimensions=2, size="8 3 1"))


def test_test_overrides_the_config_for_itself_only(tester):
    inherited = dict(dimensions=3, size="4 6 2", local="2 3 1", offset="5 6 7")
    check_all_pass(
        tester,
        seeing("inherits", **inherited),
        seeing("one key", "global_size: 2 3 4", **inherited | {"size": "2 3 4"}),
        seeing("every key", "dimensions: 1", "global_size: 3 0 0", "local_size: 1 0 0",
               "global_offset: 0 0 0", size="3 1 1"),
        seeing("inherits again", **inherited),
        config="dimensions: 3\nglobal_size: 4 6 2\nlocal_size: 2 3 1\nglobal_offset: 5 6 7")


def test_null_local_size_is_left_to_the_driver(tester):
    # PoCL puts so many work-items into groups when it is free to.
    check_all_pass(tester, subtest("grouped", "is_grouped", "global_size: 4096", "local_size: NULL",
                                   "arg_out: 0 buffer int[4096] repeat 1"), config="local_size: 1")


def test_local_size_beyond_the_device_skips_that_test(tester):
    cube = storing("product", "dimensions: 3", "global_size: 64 64 64", "local_size: 64 64 64")
    outcome = tester.run(cl_file(skipping("one side"), cube, passing()))
    assert outcome.subtests == {"one side": "skip", "product": "skip", "good": "pass"}


def test_local_size_that_does_not_divide_the_global_size_fails(tester):
    outcome = tester.run(cl_file(passing("uneven", "global_size: 5", "local_size: 2")))
    assert outcome.subtests == {"uneven": "fail"}
    assert "CL_INVALID_WORK_GROUP_SIZE" in outcome.stdout
