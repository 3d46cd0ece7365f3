from documents import cl_file, subtest

# One program for all tests, so that the driver compiles it once.
SOURCE = r"""
kernel void copy(global uchar *out, global const uchar *in, int bytes) {
  for (int i = 0; i < bytes; ++i) out[i] = in[i];
}
kernel void add(global int *out) { out[0] += 1; }
kernel void print(global const char *text) {
  for (int i = 0; text[i] != 0; ++i) printf("%c", text[i]);
}
"""
SIZES = {"char": 1, "uchar": 1, "half": 2, "int": 4, "uint": 4, "float": 4, "double": 8,
         "long": 8, "ulong": 8}


def copying(name, scalar, count, given, expected, *lines, copied=None):
    """Copies the `given` values, or the first few. `expected` follows the output's `]`."""
    size = SIZES[scalar] * (count if copied is None else copied)
    return subtest(name, "copy", f"arg_out: 0 buffer {scalar}[{count}]{expected}",
                   f"arg_in: 1 buffer {scalar}[{count}] {given}", f"arg_in: 2 int {size}", *lines)


def printing(name, text, *lines):
    codes = [*(text if isinstance(text, bytes) else text.encode()), 0]
    return subtest(name, "print", *lines,
                   f"arg_in: 0 buffer char[{len(codes)}] {' '.join(map(str, codes))}")


def file_of(*subtests, config=""):
    return cl_file(*subtests, config=config, source=SOURCE)


def record(tester, text, *flags, code=0, name="case.cl", **options):
    """Returns what is printed to standard output and to standard error."""
    process = tester.process("--record", *flags, tester.write(name, text), **options)
    assert process.returncode == code, process.stderr.decode()
    assert (tester.folder / name).read_bytes() == text.encode()
    return process.stdout.decode(), process.stderr.decode(errors="replace")


def assert_records(tester, before, after, **options):
    """`before` becomes `after`, which passes and stays as it is."""
    printed, remarks = record(tester, before, **options)
    assert printed == after
    assert record(tester, after, **options)[0] == after
    assert b'"result": "pass"' in tester.process(options.get("name", "case.cl")).stdout
    return remarks
