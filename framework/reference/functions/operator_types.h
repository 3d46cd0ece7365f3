#pragma once

// OpenCL C's rules for the types of operators. Each gives nothing if the operands do not fit.

#include "reference/functions/signature.h"

namespace shoat::reference {

std::optional<Typing> arithmetic_types(const Use& use);
std::optional<Typing> bitwise_types(const Use& use);
std::optional<Typing> comparison_types(const Use& use);
std::optional<Typing> shift_types(const Use& use);
std::optional<Typing> conditional_types(const Use& use);

}  // namespace shoat::reference
