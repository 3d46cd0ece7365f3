"""Asks the first OpenCL device directly, for facts that must not come from the tester."""

import ctypes
import functools
from ctypes import byref, c_char_p, c_size_t, c_uint, c_uint64, c_void_p

CL_PLATFORM_NAME = 0x0902
CL_DEVICE_NAME = 0x102B
CL_DRIVER_VERSION = 0x102D
CL_DEVICE_VERSION = 0x102F
CL_DEVICE_OPENCL_C_VERSION = 0x103D

_DEVICE_TYPE_ALL = c_uint64(0xFFFFFFFF)
_MEM_READ_WRITE = c_uint64(1)
_MEM_OBJECT_IMAGE2D = 0x10F1
_DEVICE_SINGLE_FP_CONFIG = 0x101B
_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7
_PROGRAM_BINARY_SIZES = 0x1165
_PROGRAM_BINARIES = 0x1166


def _check(code):
    if code != 0:
        raise RuntimeError(f"OpenCL error {code}")


class _Driver:
    def __init__(self):
        self.cl = ctypes.CDLL("libOpenCL.so.1")
        self.cl.clCreateContext.restype = self.cl.clCreateProgramWithSource.restype = c_void_p
        self.platform, self.device = c_void_p(), c_void_p()
        _check(self.cl.clGetPlatformIDs(1, byref(self.platform), None))
        _check(self.cl.clGetDeviceIDs(self.platform, _DEVICE_TYPE_ALL, 1, byref(self.device), None))
        self.context = c_void_p(
            self.cl.clCreateContext(None, 1, byref(self.device), None, None, None))


_driver = functools.cache(_Driver)


def _query(function, handle, name, value):
    _check(function(handle, name, c_size_t(ctypes.sizeof(value)), byref(value), None))
    return value


def _text(function, handle, name):
    return _query(function, handle, name, ctypes.create_string_buffer(4096)).value.decode()


def platform_info(name):
    return _text(_driver().cl.clGetPlatformInfo, _driver().platform, name)


def device_info(name):
    return _text(_driver().cl.clGetDeviceInfo, _driver().device, name)


def offers_exact_division():
    config = _query(_driver().cl.clGetDeviceInfo, _driver().device, _DEVICE_SINGLE_FP_CONFIG,
                    c_uint64())
    return bool(config.value & _FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)


def image_formats():
    """The supported 2D formats, as pairs of channel order and channel type."""
    formats, count = (c_uint * 2 * 512)(), c_uint()
    _check(_driver().cl.clGetSupportedImageFormats(
        _driver().context, _MEM_READ_WRITE, _MEM_OBJECT_IMAGE2D, len(formats), formats,
        byref(count)))
    return {tuple(pair) for pair in formats[:count.value]}


@functools.cache
def program_binary(source):
    cl = _driver().cl
    text = c_char_p(source.encode())
    program = c_void_p(cl.clCreateProgramWithSource(_driver().context, 1, byref(text), None, None))
    _check(cl.clBuildProgram(program, 0, None, b"", None, None))
    size = _query(cl.clGetProgramInfo, program, _PROGRAM_BINARY_SIZES, c_size_t())
    binary = ctypes.create_string_buffer(size.value)
    _query(cl.clGetProgramInfo, program, _PROGRAM_BINARIES, ctypes.pointer(binary))
    _check(cl.clReleaseProgram(program))
    return binary.raw
