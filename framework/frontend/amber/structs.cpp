#include "frontend/amber/structs.h"

#include <fmt/core.h>

#include "frontend/amber/names.h"
#include "plan/plan.h"

namespace shoat::amber {
namespace {

std::uint64_t take_bytes(Tokens& tokens) {
  const Location start = tokens.location();
  const std::uint64_t bytes = tokens.take_count("a number of bytes");
  if (bytes >= max_buffer_bytes) throw Error(start.place(), "this is larger than any buffer");
  return bytes;
}

StructMember take_member(Tokens& tokens, const Structs& structs) {
  const Location start = tokens.location();
  StructMember member{.type = take_type(tokens, structs)};
  if (member.type.length == 0) throw Error(start.place(), "an array in a struct needs its length");
  member.name = tokens.take_word("the name of the member");
  while (!tokens.at_line_end()) {
    const std::string_view key =
        tokens.take_one_of({"OFFSET", "ARRAY_STRIDE", "MATRIX_STRIDE"}, "an option of a member");
    (key == "OFFSET"         ? member.offset
     : key == "ARRAY_STRIDE" ? member.array_stride
                             : member.matrix_stride) = take_bytes(tokens);
  }
  return member;
}

}  // namespace

void take_struct(Tokens& tokens, const Location& start, Structs& structs) {
  TypeText type{.name = take_new_name(tokens, structs, "struct")};
  if (tokens.accept("STRIDE")) type.stride = take_bytes(tokens);
  tokens.require_line_end();
  std::vector<StructMember> members;
  while (tokens.find_word_before_end(start)) {
    members.push_back(take_member(tokens, structs));
    type.depth = std::max(type.depth, members.back().type.depth + 1);
  }
  if (members.empty()) throw Error(start.place(), "this struct has no members");
  if (type.depth > max_struct_depth)
    throw Error(start.place(),
                fmt::format("this is over the limit of {} nested structs", max_struct_depth));
  type.members = std::make_shared<const std::vector<StructMember>>(std::move(members));
  // Now, so that no struct is built from ones that are over the limits.
  element_of(type, Layout::std430, start);
  structs.emplace(type.name, type);
}

}  // namespace shoat::amber
