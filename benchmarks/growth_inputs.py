"""The inputs of growth.py, each as a function of one size."""

import json
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Job:
    files: dict[str, str]
    command: str = "check ."
    exit_code: int = 0


@dataclass
class Axis:
    name: str
    usual: int
    make: Callable[[int], Job]


KERNEL = "kernel void k(global int *a, int b) {}\n"
PIPELINE = "PIPELINE compute p\nATTACH s ENTRY_POINT k\nBIND BUFFER b KERNEL ARG_NAME a\nEND\n"
BUFFER = "BUFFER b DATA_TYPE int32 SIZE 4 FILL 0\n"
REFLECTING = "// RUN: clspv %s -o %t.spv\n"
REFLECTION = "// RUN: clspv-reflection %t.spv | FileCheck %s"


def many(count: int, text: str) -> str:
    """`count` copies of `text`, each with its number for the §."""
    return "".join(text.replace("§", str(number)) for number in range(count))


def piglit(tests: str, config: str = "", data: str = "") -> Job:
    return Job({"a.cl": f"/*!\n[config]\nkernel_name: k\n{config}\n{tests}\n!*/\n{KERNEL}",
                "data": data})


def values(count: int, text: str, data: str = "") -> Job:
    return piglit(f"[test]\narg_out: 0 buffer float[{count}] {text}", data=data)


def amber(commands: str, source: str = KERNEL) -> Job:
    start = f"#!amber\nSHADER compute s OPENCL-C\n{source}END\n{BUFFER}{PIPELINE}"
    return Job({"a.amber": start + commands})


def lit(lines: str) -> Job:
    return Job({"a.cl": REFLECTING + lines + KERNEL})


def listing(option: str, text: str) -> Job:
    return Job({"a.cl": KERNEL, "list": text}, f"run a.cl --dry-run {option} list")


def journal(tests: int, subtests: int = 1, baseline: int = 0, **patterns: list[str]) -> Job:
    """An unfinished run, in which everything has failed."""
    names = [f"case {number}" for number in range(subtests)]
    results = [{"name": name, "status": "fail", "ran": True} for name in names]
    lines: list[object] = [{
        "format_version": 1, "run": {"shoat_version": "1", "test_count": tests},
        "expectations": patterns, "baseline_count": baseline}]
    lines += [{"name": f"group@test{number}", "status": "fail"} for number in range(baseline)]
    lines += [{"name": f"group@test{number}", "file": "a.cl"} for number in range(tests)]
    for test in range(tests):
        job = {"test": test, "attempt": 0}
        lines.append({"job": job, "event": {"planned": {"subtests": names}}})
        lines += [{"job": job, "event": {"subtest": {"subtest": number, "result": result}}}
                  for number, result in enumerate(results)]
        lines.append({"job": job, "wanted": 1,
                      "attempt": {"result": {"status": "fail", "subtests": results}}})
    text = "".join(json.dumps(line) + "\n" for line in lines)
    return Job({"journal.jsonl": text}, "summary console journal.jsonl")


def patterns(count: int) -> list[str]:
    return [f"^group@test{number}@.*x$" if number % 4 else f"other{number}.*sin"
            for number in range(count)]


