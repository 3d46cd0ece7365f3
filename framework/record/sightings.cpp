#include "record/sightings.h"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace shoat::recording {
namespace {

// They differ in every bit, and as floats one is tiny and the other huge.
constexpr std::array fillings{std::byte{0xa5}, std::byte{0x5a}};

// One run.
class Pass : public Witness {
 public:
  struct Seen {
    std::vector<std::byte> bytes;
    FloatFreedoms freedoms;
  };

  explicit Pass(std::byte filling) : filling_(filling) {}

  std::byte filling() const override { return filling_; }

  void see(const Check& check, std::span<const std::byte> memory,
           const FloatFreedoms& freedoms) override {
    const auto part =
        memory.subspan(check.first * check.expectation.type.size(), check.expectation.size());
    std::vector<Seen>& rounds = memories[&check];
    if (rounds.empty() || !std::ranges::equal(rounds.back().bytes, part))
      rounds.push_back({{part.begin(), part.end()}, freedoms});
  }

  void see(const ExpectedOutput& output, std::string text) override {
    printed[&output] = std::move(text);
  }

  std::map<const Check*, std::vector<Seen>> memories;
  std::map<const ExpectedOutput*, std::string> printed;
  FileResult result;

 private:
  std::byte filling_;
};

std::vector<Memory*> memories_without_contents(Plan& plan) {
  std::vector<Memory*> found;
  const auto search = [&](std::vector<Memory>& memories) {
    for (Memory& memory : memories) {
      if (!memory.contents) found.push_back(&memory);
    }
  };
  search(plan.script.memories);
  for (Test& test : plan.tests) search(test.memories);
  return found;
}

void fill(Memory& memory, std::byte filling) {
  ScalarList list(Scalar::u8);
  list.append(std::to_integer<Bits>(filling));
  memory.contents = Values{{Scalar::u8}, memory.size, std::move(list)};
}

void require_run(const FileResult& result) {
  if (result.status == Status::skip)
    throw Error("nothing is recorded, as this device skips the file: " + result.reason);
  if (result.errors.empty()) return;
  const Diagnostic& error = result.errors.front();
  const bool has_log = !result.builds.empty() && !result.builds.back().built;
  throw Error(error.place, error.message, has_log ? result.builds.back().log : error.hint);
}

bool is_filling(const Sighting& sighting, std::size_t index, std::byte filling) {
  const ElementType& type = sighting.check->expectation.type;
  const Bits everywhere = std::to_integer<Bits>(filling) * 0x0101010101010101;
  return sighting.scalars.at(index) == (everywhere & all_bits(type.scalar_of(index % type.lanes)));
}

std::vector<Sighting> sightings_of(const Check& check, std::span<Pass> passes) {
  std::vector<Sighting> found;
  for (Pass& pass : passes) {
    for (const Pass::Seen& seen : std::exchange(pass.memories[&check], {})) {
      ScalarList scalars = scalars_in(seen.bytes, check.expectation.type);
      const std::size_t size = scalars.size();
      found.push_back({&check, seen.freedoms, std::move(scalars), std::vector<bool>(size)});
    }
  }
  // Amber cannot say that a value is free, so there such a one just differs from run to run.
  if (check.written.is_amber || found.size() != fillings.size()) return found;
  for (std::size_t i = 0; i < found[0].scalars.size(); ++i) {
    found[0].is_unwritten[i] = found[1].is_unwritten[i] =
        is_filling(found[0], i, fillings[0]) && is_filling(found[1], i, fillings[1]);
  }
  return found;
}

class SiteCollector {
 public:
  explicit SiteCollector(std::span<Pass> passes) : passes_(passes) {}

  void add(const Step& step, std::size_t test) {
    if (const auto* check = std::get_if<Check>(&step)) add_check(*check, test);
    if (const auto* check = std::get_if<ReferenceCheck>(&step))
      site_at(check->location).why_exempt = "it has a reference";
    const auto* launch = std::get_if<Launch>(&step);
    if (launch != nullptr && launch->output) add_output(*launch->output, test);
  }

  std::vector<Site> finish() {
    std::vector<Site> sites;
    for (auto& [line, site] : sites_) sites.push_back(std::move(site));
    return sites;
  }

 private:
  Site& site_at(const Location& location) {
    return sites_.try_emplace(location.line(), Site{location}).first->second;
  }

  void add_check(const Check& check, std::size_t test) {
    if (check.written.form == ValueText::Form::fixed) return;
    Site& site = site_at(check.location);
    site.has_blank |= check.written.has_blank;
    if (check.must_differ) site.why_exempt = "its test has expect_test_fail";
    if (check.written.form == ValueText::Form::file) site.why_exempt = "its values are in a file";
    if (!admit(test, site) || !site.why_exempt.empty()) return;
    std::ranges::move(sightings_of(check, passes_), std::back_inserter(site.sightings));
  }

  void add_output(const ExpectedOutput& output, std::size_t test) {
    Site& site = site_at(output.location);
    site.has_blank |= std::ranges::any_of(output.written, &ValueText::has_blank);
    if (!admit(test, site)) return;
    for (Pass& pass : passes_) site.printings.push_back({&output, pass.printed.at(&output)});
  }

  // Whether the test went to its end in order, in each run. If not, `site` learns why.
  bool admit(std::size_t test, Site& site) const {
    for (const Pass& pass : passes_) {
      const SubtestResult& result = pass.result.subtests.at(test);
      const bool is_skipped = result.status == Status::skip;
      if (!is_skipped && result.ran && result.errors.empty()) continue;
      (is_skipped ? site.skip : site.failure) = fmt::format(
          "'{}' {}: {}", result.name, is_skipped ? "is skipped" : "fails", result.reason);
      return false;
    }
    return true;
  }

  std::span<Pass> passes_;
  std::map<std::uint32_t, Site> sites_;
};

}  // namespace

std::vector<Site> observe(Plan& plan, const RunPlan& run) {
  const std::vector<Memory*> outputs = memories_without_contents(plan);
  std::array passes{Pass(fillings[0]), Pass(fillings[1])};
  for (Pass& pass : passes) {
    for (Memory* memory : outputs) fill(*memory, pass.filling());
    pass.result = run(plan, &pass);
    require_run(pass.result);
  }
  SiteCollector collector(passes);
  for (std::size_t test = 0; test < plan.tests.size(); ++test) {
    for (const Step& step : plan.tests[test].steps) collector.add(step, test);
  }
  return collector.finish();
}

}  // namespace shoat::recording
