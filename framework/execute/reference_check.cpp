#include "execute/reference_check.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

#include "base/float_environment.h"
#include "base/text.h"
#include "execute/explain.h"
#include "execute/explain_reference.h"

namespace shoat {
namespace {

using reference::Exact;

// By the exponent field of a double.
constexpr auto bands_by_exponent = [] {
  constexpr int bias = format_of(Scalar::f64).exponent_bias;
  const auto& starts = Accuracy::band_exponents;
  std::array<std::uint8_t, 2 * bias + 1> bands{};
  for (int field = 0; field <= 2 * bias; ++field)
    bands[static_cast<std::size_t>(field)] =
        static_cast<std::uint8_t>(std::ranges::upper_bound(starts, field - bias) - starts.begin());
  return bands;
}();

std::optional<std::size_t> band_of(Scalar scalar, Bits bits) {
  if (is_float(scalar) && !is_finite(scalar, bits)) return std::nullopt;
  const double value =
      is_float(scalar) ? to_double(scalar, bits) : static_cast<double>(number_of(scalar, bits));
  const std::size_t band = bands_by_exponent[std::bit_cast<Bits>(std::abs(value)) >>
                                             format_of(Scalar::f64).fraction_bits];
  return std::signbit(value) ? Accuracy::bands_a_sign - 1 - band : Accuracy::bands_a_sign + band;
}

// One pass over the scalars of an output.
class Measurement {
 public:
  Measurement(reference::Reference& reference, const Memory& memory, bool poisoned)
      : reference_(reference),
        memory_(memory),
        poisoned_(poisoned),
        type_(reference.type()),
        first_input_(*reference.inputs().front()) {
    bands_.fill(-1);
  }

  void run(const std::byte* actual) {
    with_layout(type_, [&](const auto& layout) {
      std::size_t index = 0;
      for (std::size_t element = 0; element < reference_.check().count; ++element) {
        for (unsigned lane = 0; lane < type_.lanes; ++lane, ++index) {
          if (reference_.exact(index).rule == Exact::Rule::undefined) continue;
          const Bits bits = layout.get(actual, element, lane);
          const reference::Verdict verdict = reference_.judge(index, bits);
          // Where any float would do, there must still be one.
          const bool unwritten = poisoned_ && (is_float(type_.scalar) || !verdict.is_right) &&
                                 bits == layout.get(reference_.poison().data(), element, lane);
          add({element, lane, bits, unwritten ? no_value : verdict, unwritten});
        }
      }
    });
  }

  ReferenceFindings findings() const {
    if (measured_ == 0) {
      throw Error("the reference is undefined for every input, so this could never fail",
                  "give the inputs a range in which it is defined, as in 'sweep 0 1'");
    }
    ReferenceFindings findings;
    if (wrong_ != 0) findings.mismatch = mismatch();
    if (reference_.has_accuracy()) findings.accuracy = accuracy();
    return findings;
  }

 private:
  void add(const JudgedScalar& scalar) {
    ++measured_;
    if (!scalar.verdict.is_right) add_wrong(scalar);
    if (reference_.float_rule() == nullptr) return;
    const auto badness = [](const JudgedScalar& one) {
      return std::pair(one.verdict.error, !one.verdict.is_right);
    };
    if (!worst_ || badness(scalar) > badness(*worst_)) worst_ = scalar;
    const Bits input = first_input_.at(scalar.element, scalar.lane);
    if (const auto band = band_of(first_input_.type().scalar, input))
      bands_[*band] = std::max(bands_[*band], scalar.verdict.error);
  }

  void add_wrong(const JudgedScalar& scalar) {
    ++wrong_;
    elements_.add(scalar.element, scalar.unwritten);
    if (first_wrong_.size() < Comparison::most_listed) first_wrong_.push_back(scalar);
  }

  Mismatch mismatch() const {
    Mismatch mismatch{.place = reference_.check().location.place(),
                      .argument = memory_.label,
                      .type = shape_text(type_, memory_),
                      .tolerance = limit_text(reference_),
                      .elements = reference_.check().count,
                      .differing = elements_.all(),
                      .never_written = elements_.unwritten()};
    for (const JudgedScalar& scalar : first_wrong_)
      mismatch.first.push_back(difference_of(scalar, reference_, memory_));
    if (worst_ && !worst_->verdict.is_right && worst_->verdict.error > 0)
      mismatch.worst = difference_of(*worst_, reference_, memory_);
    return mismatch;
  }

  Accuracy accuracy() const {
    Accuracy accuracy = describe(reference_, memory_, worst_.value());
    accuracy.inputs = measured_;
    accuracy.wrong = wrong_;
    accuracy.error = with_digits(worst_.value().verdict.error, 6);
    if (std::ranges::max(bands_) <= 0) return accuracy;
    for (const double error : bands_) accuracy.bands.push_back(with_digits(error, 3));
    return accuracy;
  }

  static constexpr reference::Verdict no_value{.error = Accuracy::unbounded};

  reference::Reference& reference_;
  const Memory& memory_;
  const bool poisoned_;
  const ElementType& type_;
  const reference::Input& first_input_;
  std::size_t measured_ = 0;
  std::size_t wrong_ = 0;
  WrongElements elements_;
  std::vector<JudgedScalar> first_wrong_;
  std::optional<JudgedScalar> worst_;
  std::array<double, 2 * Accuracy::bands_a_sign> bands_{};
};

}  // namespace

ReferenceFindings measure(reference::Reference& reference, const Memory& memory,
                          std::span<const std::byte> actual, bool poisoned) {
  const DefaultFloatEnvironment ieee;
  Measurement measurement(reference, memory, poisoned);
  measurement.run(actual.data());
  return measurement.findings();
}

}  // namespace shoat
