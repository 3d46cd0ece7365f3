#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "opencl/memory.h"
#include "opencl/program.h"
#include "opencl/query.h"

namespace shoat::cl {

struct Parameter {
  enum class Kind { by_value, pointer, local_pointer, image, sampler };

  Kind kind = Kind::by_value;
  std::string type;
};

class Kernel {
 public:
  // The Error for a wrong name suggests the right one.
  Kernel(const Program& program, const std::string& name);

  std::uint32_t parameter_count() const;

  // Zeros if it requires none.
  Extent required_group_size() const;
  // Nothing when the driver keeps no such information.
  std::optional<Parameter> parameter(std::uint32_t index) const;

  Query query(Key key) const;
  Query query(Key key, std::uint32_t argument) const;

  void set(std::uint32_t index, std::span<const std::byte> value);
  void set(std::uint32_t index, NullValue null);
  void set(std::uint32_t index, const Memory& memory);
  void set(std::uint32_t index, const Sampler& sampler);

  // Launches and waits. Throws unless the calls and the event all report success.
  void run(const Range& range);

  const Context& context() const { return context_; }
  cl_kernel get() const { return kernel_.get(); }

 private:
  void set_bytes(std::uint32_t index, std::size_t size, const void* value);

  const Context& context_;
  std::vector<Handle<cl_sampler>> samplers_;
  Handle<cl_kernel> kernel_;
};

// Whether it is the driver's answer to a kernel's creation, arguments or launch, as opposed to a
// failure of some call around them.
bool is_of_launch(const CallError& error);

// Makes and releases one of each. Throws if it cannot.
void create_each_kernel(const Program& program);

}  // namespace shoat::cl
