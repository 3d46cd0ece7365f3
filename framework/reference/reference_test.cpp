#include "reference/reference.h"

#include "frontend/piglit/test_headers.h"
#include "reference/functions/test_calls.h"

namespace shoat::reference {
namespace {

// An output such as "int[2] reference arg1 / arg2", and its inputs from argument 1 on.
class Expected {
 public:
  Expected(std::string_view output, const std::vector<std::string_view>& inputs,
           const Arithmetic& arithmetic = {})
      : plan_(plan_of(output, inputs)),
        reference_(std::get<ReferenceCheck>(plan_.tests[0].steps.back()), arithmetic, memos_) {}

  // With "?" for each that is undefined.
  std::string values() const {
    std::string text;
    for (std::size_t i = 0; i < reference_.check().count * reference_.type().lanes; ++i) {
      const Exact& exact = reference_.exact(i);
      text += exact.rule == Exact::Rule::undefined ? "?" : to_decimal(scalar(), exact.bits);
      text += ' ';
    }
    return std::string(trim(text));
  }

  // Those of `candidates` that are right for one scalar.
  std::string accepted(std::string_view candidates, std::size_t index = 0) {
    std::vector<std::string> words = split_words(candidates);
    std::erase_if(words, [&](const std::string& word) {
      return !reference_.judge(index, parse_literal(scalar(), word).value()).is_right;
    });
    return fmt::format("{}", fmt::join(words, " "));
  }

  Reference& reference() { return reference_; }

 private:
  static Plan plan_of(std::string_view output, const std::vector<std::string_view>& inputs) {
    std::string lines = fmt::format("arg_out: 0 buffer {}", output);
    for (std::size_t i = 0; i < inputs.size(); ++i)
      lines += fmt::format("\narg_in: {} buffer {}", i + 1, inputs[i]);
    return piglit::plan_from(piglit::whole_file("", lines));
  }

  Scalar scalar() const { return reference_.type().scalar; }

