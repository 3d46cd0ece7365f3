#pragma once

// The `matrix` keys of a section, which make it stand for each combination of their values.

#include <set>

#include "frontend/piglit/words.h"
#include "plan/plan.h"

namespace shoat::piglit {

inline constexpr std::size_t max_combinations = 65'536;

struct Row {
  std::vector<std::string> values;  // One for each name of its axis.
  std::vector<Scalar> types;        // Of the values that name one, unless they are in quotes.
};

// One `matrix` key.
struct Axis {
  Location location;
  std::vector<std::string> names;
  std::vector<Row> rows;
  std::string_view lines;  // In the file.
};

class Matrix {
 public:
  // `outer` is that of [config], for the matrix of a [test].
  explicit Matrix(Matrix* outer = nullptr) : outer_(outer) {}

  void take_axis(Words& words, std::string_view lines);

  // Reading its keys again for each combination would take the square of their length. So this
  // removes one from the start of `text` and returns it, if it is there.
  std::string_view skip_axis(std::string_view& text) const;
  // Of reading the rest of `text` for each further combination.
  std::size_t cost_of_repeating(std::string_view text) const;

  bool empty() const { return axes_.empty(); }
  std::size_t size() const { return size_; }
  // Counted with the last axis changing fastest.
  void select(std::size_t combination);

  // Gives each ${NAME} in `line` its selected value, and returns those names. They do not count
  // as used in a line that `only_names` a test.
  std::set<std::string> substitute(Line& line, bool only_names = false);

  // The same for a line that is about to be an axis, which only the outer matrix can change.
  void substitute_outer(Line& line) const {
    if (outer_ != nullptr && !outer_->empty()) outer_->substitute(line);
  }

  // A test's name, then the value of each axis that has none of the names `in_name`.
  std::string complete_name(std::string name, const std::set<std::string>& in_name) const;
  // "T=float N=4", for its own axes.
  std::string selection() const;
  // Adds what a device needs for the types among its own selected values.
  void add_needs(Requirements& requirements) const;
  // An axis that changes nothing would claim to test what it does not.
  void require_each_axis_used() const;

 private:
  const std::string* value_of(std::string_view name, bool is_use);
  std::vector<std::string_view> all_names() const;
  std::vector<std::string> take_axis_names(Words& words) const;
  const std::vector<std::string>& row_of(std::size_t axis) const {
    return axes_[axis].rows[selected_[axis]].values;
  }

  Matrix* outer_;
  std::vector<Axis> axes_;
  std::vector<std::size_t> selected_;
  std::set<std::size_t> used_axes_;
  std::size_t size_ = 1;
};

}  // namespace shoat::piglit
