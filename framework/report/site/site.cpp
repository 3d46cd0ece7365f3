#include "report/site/site.h"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <set>

#include "base/atomic_file.h"
#include "base/pattern.h"
#include "base/text.h"
#include "report/summary/html_summary.h"
#include "report/summary/junit_summary.h"
#include "report/summary/markdown.h"
#include "report/summary/own_file.h"
#include "results/json_codec.h"

namespace shoat {
namespace {

constexpr std::string_view junit_mark = "<!-- Written by shoat publish. -->\n";
constexpr std::string_view digest_mark = "# Shoat night `";

struct SitePaths {
  std::filesystem::path folder;

  std::string index() const { return folder / "index.html"; }
  std::string junit() const { return folder / "junit.xml"; }
  std::string digest() const { return folder / "digest.md"; }
  std::filesystem::path pages() const { return folder / "drivers"; }
  std::string page_of(const std::string& name) const { return pages() / (name + ".html"); }
};

// With the file's own name, so that a copy under another is the user's.
std::string mark_of_page(const std::filesystem::path& path) {
  return fmt::format("<!-- Written by shoat publish, as {}. -->\n", path.filename().string());
}

// Such a page would show an old night as if it were tonight.
void remove_pages_of_others(const SitePaths& paths, const std::vector<DriverRuns>& drivers) {
  for (const std::filesystem::path& page : std::filesystem::directory_iterator(paths.pages())) {
    const bool is_given = std::ranges::count(drivers, page.stem().string(), &DriverRuns::name) != 0;
    if (!is_given && is_ours(page, mark_of_page(page)) && unlink(page.c_str()) != 0)
      throw_system_error("cannot remove " + in_quotes(page.string()));
  }
}

void require_fit_names(const std::vector<DriverRuns>& drivers) {
  const Pattern fit = Pattern::perl(R"(\A[A-Za-z0-9][A-Za-z0-9_.+-]*\z)");
  std::set<std::string_view> names;
  for (const DriverRuns& driver : drivers) {
    if (!fit.found_in(driver.name)) {
      throw Error(in_quotes(driver.name) + " cannot be the name of a driver",
                  "start with a letter or a digit, and go on with those and _ . + -");
    }
    if (!names.insert(driver.name).second)
      throw Error(fmt::format("the driver {} is given twice", in_quotes(driver.name)));
  }
}

void require_free(const SitePaths& paths, const std::vector<DriverRuns>& drivers) {
  require_free_or_ours(paths.index(), html_mark);
  require_free_or_ours(paths.junit(), junit_mark);
  require_free_or_ours(paths.digest(), digest_mark);
  for (const DriverRuns& driver : drivers)
    require_free_or_ours(paths.page_of(driver.name), html_mark);
}

// "1 driver regressed, 2 clean".
std::string overall_verdict(const PublishedSite& site) {
  std::vector<std::string> counts;
  for (const DriverState state :
       {DriverState::broken, DriverState::regressed, DriverState::clean}) {
    if (const auto count = std::ranges::count(site.drivers, state, &PublishedDriver::state))
      counts.push_back(
          fmt::format("{} {}", counts.empty() ? counted(count, "driver") : std::to_string(count),
                      name_of(state)));
  }
  return fmt::format("{}", fmt::join(counts, ", "));
}

// Holds one driver's nights at a time, and of the others only tonight's runs.
class SiteWriter {
 public:
  SiteWriter(SitePaths paths, std::string night)
      : paths_(std::move(paths)), night_(std::move(night)), junit_(paths_.junit()) {
    junit_.append(junit_start);
    junit_.append(junit_mark);
  }

  void add(const DriverRuns& driver) {
    DriverNight night(driver, night_);
    const Json card = night.card();
    const std::string page = paths_.page_of(driver.name);
    write_html_summary(night.comparison(), night.verdict(), page, site_json().set("driver", card),
                       mark_of_page(page));
    cards_.push(card);
    night.write_suite([this](std::string_view text) { junit_.append(text); });
    digests_ += "\n" + night.digest();
    site_.drivers.push_back({driver.name, night.state(), night.verdict().text});
    site_.state = std::max(site_.state, night.state());
    if (auto run = night.take_run()) runs_.push_back(std::move(*run));
  }

  PublishedSite finish() {
    junit_.append(junit_end);
    junit_.commit();
    const std::string verdict = overall_verdict(site_);
    AtomicFile digest(paths_.digest());
    digest.append(fmt::format("# Shoat night {}: {}\n{}", code_span(night_), verdict, digests_));
    digest.commit();
    write_index({site_.state == DriverState::clean, fmt::format("Night {}: {}", night_, verdict)});
    site_.index = paths_.index();
    return site_;
  }

 private:
  Json site_json() const { return Json::object().set("night", to_json(night_)); }

  void write_index(const Verdict& verdict) {
    RunComparison tonight(runs_.size(), RunOrder::side_by_side);
    for (RunOutcomes& run : runs_) tonight.add(std::move(run));
    write_html_summary(tonight, verdict, paths_.index(),
                       site_json().set("state", to_json(site_.state)).set("drivers", cards_));
  }

  SitePaths paths_;
  std::string night_;
  AtomicFile junit_;
  PublishedSite site_;
  Json cards_ = Json::array();
  std::string digests_;
  std::vector<RunOutcomes> runs_;
};

}  // namespace

PublishedSite publish_site(const std::string& folder, const std::string& night,
                           const std::vector<DriverRuns>& drivers) {
  const SitePaths paths{std::filesystem::absolute(folder)};
  require_fit_names(drivers);
  require_free(paths, drivers);
  create_folder(paths.folder);
  SiteWriter writer(paths, night);
  for (const DriverRuns& driver : drivers) writer.add(driver);
  PublishedSite site = writer.finish();
  remove_pages_of_others(paths, drivers);
  return site;
}

}  // namespace shoat
