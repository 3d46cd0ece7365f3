#include "record/literals.h"

#include "verify/compare.h"

#include "plan/literal.h"
#include "verify/scalar_rule.h"

namespace shoat::recording {
namespace {

// One scalar of a Sighting.
struct Sample {
  const Sighting& sighting;
  std::size_t index;

  const Expectation& expectation() const { return sighting.check->expectation; }
  Scalar scalar() const { return expectation().type.scalar_of(index % expectation().type.lanes); }
  std::size_t listed_at() const { return index % expectation().period(); }
  Bits bits() const { return sighting.scalars.at(index); }
  bool is_unwritten() const { return sighting.is_unwritten[index]; }
  FloatFreedom freedom() const { return sighting.freedoms[static_cast<std::size_t>(scalar())]; }

  bool meets(ExpectedScalar expected) const {
    return !is_unwritten() &&
           ScalarRule(scalar(), expectation().tolerance, freedom()).accepts(expected, bits());
  }
};

// Whether `holds` for each sample that the file does not leave free.
template <class Predicate>
bool all_samples(std::span<const Sighting> sightings, Places places, Predicate holds) {
  for (const Sighting& sighting : sightings) {
    for (std::size_t i = places.first; i < sighting.scalars.size(); i += places.step) {
      const Sample sample{sighting, i};
      if (!sample.expectation().is_any(sample.listed_at()) && !holds(sample)) return false;
    }
  }
  return true;
}

std::string spelling_of(const Sample& sample, std::string_view old_word) {
  const Scalar scalar = sample.scalar();
  const Bits bits = sample.bits();
  if (!is_float(scalar))
    return old_word.starts_with("0x") ? to_hex(scalar, bits) : to_decimal(scalar, bits);
  if (is_nan(scalar, bits)) return "nan";
  std::string text = to_decimal(scalar, bits);
  const bool is_whole = text.find_first_not_of("-0123456789") == text.npos;
  // Amber itself takes a number with no point for an integer.
  if (sample.sighting.check->written.is_amber) return is_whole ? text + ".0" : text;
  if (magnitude_bits(scalar, bits) != 0) return text;
  const bool sign_counts = sample.expectation().tolerance.kind == Tolerance::Kind::exact &&
                           !sample.freedom().drops_zero_sign;
  if (!sign_counts) return "0";
  return bits == 0 ? "+0.0" : "-0.0";
}

bool is_right(std::span<const Sighting> sightings, Places places, const std::string& word) {
  return all_samples(sightings, places, [&](const Sample& sample) {
    if (word == "*") return sample.is_unwritten();
    const std::optional<Bits> bits = parse_literal(sample.scalar(), word);
    const bool has_sign =
        (word[0] == '+' || word[0] == '-') && !sample.sighting.check->written.is_amber;
    return bits && sample.meets({*bits, has_sign});
  });
}

}  // namespace

bool is_right_as_written(std::span<const Sighting> sightings, Places places) {
  return all_samples(sightings, places, [](const Sample& sample) {
    return sample.meets(expected_at(sample.expectation(), sample.listed_at(), sample.scalar()));
  });
}

std::optional<std::string> word_for(std::span<const Sighting> sightings, Places places,
                                    std::string_view old_word) {
  // Of a matrix's types, only the widest may have all the digits that suit them all.
  for (std::size_t i = 0; i < sightings.size(); ++i) {
    std::optional<std::string> word;
    all_samples(sightings.subspan(i, 1), places, [&](const Sample& sample) {
      word = sample.is_unwritten() ? "*" : spelling_of(sample, old_word);
      return false;
    });
    if (word && is_right(sightings, places, *word)) return word;
  }
  return std::nullopt;
}

}  // namespace shoat::recording
