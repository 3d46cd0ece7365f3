"""Files whose combinations all have the same program, so that the driver compiles it once."""

from documents import cl_file, storing, subtest

NAMES = [f"{test} {value}" for value in "123" for test in ["stores", "adds"]]


def three_builds(config=""):
    return cl_file(
        storing("stores", stored="${V}", expected="${V}"),
        subtest("adds", "increment", "arg_in: 0 buffer int[1] 1", "arg_out: 0 buffer int[1] 2"),
        config=f"matrix: V = 1 2 3\n{config}")


def all_pass_but(status, *names):
    return {name: status if name in names else "pass" for name in NAMES}


def combinations_in(result):
    return [build["combination"] for build in result["builds"]]
