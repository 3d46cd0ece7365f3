#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace shoat::lit {

// The parameters in a source whose size a driver's name for their type will give. That leaves out
// structs, typedefs and macros, and 3-vectors, which have two sizes.
class PlainParameters {
 public:
  explicit PlainParameters(std::string_view source);

  bool has(std::string_view function, std::string_view parameter) const;

 private:
  void read_statement(std::string_view text);

  // A function's name, and the rest of a statement that has such parameters after it.
  std::multimap<std::string_view, std::string_view> declarations_;
  // Where each name stands as one, in order.
  std::map<std::string_view, std::vector<const char*>> places_;
};

}  // namespace shoat::lit
