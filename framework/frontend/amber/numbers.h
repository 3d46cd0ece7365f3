#pragma once

#include <optional>

#include "frontend/amber/tokens.h"
#include "plan/values.h"

namespace shoat::amber {

// A number as Amber writes it, where a leading zero is not octal and a comma may follow. An
// integer becomes a float where one is due, and a float becomes an integer if it is whole.
std::optional<Bits> parse_value(Scalar scalar, std::string_view word);

Bits peek_value(const Tokens& tokens, Scalar scalar);
Bits take_value(Tokens& tokens, Scalar scalar);
double take_real(Tokens& tokens, std::string_view what);

// Takes the value of the next lane of `list`, whose elements have `type`.
void take_into(Tokens& tokens, const ElementType& type, ScalarList& list);

// Refuses the next word if it is an integer with more bits than `scalar`.
void require_in_range(const Tokens& tokens, Scalar scalar);

}  // namespace shoat::amber
