"""Small files that ask for too much, each with words of the refusal that it must get."""

import os
import struct
import zlib

from documents import words

GIB = 2**30
KERNEL = "kernel void k() {}\n"
EXPANSION = "limit of 256 MiB"


def many(count, text):
    """`count` copies of `text`, each with its number for the §."""
    return "".join(text.replace("§", str(number)) for number in range(count))


def header(config="", test=""):
    return f"/*!\n[config]\nkernel_name: k\n{config}\n{test and '[test]'}\n{test}\n!*/\n{KERNEL}"


def script(text, source=KERNEL):
    return (f"#!amber\nSHADER compute s OPENCL-C\n{source}END\n"
            "BUFFER b DATA_TYPE int32 SIZE 1 FILL 0\n"
            f"PIPELINE compute p\nATTACH s ENTRY_POINT k\nEND\n{text}")


def reference(expression, count=1):
    return header(test=f"arg_in: 1 int 1\narg_out: 0 buffer int[{count}] reference {expression}")


def nested(first, next_one):
    return first + "".join(next_one.format(inner=n, outer=n + 1) for n in range(32))


def picture(side, padding):
    """The start of a PNG file, with no pixels."""
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    sizes = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + sizes) + chunk(b"IDAT" + bytes(padding))


WIDE = "struct: wide { long a[65536]; }"
AMBER_WIDE = "STRUCT wide\nint64[65536] a\nEND\n"
ARGUMENTS = "DERIVE_PIPELINE q FROM p\n" + many(1024, "SET KERNEL ARG_NUMBER § AS int32 1\n")
BYTES = "BUFFER c FORMAT R8G8B8A8_UNORM FILE"
REFLECTION = "// RUN: clspv %s -DA=§ -o %t\n// RUN: clspv-reflection %t | FileCheck %s\n"

EXCESSES = {
    "data-file.cl": (header(test="arg_in: 0 buffer char[1] file huge"), "1 GiB"),
    "text-file.cl": (header(test="arg_in: 0 buffer char[1] text_file huge"), "1 GiB"),
    "linked-file.cl": (header("link_sources: huge"), "1 GiB"),
    "buffer.cl": (header(test=f"arg_in: 0 buffer char[{4 * GIB + 1}] repeat 1"), "4 GiB"),
    "struct-scalars.cl": (header("struct: s { char a[256][257]; }"), "65536 scalars"),
    "struct-depth.cl": (header(nested("struct: s0 { int a; }\n",
                                      "struct: s{outer} {{ s{inner} a; }}\n")), "32 nested"),
    "struct-count.cl": (header(many(1025, "struct: s§ { int a; }\n")), "1024 structs"),
    "struct-blanks.cl": (header(WIDE, many(9999, "arg_out: § buffer wide[1]\n")), EXPANSION),
    "parentheses.cl": (reference("(" * 100_000 + "arg1" + ")" * 100_000), "256 terms"),
    "signs.cl": (reference("-" * 100_000 + "arg1"), "256 terms"),
    "conditions.cl": (reference("arg1 ? arg1 : " * 100_000 + "arg1"), "256 terms"),
    "results.cl": (reference("arg1 + 1", count=2**27), "67108864 results"),
    "combinations.cl": (header(many(17, "matrix: N§ = 0 1\n")), "65536 combinations"),
    "matrix-names.cl": (header(many(50_000, "matrix: N§ = 0\n")), "64 matrix names"),
    "matrix-values.cl": (header(test=f"matrix: A = {words(range(60_000))}\n"
                                f"arg_in: ${{A}} buffer char[9999] {'1 ' * 9999}"), EXPANSION),
    "long-names.cl": (header(f"matrix: A = {'a' * 2**20}\nbuild_options: ${{A}}",
                             "[test]\n" * 9999), EXPANSION),
    "kernel-names.cl": (header(f"kernel_name: {'k' * 2**20}", "[test]\n" * 9999), EXPANSION),

    "buffer.amber": (script(f"BUFFER c DATA_TYPE int8 SIZE {4 * GIB + 1} FILL 0"), "4 GiB"),
    "image.amber": (script(f"IMAGE c DATA_TYPE int8 WIDTH {2**32} HEIGHT {2**32}"), "4 GiB"),
    "data-file.amber": (script(f"{BYTES} BINARY huge"), "1 GiB"),
    "picture.amber": (script(f"{BYTES} PNG huge.png"), "1 GiB"),
    "cut-picture.amber": (script(f"{BYTES} PNG cut.png"), "cut short"),
    "repeat.amber": (script(f"REPEAT {2**64 - 1}\nRUN p 1 1 1\nEND"), "1000000 commands"),
    "after-repeat.amber": (script("REPEAT 1000000\nRUN p 1 1 1\nEND\nRUN p 1 1 1"),
                           "1000000 commands"),
    "nested-repeat.amber": (script("REPEAT 1000\n" * 100_000), "inside another"),
    "struct-scalars.amber": (script(f"STRUCT t\nint8[{2**32 - 1}] a\nEND"), "65536 scalars"),
    "struct-bytes.amber": (script(f"STRUCT t STRIDE {GIB + 1}\nint8 a\nEND"), "1 GiB"),
    "struct-depth.amber": (script(nested("STRUCT t0\nint8 a\nEND\n",
                                         "STRUCT t{outer}\nt{inner} a\nEND\n")), "32 nested"),
    "struct-names.amber": (script(f"STRUCT t\nint8[65536] {'a' * 2**20}\nEND"), EXPANSION),
    "struct-buffers.amber": (script(AMBER_WIDE + many(
        9999, "BUFFER c§ DATA_TYPE wide SIZE 1 FILL 0\n")), EXPANSION),
    "arguments.amber": (script(ARGUMENTS + "SET KERNEL ARG_NAME a AS int32 1\nEND"),
                        "1024 arguments"),
    "launches.amber": (script(ARGUMENTS + "END\n" + "RUN q 1 1 1\n" * 50_000), EXPANSION),
    "pipelines.amber": (script(ARGUMENTS + "END\n" + many(
        50_000, "DERIVE_PIPELINE q§ FROM q\nEND\n")), EXPANSION),
    "row.amber": (script("IMAGE c DATA_TYPE uint8 WIDTH 65537 HEIGHT 2\n"
                         "EXPECT c IDX 0 0 SIZE 1 2 EQ_RGB 0 0 0"), "65536 pixels"),
    "rectangles.amber": (script("IMAGE c DATA_TYPE vec4<double> WIDTH 65536 HEIGHT 2\n" +
                                "EXPECT c IDX 0 0 SIZE 1 2 EQ_RGB 0 0 0\n" * 9999), EXPANSION),

    "builds.cl": (many(9999, REFLECTION) + KERNEL, EXPANSION),
    "builds-times-checks.cl": (many(99, REFLECTION) + "// CHECK: kernel_decl,k\n" * 5000 + KERNEL,
                               EXPANSION),
}


def write_named_files(workspace):
    os.truncate(workspace.folder / workspace.write("huge", ""), GIB + 1)  # sparse
    workspace.write("huge.png", picture(2**14 + 1, padding=100_000))
    workspace.write("cut.png", picture(2**14, padding=10))
