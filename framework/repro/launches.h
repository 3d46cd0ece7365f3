#pragma once

#include "repro/memories.h"

namespace shoat::repro {

// `launch` is fitted to its kernel, and `program` is the variable that has that.
std::string launch_statements(CFile& file, const Launch& launch, const std::string& program,
                              const std::vector<CMemory>& memories, const cl::DeviceInfo& device);

}  // namespace shoat::repro