  Plan plan_;
  Memos memos_;
  Reference reference_;
};

Arithmetic flushing() { return with_freedom({.flushes_subnormals = true}); }

TEST(Evaluator, ScalarsAndSingleElementsApplyToAll) {
  EXPECT_EQ(Expected("int3[2] reference arg1 * arg2 + arg3",
                     {"int3[2] series 1", "int[2] 10 100", "int3[1] 1 2 3"})
                .values(),
            "11 22 33 401 502 603");
}

TEST(Evaluator, RoundsInnerResultsAndNotTheOutermost) {
  const std::vector<std::string_view> inputs{"float[1] 1", "float[1] 0x1p-30"};
  EXPECT_EQ(Expected("float[1] reference arg1 + arg2 - arg1", inputs).values(), "0");
  EXPECT_EQ(Expected("float[1] reference arg1 + arg2", inputs).reference().exact(0).value,
            1 + 0x1p-30);
}

TEST(Evaluator, ListsEachInputOnce) {
  Expected expected("int[1] reference arg2 * 3 + arg1 * arg2", {"int[1] 5", "int[1] 7"});
  EXPECT_EQ(expected.values(), "56");
  ASSERT_EQ(expected.reference().inputs().size(), 2);
  EXPECT_EQ(expected.reference().inputs()[0]->name(), "arg2");
}

TEST(Evaluator, AnUndefinedLaneSpoilsWhatDependsOnIt) {
  const std::vector<std::string_view> inputs{"int2[2] repeat 6", "int2[2] 0 2 3 1"};
  EXPECT_EQ(Expected("int2[2] reference arg1 / arg2 + 1", inputs).values(), "? 4 3 7");
  EXPECT_EQ(Expected("int[2] reference any(arg1 / arg2)", inputs).values(), "? 0");
}

TEST(Evaluator, ABranchThatIsNotChosenMayBeUndefined) {
  for (const std::string type : {"int[2]", "int2[1]"}) {
    const auto values_of = [&](const char* expression) {
      return Expected(type + " reference " + expression, {type + " 6 6", type + " 0 2"}).values();
    };
    EXPECT_EQ(values_of("arg2 != 0 ? arg1 / arg2 : arg1"), "6 3");
    EXPECT_EQ(values_of("arg2 != 0 ? arg1 : arg1 / arg2"), "? 6");
    EXPECT_EQ(values_of("arg1 / arg2 != 0 ? arg1 : arg2"), "? 6");
    EXPECT_EQ(values_of("select(arg1 / arg2, arg1, arg2 == 0)"), "6 3");
    EXPECT_EQ(values_of("select(arg1, arg1 / arg2, arg2 == 0)"), "? 6");
  }
}

TEST(Evaluator, TheBitsOfAComputedNanAreUnknown) {
  EXPECT_EQ(Expected("int[2] reference signbit(arg1 * 2)", {"float[2] -nan -1"}).values(), "? 1");
  EXPECT_EQ(Expected("int[2] reference signbit(arg1)", {"float[2] -nan -1"}).values(), "1 1");
}

TEST(Evaluator, FiniteMathLeavesOutInfiniteOperandsAndResults) {
  const auto values_with = [](const Arithmetic& arithmetic) {
    return Expected("float[3] reference exp2(arg1)", {"float[3] -inf 200 3"}, arithmetic).values();
  };
  EXPECT_EQ(values_with({}), "0 inf 8");
  EXPECT_EQ(values_with(with_freedom({.finite_only = true})), "? ? 8");
}

TEST(Reference, EachSubnormalOperandMayBeAZeroOfEitherSign) {
  const auto accepted_with = [](const Arithmetic& arithmetic) {
    return Expected("float[1] reference arg1 / arg2", {"float[1] 0x1p-130", "float[1] 0x1p-131"},
                    arithmetic)
        .accepted("2 0 -0 inf -inf nan 1 -2");
  };
  EXPECT_EQ(accepted_with({}), "2");
  EXPECT_EQ(accepted_with(flushing()), "2 0 -0 inf -inf nan");
}

TEST(Reference, FlushingReachesIntegerResultsAndOnlyItsOwnLane) {
  Expected greater("int2[1] reference arg1 > 0", {"float2[1] 0x1p-130 0x1p-126"}, flushing());
  EXPECT_EQ(greater.accepted("-1 0 1", 0), "-1 0");
  EXPECT_EQ(greater.accepted("-1 0 1", 1), "-1");
}

TEST(Reference, HalfFunctionsAlwaysMayFlushAndCopiesNever) {
  const std::vector<std::string_view> tiny{"float[1] 0x1p-130"};
  EXPECT_EQ(Expected("float[1] reference half_log2(arg1)", tiny).accepted("-130 -inf 0"),
            "-130 -inf");
  EXPECT_EQ(Expected("float[1] reference log2(arg1)", tiny).accepted("-130 -inf 0"), "-130");
  EXPECT_EQ(Expected("float[1] reference arg1", tiny, flushing()).accepted("0x1p-130 0"),
            "0x1p-130");
}

TEST(Reference, ALoadOrAStoreOfHalfNeverFlushesIt) {
  Arithmetic device;
  device.freedoms[static_cast<std::size_t>(Scalar::f16)].flushes_subnormals = true;
  const auto accepted = [&](const char* output, const char* input) {
    return Expected(output, {input}, device).accepted("0x1p-20 0");
  };
  EXPECT_EQ(accepted("half[1] reference convert_half(arg1)", "float[1] 0x1p-20"), "0x1p-20 0");
  EXPECT_EQ(accepted("half[1] reference (vstore_half(-arg1))", "float[1] -0x1p-20"), "0x1p-20");
  EXPECT_EQ(accepted("float[1] reference vload_half(arg1) * 2", "half[1] 0x1p-21"), "0x1p-20");
  EXPECT_EQ(accepted("float[1] reference vload_half(arg1 * 2)", "half[1] 0x1p-21"), "0x1p-20 0");
}

TEST(Reference, WithoutSignedZerosAnOperandMayLoseItsSignToo) {
  const auto accepted_with = [](const Arithmetic& arithmetic, std::string_view input) {
    return Expected("float[1] reference copysign(2, arg1)", {input}, arithmetic).accepted("-2 2");
  };
  const Arithmetic unsigned_zeros = with_freedom({.drops_zero_sign = true});
  EXPECT_EQ(accepted_with(flushing(), "float[1] -0"), "-2");
  EXPECT_EQ(accepted_with(unsigned_zeros, "float[1] -0"), "-2 2");
  EXPECT_EQ(accepted_with(unsigned_zeros, "float[1] -0x1p-149"), "-2");
}

TEST(Reference, AQuotientHasItsSignAndSevenBits) {
  EXPECT_EQ(Expected("int[1] reference remquo.stored(arg1, 1)", {"float[1] -261"})
                .accepted("-261 -5 -133 5 -6 -69 123"),
            "-261 -5 -133");
}

TEST(Reference, ThePoisonIsWrongForEveryInput) {
  for (const auto& [output, input] : {std::pair{"uchar[] reference arg1", "uchar[] sweep"},
                                      {"uchar[] reference arg1 tolerance 100", "uchar[] sweep"},
                                      {"int[] reference remquo.stored(arg1, 1)", "float[] sweep"},
                                      {"half[] reference sqrt(arg1)", "half[] sweep"}}) {
    Expected expected(output, {input});
    Reference& reference = expected.reference();
    const ScalarList poison = scalars_in(reference.poison(), reference.type());
    for (std::size_t i = 0; i < poison.size(); ++i)
      ASSERT_FALSE(reference.judge(i, poison.at(i)).is_right) << output << " at " << i;
  }
}

}  // namespace
}  // namespace shoat::reference
