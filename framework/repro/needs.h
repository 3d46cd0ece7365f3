#pragma once

#include "repro/subject.h"

namespace shoat::repro {

// The statements that stop a reproducer on a device where the tester would skip for want of an
// extension, a feature or images.
std::string need_statements(const Subject& subject);

}  // namespace shoat::repro
