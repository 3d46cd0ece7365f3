"""The paths, and a fault that shows on each of them alone."""

import shutil

import pytest

from additions.support import takes_spirv

VARIATIONS = ["no-opt", "binary", "link", "spirv", "host-ptr"]
BUILT_BY_THE_DRIVER = "no-opt,binary,link,host-ptr"

WRONG_ONLY = {
    "no-opt": "clEnqueueReadBuffer corrupt option=-cl-opt-disable",
    "binary": "clEnqueueReadBuffer corrupt made=binary",
    "link": "clEnqueueReadBuffer corrupt made=link",
    "spirv": "clEnqueueReadBuffer corrupt made=il",
    "host-ptr": "clEnqueueMapBuffer stale buffer=host",
}
WRONG_WHEN_OPTIMISED = "clEnqueueNDRangeKernel drop no-option=-cl-opt-disable"

LIT_TEST = """// RUN: clspv %s -o %t.spv
// RUN: clspv-reflection %t.spv | FileCheck %s
// CHECK: kernel_decl,k
// CHECK: kernel_decl,j
kernel void k(global int *p) {}
"""


def require_path(variation):
    if variation != "spirv":
        return
    if not takes_spirv():
        pytest.skip("the device takes no SPIR-V")
    if not (shutil.which("clang-15") and shutil.which("llvm-spirv-15")):
        pytest.skip("clang-15 or llvm-spirv-15 is not installed")


def findings_in(text):
    """The lines of the tester's or shoat's comparison."""
    lines = text.partition("The paths compared")[2].partition("\n\n")[0].splitlines()
    return [line.strip() for line in lines if line.startswith("  ")]
