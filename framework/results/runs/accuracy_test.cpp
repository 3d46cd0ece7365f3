#include "results/runs/accuracy.h"

#include <gmock/gmock.h>

#include "results/runs/comparison.h"

namespace shoat {
namespace {

using testing::ElementsAre;

Accuracy measured(double error, std::optional<double> limit = 4, std::string function = "sin",
                  std::string type = "float") {
  return {.function = std::move(function),
          .type = std::move(type),
          .unit = "ulp",
          .limit = limit,
          .inputs = 4096,
          .error = error};
}

Accuracy made_wrong(Accuracy accuracy) {
  accuracy.wrong = 1;
  return accuracy;
}

Accuracy rounded(double error, double limit, std::string function) {
  Accuracy accuracy = measured(error, limit, std::move(function));
  accuracy.correctly_rounded = true;
  return accuracy;
}

struct Night {
  std::vector<Accuracy> records;
  std::string platform = "one";
};

// Each record is of a subtest that is named after its function and its type.
AccuracyComparison over(const std::vector<Night>& nights) {
  RunComparison comparison(nights.size());
  for (const Night& night : nights) {
    TestRecord record{.entry = {"t"}};
    for (const Accuracy& one : night.records)
      record.verdict.result.subtests.push_back({.name = one.function + one.type, .accuracy{one}});
    RunOutcomes run({.device = {.platform = night.platform}});
    run.add(record, {});
    comparison.add(std::move(run));
  }
  return comparison.accuracy();
}

Standing last_standing(const std::vector<Night>& nights) {
  return over(nights).functions().at(0).standing(nights.size() - 1);
}

Standing standing_after(const Accuracy& before, const Accuracy& now) {
  return last_standing({{{before}}, {{now}}});
}

TEST(Drift, IsAnErrorThatGrewVisiblyAndIsStillRight) {
  EXPECT_EQ(standing_after(measured(1.25), measured(1.26)), Standing::drifting);
  EXPECT_EQ(standing_after(measured(0), measured(0.001)), Standing::drifting);
  EXPECT_EQ(standing_after(measured(9, {}), measured(90, {})), Standing::drifting);
  EXPECT_EQ(standing_after(measured(1.25), measured(1.2501)), Standing::right);
  EXPECT_EQ(standing_after(measured(1.25), measured(1.25)), Standing::right);
  EXPECT_EQ(standing_after(measured(1.25), measured(1)), Standing::right);
  EXPECT_EQ(standing_after(measured(1.25), made_wrong(measured(5))), Standing::wrong);
}

TEST(Drift, IsNotTheMendingOfAWrongSign) {
  EXPECT_EQ(last_standing({{{made_wrong(measured(0))}}}), Standing::wrong);
  EXPECT_EQ(standing_after(made_wrong(measured(0)), measured(1)), Standing::right);
}

TEST(Drift, ComparesOnlyLikeWithLike) {
  std::vector<Accuracy> unlike(6, measured(2));
  unlike[0].inputs = 8192;
  unlike[1].limit = 8;
  unlike[2].unit = "allowance";
  unlike[3].operands = "long";
  unlike[4].argument = "argument 1";
  unlike[5].type = "float2";
  for (const Accuracy& now : unlike) EXPECT_EQ(standing_after(measured(1), now), Standing::right);
  EXPECT_EQ(last_standing({{{measured(1)}}, {{measured(2)}, "another"}}), Standing::right);
}

TEST(Drift, LooksBackToTheLastRunThatIsAlike) {
  const AccuracyComparison accuracy =
      over({{{measured(3)}}, {{measured(1)}}, {}, {{measured(3)}, "another"}, {{measured(2)}}});
  const MeasuredFunction& function = accuracy.functions().at(0);
  EXPECT_EQ(function.standing(2), Standing::absent);
  EXPECT_EQ(function.standing(4), Standing::drifting);
  EXPECT_EQ(function.outputs.at(0).runs[4].grew_since, 1U);
}

TEST(Drift, OfOneWidthShowsBehindAWorseOne) {
  const auto wide = [](double error) { return measured(error, 4, "sin", "float16"); };
  const AccuracyComparison accuracy = over({{{measured(3), wide(1)}}, {{wide(2), measured(3)}}});
  ASSERT_EQ(accuracy.functions().size(), 1U);
  const MeasuredFunction& function = accuracy.functions()[0];
  EXPECT_EQ(function.worst(1), 0U);
  EXPECT_EQ(function.most_urgent(1), 1U);
  EXPECT_EQ(function.standing(1), Standing::drifting);
}

TEST(Worst, IsWrongOrElseClosestToItsLimit) {
  const auto worst_with = [](Accuracy other) {
    other.type = "float2";
    return over({{{measured(3), other}}}).functions().at(0).worst(0);
  };
  EXPECT_EQ(worst_with(measured(100, 8192)), 0U);
  EXPECT_EQ(worst_with(measured(100, {})), 0U);
  EXPECT_EQ(worst_with(measured(1.9, 2)), 1U);
  EXPECT_EQ(worst_with(made_wrong(measured(0))), 1U);
}

TEST(Worst, OfTwoMeasurementsInOneRunStands) {
  AccuracyComparison accuracy(1);
  accuracy.start_run({});
  for (const double error : {1, 3, 2}) accuracy.add("t", 0, measured(error));
  EXPECT_EQ(accuracy.functions().at(0).outputs.at(0).runs[0].accuracy->error, 3);
}

TEST(Urgency, OrdersTheFunctions) {
  const AccuracyComparison accuracy =
      over({{{measured(3.9, 4, "gone"), measured(0.1, 4, "drifts")}},
            {{measured(900, {}, "free"), rounded(0.99, 1, "convert_float_rtz"),
              rounded(0.98, 1, "vstore_half_rtz"), rounded(0.5, 0.5, "sqrt"),
              measured(4, 16, "far"), measured(0.9, 1, "close"), measured(0.2, 4, "drifts"),
              made_wrong(measured(0, 4, "sign")), made_wrong(measured(2, 0.5, "fma"))}}});
  std::vector<std::string> names;
  for (const std::size_t i : accuracy.most_urgent_first(1))
    names.push_back(accuracy.functions()[i].name);
  EXPECT_THAT(names, ElementsAre("fma", "sign", "drifts", "close", "far", "sqrt",
                                 "convert_float_rtz", "vstore_half_rtz", "free", "gone"));
}

}  // namespace
}  // namespace shoat