AXES = [
    Axis("tests in a file", 1000, lambda n: piglit(many(
        n, "[test]\nname: t§\narg_out: 0 buffer int[4] 1 2 3 §\narg_in: 1 int §\n"))),
    Axis("tests of one name", 1000, lambda n: piglit("[test]\nname: same\n" * n)),
    Axis("values on a line", 100_000, lambda n: values(n, "1.25 " * n)),
    Axis("continuation lines", 10_000, lambda n: values(n, "1.25 \\\n" * n)),
    Axis("values in a text file", 100_000, lambda n: values(n, "text_file data", "1.25\n" * n)),
    Axis("values in a binary file", 1_000_000, lambda n: values(n, "file data", "abcd" * n)),
    Axis("arguments", 1000, lambda n: piglit("[test]\n" + many(n, "arg_in: § buffer int[1] 1\n"))),
    Axis("launches with a reference", 100, lambda n: piglit(
        "[test]\n" + many(n, "buffer: b§ int[4] 1 2 3 4\n") +
        many(n, "[launch]\narg_out: 0 buffer int[4] reference b§ + 1\n"))),
    Axis("matrix cells in [test]", 600, lambda n: piglit(
        f"[test]\nmatrix: A = {many(n, '§ ')}\narg_out: 0 buffer int[1] ${{A}}")),
    Axis("matrix cells in [config]", 100, lambda n: piglit(
        "[test]\narg_out: 0 buffer int[1] 1",
        f"matrix: A = {many(n // 10, '§ ')}\nmatrix: B = {many(10, '§ ')}\n"
        "build_options: -DA=${A} -DB=${B}")),
    Axis("struct members", 600, lambda n: piglit("", f"struct: s {{ {many(n, 'int m§; ')} }}")),
    Axis("specialization constants", 1000, lambda n: Job({"a.program_test": (
        f"[config]\n{many(n, 'spec_constant: § int 1' + chr(10))}"
        "[program spirv]\nOpCapability Kernel\n")})),
    Axis("files with an error", 100, lambda n: Job(
        {f"{number}.cl": "/*!\n[config]\nnme: x\n!*/" for number in range(n)}, exit_code=1)),
    Axis("Amber values", 10_000, lambda n: amber(
        "BUFFER c DATA_TYPE float DATA\n" + "1.25\n" * n + "END\n")),
    Axis("Amber digits in a value", 10_000, lambda n: amber(f"EXPECT b IDX 0 EQ {'0' * n}1\n")),
    Axis("Amber buffers", 1000, lambda n: amber(many(n, BUFFER.replace(" b ", " b§ ")))),
    Axis("Amber buffers of a struct", 100, lambda n: amber(
        "STRUCT t\nfloat[200] a\nEND\n" + many(n, "BUFFER b§ DATA_TYPE t SIZE 1 FILL 0\n"))),
    Axis("Amber pipelines", 100, lambda n: amber(many(
        n, "DERIVE_PIPELINE p§ FROM p\nCOMPILE_OPTIONS s\n-DA=§\nEND\nEND\n"))),
    Axis("Amber commands", 1000, lambda n: amber("RUN p 1 1 1\n" * n)),
    Axis("Amber launches of an image", 1000, lambda n: amber(
        "IMAGE i DATA_TYPE float WIDTH 4\nDERIVE_PIPELINE q FROM p\n"
        "BIND BUFFER i KERNEL ARG_NAME a\nEND\n" + "RUN q 1 1 1\n" * n,
        "kernel void k(read_only image2d_t a) {}\n" + "// A line.\n" * (n // 10))),
    Axis("Amber EXPECTs", 1000, lambda n: amber(many(n, "RUN p 1 1 1\nEXPECT b IDX 0 EQ §\n"))),
    Axis("Amber rounds of a REPEAT", 5000, lambda n: amber(
        f"REPEAT {n}\nRUN p 1 1 1\nEXPECT b IDX 0 EQ 0\nEND\n")),
    Axis("Amber ignored extensions", 1000, lambda n: amber(many(n, "DEVICE_EXTENSION VK_§\n"))),
    Axis("lit RUN and CHECK lines", 100, lambda n: lit(many(
        n, f"{REFLECTING}{REFLECTION} --check-prefix=P§\n// P§: kernel_decl,k\n"))),
    Axis("lit builds", 2, lambda n: lit(many(n, "// RUN: clspv %s -DA=§ -o %t.spv\n"))),
    Axis("lit reflection lines", 100, lambda n: lit(f"{REFLECTION}\n" + many(
        n, "// CHECK: kernel,k§,arg,b,argOrdinal,0,argSize,4\nkernel void k§(int b) {}\n"))),
    Axis("lit CHECK lines", 1000, lambda n: lit(
        "// RUN: spirv-dis %t.spv | FileCheck %s\n" + "// CHECK: OpStore\n" * n)),
    Axis("baseline lines", 10_000, lambda n: listing("--baseline", many(n, "group@test§,Fail\n"))),
    Axis("skips lines", 100, lambda n: listing("--skips", "\n".join(patterns(n)))),
    Axis("journal: tests", 500, journal),
    Axis("journal: subtests of one test", 600, lambda n: journal(1, subtests=n)),
    Axis("journal: tests and baseline lines", 500, lambda n: journal(n, baseline=n)),
    Axis("journal: tests, and a tenth as many skips and flakes", 500, lambda n: journal(
        n, skips=patterns(n // 10), flakes=patterns(n // 10))),
]
