// An OpenCL layer that adds up the time spent in each call. As its process exits, it appends a
// line `CALL COUNT MICROSECONDS` for each to the file named by SHOAT_TIMING_FILE.

#include <CL/cl_layer.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>

namespace {

using Clock = std::chrono::steady_clock;

struct Total {
  const char* name;
  long count = 0;
  Clock::duration time{};
};

class Timer {
 public:
  explicit Timer(Total& total) : total_(total) {}
  Timer(const Timer&) = delete;
  ~Timer() {
    ++total_.count;
    total_.time += Clock::now() - start_;
  }

 private:
  Total& total_;
  Clock::time_point start_ = Clock::now();
};

const cl_icd_dispatch* driver = nullptr;
cl_icd_dispatch hooks{};
std::deque<Total> totals;

template <auto Entry>
void time_call(const char* name) {
  static Total& total = totals.emplace_back(Total{name});
  hooks.*Entry = [](auto... arguments) {
    const Timer timer(total);
    return (driver->*Entry)(arguments...);
  };
}

// A call that is missing here counts as Shoat's own time.
void time_all_calls() {
#define TIME(call) time_call<&cl_icd_dispatch::call>(#call)
  TIME(clBuildProgram);
  TIME(clCompileProgram);
  TIME(clCreateBuffer);
  TIME(clCreateCommandQueue);
  TIME(clCreateContext);
  TIME(clCreateImage);
  TIME(clCreateKernel);
  TIME(clCreateKernelsInProgram);
  TIME(clCreateProgramWithBinary);
  TIME(clCreateProgramWithIL);
  TIME(clCreateProgramWithSource);
  TIME(clEnqueueMapBuffer);
  TIME(clEnqueueNDRangeKernel);
  TIME(clEnqueueReadBuffer);
  TIME(clEnqueueReadImage);
  TIME(clEnqueueUnmapMemObject);
  TIME(clEnqueueWriteBuffer);
  TIME(clEnqueueWriteImage);
  TIME(clFinish);
  TIME(clGetDeviceIDs);
  TIME(clGetKernelArgInfo);
  TIME(clGetProgramBuildInfo);
  TIME(clGetProgramInfo);
  TIME(clLinkProgram);
  TIME(clReleaseCommandQueue);
  TIME(clReleaseContext);
  TIME(clReleaseEvent);
  TIME(clReleaseKernel);
  TIME(clReleaseMemObject);
  TIME(clReleaseProgram);
  TIME(clSetKernelArg);
  TIME(clWaitForEvents);
#undef TIME
}

void write_totals() {
  const char* path = std::getenv("SHOAT_TIMING_FILE");
  std::FILE* file = path != nullptr ? std::fopen(path, "a") : nullptr;
  if (file == nullptr) return;
  for (const Total& total : totals) {
    std::fprintf(file, "%s %ld %lld\n", total.name, total.count,
                 static_cast<long long>(total.time / std::chrono::microseconds(1)));
  }
  std::fclose(file);
}

}  // namespace

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                  void* param_value, size_t* param_value_size_ret) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (param_name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  if (param_value != nullptr)
    std::memcpy(param_value, &version, std::min(param_value_size, sizeof version));
  if (param_value_size_ret != nullptr) *param_value_size_ret = sizeof version;
  return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch* target_dispatch,
                               cl_uint* num_entries_ret,
                               const cl_icd_dispatch** layer_dispatch_ret) {
  driver = target_dispatch;
  time_all_calls();
  std::atexit(write_totals);
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof hooks / sizeof(void*));
  *layer_dispatch_ret = &hooks;
  return CL_SUCCESS;
}
