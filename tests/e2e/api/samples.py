"""Small files that pass, and that between them make every call of the API."""

from collections import namedtuple

from additions.test_spirv import ASSEMBLY
from amber import scripts
from documents import STORE_KERNEL, cl_file, header, passing, subtest
from harness import faults


class Sample(namedtuple("Sample", "name text flags rules", defaults=[(), ()])):
    def run(self, tester, *rules):
        return tester.run(self.text, *self.flags, name=self.name, env=faults(*self.rules, *rules))


def image(kind, *sizes):
    names = ["image_width", "image_height", "image_depth"]
    return (f"image float4 repeat 1 2 3 4 image_type {kind} "
            + "".join(f"{name} {size} " for name, size in zip(names, sizes))
            + "image_channel_order RGBA image_channel_data_type FLOAT")


PLAIN = Sample("plain.cl", cl_file(passing(), source=STORE_KERNEL))
IMAGES = Sample("images.cl", cl_file(
    subtest("slice", "slice", f"arg_out: 0 {image('2d', 1, 1)}",
            f"arg_in: 1 {image('3d', 1, 1, 2)}",
            "arg_in: 2 sampler normalized_coords 0 addressing_mode NONE filter_mode NEAREST"),
    config="need_image_support: true", source="""
kernel void slice(write_only image2d_t out, read_only image3d_t in, sampler_t sampler) {
  write_imagef(out, (int2)(0), read_imagef(in, sampler, (int4)(0)));
}"""))
PRINTING = Sample("printing.cl", cl_file(
    subtest("says", "say", "arg_in: 0 int 0", 'expect_output: "item 0"'),
    config="clc_version_min: 12", source='kernel void say(int i) { printf("item %d\\n", i); }'))
DESCRIBED = Sample("described.cl", cl_file(subtest(
    "described", "store", "expect_arg: 0 name out type int* address global access none "
    "qualifiers none", "expect_attributes: NULL", "expect_work_group_size: 0 0 0"),
    source=STORE_KERNEL))
NO_SUCH_KERNEL = Sample("absent.cl", cl_file(
    subtest("absent", "absent", "expect_error: CL_INVALID_KERNEL_NAME"), source=STORE_KERNEL))
REFUSED = Sample("refused.cl", cl_file(config="expect_build_fail: true", source="mistake"))
SCRIPT = Sample("script.amber", scripts.script(
    "BUFFER c DATA_TYPE int32 SIZE 2 FILL 0", "BUFFER wide DATA_TYPE int32 SIZE 2048 FILL 0",
    scripts.RUN, "COPY b TO c", "EXPECT c IDX 0 EQ 11 21",
    scripts.pipeline("increment", "BIND BUFFER wide AS storage DESCRIPTOR_SET 0 BINDING 0 "
                     "DESCRIPTOR_OFFSET 4096 DESCRIPTOR_RANGE 8"), "EXPECT wide IDX 4096 EQ 1"))
KERNELS_ONLY = Sample("kernels.cl", "// RUN: clspv %s\nkernel void k(global int *p) {}")
SPIRV = Sample("spirv.program_test", header(
    subtest("specialized", "store", "arg_out: 0 buffer uint[1] 42"),
    config="spec_constant: 3 uint 42") + "[program spirv]\n" + ASSEMBLY)


def along(variation, sample=PLAIN):
    return sample._replace(flags=("--variation", variation))
