#include "ledger.h"

#include <mutex>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

namespace shoat::fault {
namespace {

constexpr std::string_view kind_of(cl_context /*object*/) { return "context"; }
constexpr std::string_view kind_of(cl_command_queue /*object*/) { return "queue"; }
constexpr std::string_view kind_of(cl_program /*object*/) { return "program"; }
constexpr std::string_view kind_of(cl_kernel /*object*/) { return "kernel"; }
constexpr std::string_view kind_of(cl_mem /*object*/) { return "memory"; }
constexpr std::string_view kind_of(cl_sampler /*object*/) { return "sampler"; }
constexpr std::string_view kind_of(cl_event /*object*/) { return "event"; }
constexpr std::string_view kind_of(void* /*object*/) { return "mapping"; }

struct Ledger {
  Table below;
  std::mutex mutex;
  std::multiset<std::pair<std::string_view, void*>> references;

  auto* add(auto* object) {
    const std::lock_guard lock(mutex);
    if (object != nullptr) references.emplace(kind_of(object), object);
    return object;
  }

  void remove(auto* object) {
    const std::lock_guard lock(mutex);
    const auto found = references.find({kind_of(object), object});
    if (found == references.end())
      die("the release of a " + std::string(kind_of(object)) + " that is not held");
    references.erase(found);
  }
};

Ledger* ledger = nullptr;  // never destroyed: static destructors still call OpenCL

template <auto Entry>
void count_maker(Table& table) {
  table.*Entry = [](auto... args) { return ledger->add((ledger->below.*Entry)(args...)); };
}

template <auto... Entries>
void count_makers(Table& table) {
  (count_maker<Entries>(table), ...);
}

template <auto Retain, auto Release>
void count_references(Table& table) {
  table.*Retain = [](auto* object) { return (ledger->below.*Retain)(ledger->add(object)); };
  table.*Release = [](auto* object) {
    ledger->remove(object);
    return (ledger->below.*Release)(object);
  };
}

// Its last parameter receives an event.
template <auto Entry>
void count_events(Table& table) {
  table.*Entry = [](auto... args) {
    const cl_int result = (ledger->below.*Entry)(args...);
    cl_event* event = std::get<sizeof...(args) - 1>(std::tuple(args...));
    if (result == CL_SUCCESS && event != nullptr) ledger->add(*event);
    return result;
  };
}

cl_int create_kernels(cl_program program, cl_uint capacity, cl_kernel* kernels,
                      cl_uint* count_out) {
  cl_uint count = 0;
  const cl_int result = ledger->below.clCreateKernelsInProgram(program, capacity, kernels, &count);
  if (result != CL_SUCCESS) return result;
  if (count_out != nullptr) *count_out = count;
  for (cl_uint i = 0; kernels != nullptr && i < count; ++i) ledger->add(kernels[i]);
  return result;
}

constexpr auto unmap = [](cl_command_queue queue, cl_mem memory, void* mapped, auto... rest) {
  ledger->remove(mapped);
  return ledger->below.clEnqueueUnmapMemObject(queue, memory, mapped, rest...);
};

}  // namespace

void keep_ledger(Table& table) {
  ledger = new Ledger{table, {}, {}};
  count_makers<&Table::clCreateContext, &Table::clCreateCommandQueue,
               &Table::clCreateProgramWithSource, &Table::clCreateProgramWithBinary,
               &Table::clCreateProgramWithIL, &Table::clLinkProgram, &Table::clCreateKernel,
               &Table::clCreateBuffer, &Table::clCreateSubBuffer, &Table::clCreateImage,
               &Table::clCreateImage2D, &Table::clCreateImage3D, &Table::clCreateSampler,
               &Table::clEnqueueMapBuffer>(table);
  count_references<&Table::clRetainContext, &Table::clReleaseContext>(table);
  count_references<&Table::clRetainCommandQueue, &Table::clReleaseCommandQueue>(table);
  count_references<&Table::clRetainProgram, &Table::clReleaseProgram>(table);
  count_references<&Table::clRetainKernel, &Table::clReleaseKernel>(table);
  count_references<&Table::clRetainMemObject, &Table::clReleaseMemObject>(table);
  count_references<&Table::clRetainSampler, &Table::clReleaseSampler>(table);
  count_references<&Table::clRetainEvent, &Table::clReleaseEvent>(table);
  count_events<&Table::clEnqueueNDRangeKernel>(table);
  count_events<&Table::clEnqueueMarkerWithWaitList>(table);
  table.clCreateKernelsInProgram = create_kernels;
  table.clEnqueueUnmapMemObject = unmap;
}

std::string live_objects() {
  const std::lock_guard lock(ledger->mutex);
  std::string kinds;
  for (const auto& [kind, object] : ledger->references) kinds.append(kind).push_back(' ');
  return kinds;
}

}  // namespace shoat::fault
