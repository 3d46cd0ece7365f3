"""Asks what the tester makes of a result, without a kernel that has to compute it."""

from documents import cl_file, subtest

SOURCE = """
kernel void keep(global void *out, global void *a, global void *b) {}

kernel void root(global float *out, global const float *in, int written) {
  if (get_global_id(0) < written) out[get_global_id(0)] = sqrt(in[get_global_id(0)]);
}
"""


def claim(name, reference, operands, result, *lines, types=("float", "float")):
    """A test whose output holds `result` from the start. `operands` are one or two values."""
    first, second = (operands.split() * 2)[:2]
    return subtest(name, "keep", f"arg_in: 0 buffer {types[0]}[1] {result}",
                   f"arg_out: 0 buffer {types[0]}[1] reference {reference}",
                   f"arg_in: 1 buffer {types[1]}[1] {first}",
                   f"arg_in: 2 buffer {types[1]}[1] {second}", *lines)


def rooting(name="root", *lines, written=1 << 30, reference="sqrt(arg1)", sweep="sweep"):
    return subtest(name, "root", f"arg_out: 0 buffer float[] reference {reference}",
                   f"arg_in: 1 buffer float[] {sweep}", f"arg_in: 2 int {written}", *lines)


def file_of(*subtests, config=""):
    return cl_file(*subtests, config=config, source=SOURCE)


def results_of(tester, *subtests, config="", flags=(), **options):
    """The JSON of each subtest, by its name."""
    outcome = tester.run(file_of(*subtests, config=config), *flags, report=True, **options)
    assert len(outcome.subtests) == len(subtests), outcome
    return {result["name"]: result for result in outcome.device_run["subtests"]}
