"""Composes scripts. All share one shader, which PoCL then compiles once in a session."""

HEAD = """#!amber
SHADER compute source OPENCL-C
kernel void increment(global int *data) { data[get_global_id(0)] += 1; }
kernel void add(global int *data, global int *other, int value) { data[0] += other[0] + value; }
kernel void spare(int value, global int *other, global int *data) { data[0] = value; }
__attribute__((reqd_work_group_size(2, 1, 1))) kernel void pairs(global int *data) {}
END
BUFFER b DATA_TYPE int32 DATA 10 20 END
PIPELINE compute p
  ATTACH source ENTRY_POINT increment
  BIND BUFFER b KERNEL ARG_NAME data
END
"""
RUN = "RUN p 2 1 1"


def script(*lines):
    return HEAD + "\n".join(lines) + "\n"


def pipeline(kernel, *lines):
    """The pipeline `q`, and one run of it."""
    return "\n".join(["PIPELINE compute q", f"ATTACH source ENTRY_POINT {kernel}", *lines, "END",
                      "RUN q 1 1 1"])


def run(tester, *lines, flags=(), **options):
    return tester.run(script(*lines), *flags, name="case.amber", report=True, **options)


def statuses(outcome):
    return list(outcome.subtests.values())
