#pragma once

// The `matrix` keys of a section, which make it stand for each combination of their values.

#include <set>

#include "frontend/piglit/repetition.h"

namespace shoat::piglit {

struct Row {
  std::vector<std::string> values;  // One for each name of its axis.
  std::vector<Scalar> types;        // Of the values that name one, unless they are in quotes.
};

// One `matrix` key.
struct Axis {
  Location location;
  std::vector<std::string> names;
  std::vector<Row> rows;
};

class Matrix {
 public:
  explicit Matrix(Repetition& repetition) : repetition_(&repetition) {}
  // `outer` is that of [config], for the matrix of a [test].
  explicit Matrix(Matrix* outer) : repetition_(outer->repetition_), outer_(outer) {}

  void take_axis(Words& words);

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

  Repetition* repetition_;
  Matrix* outer_ = nullptr;
  std::vector<Axis> axes_;
  std::vector<std::size_t> selected_;
  std::set<std::size_t> used_axes_;
  std::size_t size_ = 1;
};

}  // namespace shoat::piglit
