#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "plan/types.h"

namespace shoat {

inline constexpr std::size_t max_struct_scalars = 65'536;
inline constexpr std::size_t max_struct_depth = 32;

constexpr std::uint64_t rounded_up(std::uint64_t size, std::uint64_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

// A struct of OpenCL C, as it lies in memory.
class StructType {
 public:
  // One of its scalars.
  struct Lane {
    Scalar scalar;
    std::uint32_t offset;
  };

  StructType(std::string name, bool packed) : name_(std::move(name)), packed_(packed) {}

  // `extents` are those of an array. Throws past a limit, or if the name is taken.
  void add_field(std::string name, const ElementType& type, std::vector<std::uint64_t> extents);

  // For a packed struct whose layout is given: a field at or after the end of the last, and then
  // the size of the whole.
  void place_field(std::string name, const ElementType& type, std::uint64_t offset);
  void pad_to(std::uint64_t size);

  const std::string& name() const { return name_; }
  const std::vector<Lane>& lanes() const { return lanes_; }
  std::size_t size() const;
  // "inner.at[2].s1".
  std::string path_of(std::size_t lane) const;

 private:
  struct Field {
    std::string name;
    ElementType type;
    std::vector<std::uint64_t> extents;
    std::size_t first_lane;
  };

  void add_lanes(const ElementType& type, std::size_t offset);

  std::string name_;
  bool packed_;
  std::vector<Field> fields_;
  std::set<std::string> field_names_;
  std::vector<Lane> lanes_;
  std::size_t end_ = 0;  // Of the last field.
  std::size_t alignment_ = 1;
  std::size_t depth_ = 1;
};

ElementType element_of(StructType type);

}  // namespace shoat
