"""Composes test files.

PoCL's cache is keyed on the preprocessed source, so files that share KERNELS and differ only in
their header are compiled once in a session.
"""

import re

STORE_KERNEL = "kernel void store(global int *out, int value) { out[0] = value; }\n"
BROKEN_KERNEL = STORE_KERNEL.replace("= value", "= undeclared")

KERNELS = STORE_KERNEL + """
kernel void nothing(global uchar *out) {}

kernel void increment(global int *data) { data[get_global_id(0)] += 1; }

kernel void copy(global uchar *out, global const uchar *in) {
  out[get_global_id(0)] = in[get_global_id(0)];
}

kernel void poke(global uchar *data, int offset, uchar value) { data[offset] = value; }

kernel void print(global int *out, global const char *text) {
  for (int i = 0; text[i] != 0; ++i) printf("%c", text[i]);
  out[0] = 1;
}
"""

# The format character of each type in Python's struct module.
SCALARS = {"char": "b", "uchar": "B", "short": "h", "ushort": "H", "int": "i", "uint": "I",
           "long": "q", "ulong": "Q", "half": "e", "float": "f", "double": "d"}


def words(values):
    return " ".join(str(value) for value in values)


def subtest(name, kernel, *lines):
    """A [test] section. A name or kernel of None leaves its key out."""
    keys = [f"{key}: {value}" for key, value in [("name", name), ("kernel_name", kernel)] if value]
    return "\n".join(["[test]", *keys, *lines]) + "\n"


def storing(name, *lines, stored=7, expected=7):
    return subtest(name, "store", f"arg_out: 0 buffer int[1] {expected}",
                   f"arg_in: 1 int {stored}", *lines)


def passing(name="good", *lines):
    return storing(name, *lines)


def failing(name="bad", *lines):
    return storing(name, *lines, stored=8)


def skipping(name="huge"):
    return storing(name, "global_size: 1048576", "local_size: 1048576")


def header(*subtests, config=""):
    return "\n".join([f"[config]\n{config}\n", *subtests])


def cl_file(*subtests, config="", source=KERNELS):
    return f"/*!\n{header(*subtests, config=config)}!*/\n\n{source}"


def line_of(text, part):
    """The number of the only line of `text` that contains `part`."""
    (number,) = [n for n, line in enumerate(re.split(r"\r?\n", text), 1) if part in line]
    return number
