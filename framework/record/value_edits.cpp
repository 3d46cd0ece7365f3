#include "record/value_edits.h"

#include <fmt/format.h>

#include <numeric>

#include "base/text.h"
#include "record/literals.h"

namespace shoat::recording {
namespace {

constexpr std::size_t most_scalars = std::size_t{1} << 24;

// The fewest words that give `words` when they are repeated.
std::size_t period_of(const std::vector<std::string>& words) {
  // For each prefix, the longest other prefix that ends it.
  std::vector<std::size_t> border(words.size());
  for (std::size_t i = 1; i < words.size(); ++i) {
    std::size_t length = border[i - 1];
    while (length != 0 && words[i] != words[length]) length = border[length - 1];
    border[i] = words[i] == words[length] ? length + 1 : 0;
  }
  return words.size() - border.back();
}

void require_a_value(const std::vector<std::string>& words) {
  if (std::ranges::count(words, "*") == std::ssize(words))
    throw Refusal{"the kernel writes none of these values"};
}

class ValueRecorder {
 public:
  explicit ValueRecorder(std::span<const Sighting> sightings)
      : sightings_(sightings), check_(*sightings.front().check), written_(check_.written) {
    for (const Sighting& sighting : sightings) {
      length_ = std::max(length_, sighting.scalars.size());
      has_blank_ |= sighting.check->written.has_blank;
      must_repeat_ |= sighting.check->written.any_length ||
                      sighting.scalars.size() != sightings.front().scalars.size();
      const ElementType& type = sighting.check->expectation.type;
      if (type.structure) unit_ = std::lcm<std::size_t>(unit_, type.lanes);
    }
  }

  std::vector<Edit> edits() {
    if (!has_blank_ && is_right_as_written(sightings_, {})) return {};
    for (const Sighting& sighting : sightings_) require_literal(sighting.check->written);
    find_old_words();
    if (auto edits = word_by_word()) return std::move(*edits);
    if (length_ > most_scalars)
      throw Refusal{fmt::format("it has more than {} values", most_scalars)};
    return {replace_with(written_, items_of(all_words()))};
  }

 private:
  void find_old_words() {
    if (written_.form != ValueText::Form::list) return;
    old_words_ = words_in(written_);
    if (equal_ignoring_case(old_words_.front(), "repeat")) old_words_.erase(old_words_.begin());
    // A backslash can join two halves of a word. Amber's list may end within an element.
    if (!written_.is_amber && old_words_.size() != check_.expectation.period()) old_words_.clear();
  }

  std::optional<std::string> choose(Places places) const {
    const std::string_view old =
        old_words_.empty() ? "?" : old_words_[places.first % old_words_.size()];
    if (old != "?" && is_right_as_written(sightings_, places)) return std::string(old);
    return word_for(sightings_, places, old);
  }

  // Nothing if the list needs another length.
  std::optional<std::vector<Edit>> word_by_word() const {
    if (old_words_.empty()) return std::nullopt;
    std::vector<Edit> edits;
    std::vector<std::string> words;
    for (std::size_t i = 0; i < old_words_.size(); ++i) {
      const std::string_view old = old_words_[i];
      std::optional<std::string> word = choose({i, check_.expectation.period()});
      if (!word && i >= length_) word = old == "?" ? "*" : old;
      if (!word) return std::nullopt;
      const std::size_t start = written_.start.file->offset_of(old);
      if (words.emplace_back(*word) != old) edits.push_back({start, start + old.size(), *word});
    }
    words.resize(std::min(words.size(), length_));
    require_a_value(words);
    return edits;
  }

  std::vector<std::string> all_words() const {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < length_; ++i) {
      std::optional<std::string> word = choose({i, length_});
      if (!word) refuse_disagreement(one_test_disagrees(i), fmt::format("value {}", i + 1));
      words.push_back(std::move(*word));
    }
    require_a_value(words);
    return words;
  }

  bool one_test_disagrees(std::size_t index) const {
    if (written_.is_amber) return true;
    // Each test was seen twice.
    for (std::size_t i = 0; i + 1 < sightings_.size(); i += 2) {
      if (index < sightings_[i].scalars.size() &&
          !word_for(sightings_.subspan(i, 2), {index, length_}, ""))
        return true;
    }
    return false;
  }

  std::vector<std::string> items_of(std::vector<std::string> words) const {
    constexpr std::size_t shortest_repeated = 8;
    constexpr std::size_t widest_element = 4;
    std::vector<std::string> items;
    const std::size_t period = std::min(std::lcm(period_of(words), unit_), length_);
    const bool recurs = 2 * period <= length_;
    if (written_.any_length && !recurs)
      throw Refusal{"its values do not repeat, so give the buffer a count or a reference"};
    if (!written_.is_amber && (must_repeat_ || (recurs && length_ >= shortest_repeated))) {
      items.emplace_back("repeat");
      words.resize(period);
    }
    // A line does not end within a short element.
    const std::size_t lanes = check_.expectation.type.lanes;
    const std::size_t step = lanes <= widest_element ? lanes : 1;
    for (std::span<const std::string> rest = words; !rest.empty();) {
      const auto element = rest.first(std::min(step, rest.size()));
      items.push_back(fmt::format("{}", fmt::join(element, " ")));
      rest = rest.subspan(element.size());
    }
    return items;
  }

  std::span<const Sighting> sightings_;
  const Check& check_;
  const ValueText& written_;
  std::vector<std::string_view> old_words_;
  std::size_t length_ = 0;  // Of the longest sighting.
  std::size_t unit_ = 1;    // Only whole structs can be repeated.
  bool has_blank_ = false;
  bool must_repeat_ = false;
};

}  // namespace

std::vector<Edit> value_edits(std::span<const Sighting> sightings) {
  return ValueRecorder(sightings).edits();
}

}  // namespace shoat::recording
