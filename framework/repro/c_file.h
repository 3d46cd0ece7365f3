#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "plan/values.h"

namespace shoat::repro {

// The most scalars that one reproducer lists.
inline constexpr std::size_t most_listed_scalars = std::size_t{4} << 20;

// The first elements of `bytes`, of which the rest are repetitions.
std::span<const std::byte> shortest_period(std::span<const std::byte> bytes, std::size_t element);

// The declarations of a reproducer. Each function returns the name of what it declares, which is
// made from `name`. Equal constants are declared once.
class CFile {
 public:
  // These two stand before the helpers, where a reader finds them first.
  std::string text(std::string_view name, std::string_view contents, std::string_view comment = {});
  void note(std::string_view comment);

  std::string array(std::string_view name, const ElementType& type,
                    std::span<const std::byte> bytes);
  // A `struct type` of the helpers.
  std::string description(const ElementType& type);
  std::string table(std::string_view type, std::string_view name, const std::string& initialiser);
  std::string variable(std::string_view type, std::string_view name,
                       const std::string& initialiser = {});
  std::string function(std::string_view name, std::string_view body);

  // Throws once there are more than most_listed_scalars.
  void count_scalars(std::size_t more);

  // The files of the user's that it holds a copy of.
  void add_embedded(const std::string& name) { embedded_.insert(name); }
  const std::set<std::string>& embedded() const { return embedded_; }

  const std::string& texts() const { return texts_; }
  const std::string& data() const { return data_; }

 private:
  std::string unused_name(std::string_view name);
  std::string struct_for(const StructType& type);

  std::string texts_;
  std::string data_;
  std::set<std::string> names_;
  std::set<std::string> embedded_;
  std::map<std::string, std::string> known_;  // Names, by what they stand for.
  std::size_t scalars_ = 0;
};

}  // namespace shoat::repro
