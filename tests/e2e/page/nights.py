"""A small suite, and runs of it on a good driver and on one that broke overnight."""

import harness
from documents import KERNELS, cl_file, failing, passing, subtest
from harness import faults

SHOAT = harness.BUILD_DIR / "bin" / "shoat"

MARKUP = "</script><img src=x onerror=document.title=1><!--"
HOSTILE_FILE = "<b onclick=x>&amp,%41+"
LONG_SUBTESTS = [f"case {number:03}" for number in range(300)]

SOURCE = KERNELS + """
kernel void paint(write_only image2d_t image) {
  int x = get_global_id(0), y = get_global_id(1);
  write_imagef(image, (int2)(x, y), (float4)(x, y, 0.0f, 1.0f));
}
"""
PAINTING = subtest(
    "corners", "paint", "dimensions: 2", "global_size: 2 2",
    "arg_out: 0 image uchar4 0 0 0 255  255 0 0 255  0 255 0 255  255 255 0 255 image_type 2d "
    "image_width 2 image_height 2 image_channel_order RGBA image_channel_data_type UNORM_INT8")
INCREMENT = subtest("right", "increment", "arg_in: 0 buffer int[1] 1", "arg_out: 0 buffer int[1] 2")


def marked(marker, *subtests):
    """A file that the fault layer can tell by `marker`."""
    return cl_file(*subtests, source=f"// {marker}\n{SOURCE}")


FILES = {
    "crashes/first": marked("CRASHES", passing()),
    "crashes/second": marked("CRASHES", passing()),
    "crashes/third": marked("CRASHES", passing()),
    "images/paint": marked("", PAINTING),
    "long": marked("", *map(passing, LONG_SUBTESTS)),
    "math/flaky": marked("FLAKY", passing()),
    "math/mended": marked("MENDED", passing()),
    "math/removed": marked("", passing()),
    "math/slow": marked("SLOW", passing()),
    "math/store": marked("CORRUPTED", passing("wrong"), INCREMENT),
    f"text/{HOSTILE_FILE}": marked("", failing(f"a@b {MARKUP}")),
    "text/log": cl_file(passing(), source=f"#error {MARKUP}\n"),
}


class Nights:
    def __init__(self, folder):
        self.folder = folder
        for name, content in FILES.items():
            path = folder / "suite" / f"{name}.cl"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content)
        # A first build, with an empty cache, could take as long as the one that is slowed below.
        self.shoat("run", "suite/math/slow.cl", "--output", "warm-up")
        self.run("night-1", faults("clEnqueueReadBuffer corrupt source=MENDED"))
        (folder / "suite/math/removed.cl").unlink()
        self.run("night-2", faults(
            f'clGetDeviceInfo "driver=2.0 {MARKUP}"',
            "clBuildProgram segv source=CRASHES",
            "clBuildProgram sleep=1500 source=SLOW",
            f"clBuildProgram abort source=FLAKY once={folder / 'flaked'}",
            "clEnqueueReadBuffer corrupt source=CORRUPTED kernel=store",
            "clEnqueueReadImage corrupt"))

    def shoat(self, *arguments, env=None):
        return harness.run(SHOAT, *arguments, cwd=self.folder, env=env)

    def run(self, name, env):
        process = self.shoat("run", "suite", "--output", name, env=env)
        assert process.returncode == 1, process  # the files in text/ fail on any driver

    def report(self, name, *runs):
        process = self.shoat("summary", "html", name, *runs)
        assert process.returncode == 0, process
        return self.folder / name / "index.html"
