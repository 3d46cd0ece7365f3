"""Structs in buffers and by value, and their layout against the compiler's."""

import random

import pytest

from additions.support import copying, right_and_wrong, run_tests
from documents import SCALARS, subtest, words

STRUCTS = """struct: pair packed { uchar tag; ulong value; }
struct: item { char c; pair p; float3 at; short marks[2][2]; }
struct: gap { uchar a; ushort b; }
struct: mixed { int n; float x; }"""


@pytest.mark.parametrize("wrong, field", [
    ("2  7 8  2 4 6  * * 21 *", "[0].p.value"),
    ("2  7 9  2 4 7  * * 21 *", "[0].at.s2"),
    ("2  7 9  2 4 6  * * 20 *", "[0].marks[1][0]"),
    ("2  7 9  2 4 6  * * 21 0", "never written"),
])
def test_struct_by_value_reaches_a_buffer(tester, wrong, field):
    lines = ["arg_in: 1 item {1, {2, 3}, {1, 2, 3}, {20, 21, 22, 23}}", "arg_in: 2 pair 7 9"]
    assert field in right_and_wrong(
        tester, "by_value", lines, "arg_out: 0 buffer item[1] 2  7 9  2 4 6  * * 21 *",
        f"arg_out: 0 buffer item[1] {wrong}", config=STRUCTS)


@pytest.mark.parametrize("given, right, wrong, row", [
    ("uchar[8] 1 99 2 0  1 98 2 0", "gap[2] repeat 1 2", "gap[2] 1 2 1 3", "[1].b"),
    ("gap[2] repeat 1 2", "uchar[8] repeat 1 0 2 0", "uchar[8] repeat 1 1 2 0", "[5]"),
    ("gap[2] random seed 1", "gap[2] random seed 1", "gap[2] random seed 2", "[0].b"),
    ("mixed[1] 5 1.5", "mixed[1] 5 2 tolerance 1", "mixed[1] 6 2 tolerance 1", "[0].n"),
    ("gap[2] repeat 1 2", "gap[2] repeat 2 3 tolerance 1", "gap[2] 2 3 3 3 tolerance 1", "[1].a"),
])
def test_fields_are_compared_and_padding_is_not(tester, given, right, wrong, row):
    assert row in right_and_wrong(tester, "copy", copying(8, given), f"arg_out: 0 buffer {right}",
                                  f"arg_out: 0 buffer {wrong}", config=STRUCTS)


class RandomStruct:
    """A struct whose fields are scalars, vectors, earlier structs, and arrays of those."""

    TYPES = [name for name in SCALARS if name not in ("half", "double")]

    def __init__(self, name, earlier, chance):
        self.name, self.packed = name, chance.random() < 0.4
        self.body, self.scalars = "", []
        small = [one for one in earlier if len(one.scalars) < 20]
        for i in range(chance.randint(1, 4)):
            if small and chance.random() < 0.35:
                inner = chance.choice(small)
                self.add_field(f"f{i}", inner.name, inner.scalars, chance)
            else:
                lanes = chance.choice([1, 1, 1, 1, 2, 3, 3, 4, 8, 16])
                paths = [f".s{lane:x}" for lane in range(lanes)] if lanes > 1 else [""]
                type_name = chance.choice(self.TYPES) + (str(lanes) if lanes > 1 else "")
                self.add_field(f"f{i}", type_name, paths, chance)

    def add_field(self, name, type_name, paths, chance):
        extents, indices = chance.choice([("", [""])] * 4 + [
            ("[3]", ["[0]", "[1]", "[2]"]), ("[2][1]", ["[0][0]", "[1][0]"])])
        self.body += f"{type_name} {name}{extents}; "
        self.scalars += [f".{name}{index}{path}" for index in indices for path in paths]

    def values(self):
        return [i % 100 + 1 for i in range(len(self.scalars))]

    def declaration(self, packed):
        return f"struct: {self.name} {'packed' if packed else ''} {{ {self.body}}}"

    def typedef(self):
        attribute = "__attribute__((packed))" if self.packed else ""
        return f"typedef struct {attribute} {{ {self.body}}} {self.name};\n"

    def writer(self):
        """Writes the second of two, so that a wrong size moves every field."""
        return "".join(f"((global {self.name} *)out)[1]{path} = {value};\n"
                       for path, value in zip(self.scalars, self.values()))


def random_structs(count):
    chance, structs = random.Random(5), []
    for i in range(count):
        structs.append(RandomStruct(f"s{i}", structs, chance))
    return structs


def run_layouts(tester, structs, is_packed):
    cases = "".join(f"case {i}:\n{one.writer()}break;\n" for i, one in enumerate(structs))
    source = "".join(one.typedef() for one in structs) + (
        "kernel void fill(global uchar *out, int which) {\n"
        f"switch (which) {{\n{cases}}}\n}}\n")
    tests = [subtest(one.name, "fill", f"arg_in: 1 int {i}",
                     f"arg_out: 0 buffer {one.name}[2] {'* ' * len(one.scalars)}"
                     + words(one.values()))
             for i, one in enumerate(structs)]
    config = "\n".join(one.declaration(is_packed(one)) for one in structs)
    return run_tests(tester, *tests, config=config, source=source)


def test_random_layouts_are_those_of_the_compiler(tester):
    structs = random_structs(60)
    outcome = run_layouts(tester, structs, lambda one: one.packed)
    assert outcome.subtests == {one.name: "pass" for one in structs}, outcome
    swapped = run_layouts(tester, structs, lambda one: not one.packed)
    assert list(swapped.subtests.values()).count("fail") > len(structs) / 2, swapped
