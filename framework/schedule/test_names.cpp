#include "schedule/test_names.h"

#include <map>
#include <utility>

#include "base/text.h"

namespace shoat {
namespace {

class Naming {
 public:
  explicit Naming(const FoundFile& file) : path_(lower_case(valid_utf8(file.absolute_path))) {
    const std::size_t dot = path_.rfind('.');
    end_ = dot != path_.npos && dot > path_.rfind('/') + 1 ? dot : path_.size();
    for (std::size_t i = 0; i < file.depth; ++i) add_folder();
  }

  std::string name() const {
    return replace_all(std::string_view(path_).substr(slash_ + 1, end_ - slash_ - 1), "/", "@");
  }

  std::string_view stem_path() const { return std::string_view(path_).substr(0, end_); }

  // Each returns whether there was anything to add.
  bool add_extension() { return std::exchange(end_, path_.size()) != path_.size(); }
  bool add_folder() {
    if (slash_ == 0) return false;
    slash_ = path_.rfind('/', slash_ - 1);
    return true;
  }

 private:
  std::string path_;
  std::size_t slash_ = path_.size();  // The one before the name.
  std::size_t end_ = 0;
};

// Lengthens names that are equal. Returns whether any has changed.
bool tell_apart(const std::vector<Naming*>& equal) {
  std::map<std::string, std::vector<Naming*>> by_stem;
  for (Naming* naming : equal) by_stem[std::string(naming->stem_path())].push_back(naming);
  bool changed = false;
  for (const auto& [stem, namings] : by_stem) {
    for (Naming* naming : namings)
      changed |= namings.size() > 1 ? naming->add_extension() : naming->add_folder();
  }
  return changed;
}

}  // namespace

std::vector<std::string> name_files(const std::vector<FoundFile>& files) {
  std::vector<Naming> namings(files.begin(), files.end());
  for (bool changed = true; std::exchange(changed, false);) {
    std::map<std::string, std::vector<Naming*>> by_name;
    for (Naming& naming : namings) by_name[naming.name()].push_back(&naming);
    for (const auto& [name, equal] : by_name) changed |= equal.size() > 1 && tell_apart(equal);
  }
  std::vector<std::string> names(namings.size());
  std::ranges::transform(namings, names.begin(), &Naming::name);
  return names;
}

}  // namespace shoat
