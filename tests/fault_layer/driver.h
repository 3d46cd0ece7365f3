// The driver below the layer, and the calls whose outcome an action can falsify.
#pragma once

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#endif
#ifndef CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#endif
#include <CL/cl_layer.h>

#include <cstddef>
#include <span>
#include <string>

#include "rule.h"

namespace shoat::fault {

using Table = cl_icd_dispatch;

// What the faults are laid over: the driver, with any pose and ledger. Set once, by clInitLayer.
inline const Table* driver = nullptr;

// The whole text that clCreateProgramWithSource was given.
std::string joined_source(cl_uint count, const char** strings, const std::size_t* lengths);

// Each function below takes the actions that have fired, then the parameters of its OpenCL call.
using Fired = std::span<const Action>;

cl_int get_device_info(Fired fired, cl_device_id device, cl_device_info query, std::size_t size,
                       void* value, std::size_t* size_out);

cl_program create_program(Fired fired, cl_context context, cl_uint count, const char** strings,
                          const std::size_t* lengths, cl_int* error);

cl_int get_event_info(Fired fired, cl_event event, cl_event_info query, std::size_t size,
                      void* value, std::size_t* size_out);

cl_int launch(Fired fired, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
              const std::size_t* offset, const std::size_t* global, const std::size_t* local,
              cl_uint wait_count, const cl_event* wait_list, cl_event* event);

cl_int read_buffer(Fired fired, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                   std::size_t offset, std::size_t size, void* data, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event);

void* map_buffer(Fired fired, cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                 cl_map_flags flags, std::size_t offset, std::size_t size, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event, cl_int* error);

cl_int read_image(Fired fired, cl_command_queue queue, cl_mem image, cl_bool blocking,
                  const std::size_t* origin, const std::size_t* region, std::size_t row_pitch,
                  std::size_t slice_pitch, void* data, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

}  // namespace shoat::fault
