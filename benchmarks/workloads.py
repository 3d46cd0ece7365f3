"""The texts of test files of any size, in each format."""

ADD = ("kernel void add(global {0} *out, global const {0} *in) {{\n"
       "  out[get_global_id(0)] = in[get_global_id(0)] + 1;\n}}\n")


def cl_file(tests: str, config: str = "", element: str = "int") -> str:
    return f"/*!\n[config]\nkernel_name: add\n{config}\n{tests}!*/\n" + ADD.format(element)


def small_tests(count: int, first: int = 0, error: int = 0, unknown: bool = False) -> str:
    """Each is wrong by `error`, or with `unknown` left for --record."""
    def test(n: int) -> str:
        expected = "?" if unknown else " ".join(str(n + i + 1 + error) for i in range(4))
        return (f"[test]\nname: case {n}\narg_in: 1 buffer int[4] {n} {n + 1} {n + 2} {n + 3}\n"
                f"arg_out: 0 buffer int[4] {expected}\n\n")
    return cl_file("".join(map(test, range(first, first + count))),
                   "dimensions: 1\nglobal_size: 4 0 0\n")


def large_buffers(count: int, element: str, given: str, expected: str) -> str:
    return cl_file(f"[test]\narg_in: 1 buffer {element}[{count}] {given}\n"
                   f"arg_out: 0 buffer {element}[{count}] {expected}\n",
                   f"dimensions: 1\nglobal_size: {count} 0 0\nlocal_size: 256 0 0\n", element)


def listed_values(count: int) -> str:
    def lines(first: int) -> str:
        return " \\\n".join(" ".join(f"{n}.25" for n in range(start, start + 16))
                            for start in range(first, first + count, 16))
    return large_buffers(count, "float", lines(0), lines(1))


def sweep(function: str) -> str:
    return ("/*!\n[config]\nkernel_name: apply\n[test]\narg_in: 1 buffer float[] sweep\n"
            f"arg_out: 0 buffer float[] reference {function}(arg1)\n!*/\n"
            "kernel void apply(global float *out, global const float *in) {\n"
            f"  out[get_global_id(0)] = {function}(in[get_global_id(0)]);\n}}\n")


def amber(elements: int, commands: str) -> str:
    return (f"#!amber\nSHADER compute source OPENCL-C\n{ADD.format('int')}END\n"
            f"BUFFER in DATA_TYPE int32 SIZE {elements} SERIES_FROM 0 INC_BY 1\n"
            f"BUFFER out DATA_TYPE int32 SIZE {elements} FILL 0\n"
            f"BUFFER wanted DATA_TYPE int32 SIZE {elements} SERIES_FROM 1 INC_BY 1\n"
            "PIPELINE compute adding\n  ATTACH source ENTRY_POINT add SPECIALIZE 0 AS uint32 4\n"
            "  BIND BUFFER out KERNEL ARG_NAME out\n  BIND BUFFER in KERNEL ARG_NAME in\nEND\n"
            + commands)


def amber_expects(count: int) -> str:
    return amber(4, "RUN adding 1 1 1\nEXPECT out IDX 0 EQ 1 2 3 4\n" * count)


def amber_buffers(elements: int) -> str:
    return amber(elements, f"RUN adding {elements // 4} 1 1\nEXPECT out EQ_BUFFER wanted\n")


def lit(kernels: int) -> str:
    head = ("// RUN: clspv %s -o %t.spv\n// RUN: clspv-reflection %t.spv | FileCheck %s\n")
    return head + "".join(f"// CHECK: kernel,k{n},arg,out,argOrdinal,0,{{{{.*}}}},argKind,buffer\n"
                          f"kernel void k{n}(global int *out) {{ *out = {n}; }}\n"
                          for n in range(kernels))
