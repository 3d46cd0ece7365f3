#include "frontend/piglit/properties.h"

#include "base/text.h"

namespace shoat::piglit {

void take_properties(Words& words, const std::vector<Property>& properties) {
  std::vector<std::string_view> given;
  while (!words.done()) {
    const std::string_view word = words.peek();
    const Property& property = words.take_choice(properties, "a property or the end of the line");
    if (contains(given, property.name))
      words.line().fail(word, in_quotes(word) + " is given twice");
    given.push_back(property.name);
    property.take_value();
  }
  for (const Property& property : properties) {
    if (property.required && !contains(given, property.name)) words.require(property.name);
  }
}

}  // namespace shoat::piglit
