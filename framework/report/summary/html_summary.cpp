#include "report/summary/html_summary.h"

#include <fmt/core.h>

#include <filesystem>
#include <future>

#include "base/atomic_file.h"
#include "base/compressed/packed_text.h"
#include "report/summary/html_accuracy.h"
#include "report/summary/html_runs.h"
#include "report/summary/html_table.h"
#include "report/summary/page_text.h"

namespace shoat {
namespace {

// As base64, no user's text can end the element.
std::string data_element(std::string_view id, std::string_view json) {
  return fmt::format("<script type=\"application/gzip\" id=\"{}\">\n{}</script>\n", id,
                     gzipped_base64(json));
}

// The page unpacks a chunk only when the reader opens one of its tests.
std::string details_elements(const RunComparison& comparison) {
  std::string elements;
  std::string members;
  std::size_t row_number = 0;
  const auto add_row = [&](const ComparedRow& row) {
    for (std::size_t run = 0; run < row.outcomes.size(); ++run) {
      const std::string& details = comparison.runs()[run].texts[row.outcomes[run].details];
      if (details.empty()) continue;
      members +=
          fmt::format("{}\"{}:{}\":{}", members.empty() ? "" : ",", row_number, run, details);
    }
    ++row_number;
  };
  std::size_t test_count = 0;
  for (const auto& [key, test] : comparison.tests()) {
    add_row(test.own);
    std::ranges::for_each(test.subtests, add_row);
    if (++test_count % tests_a_chunk != 0 && test_count != comparison.tests().size()) continue;
    elements += data_element(fmt::format("details-{}", (test_count - 1) / tests_a_chunk),
                             "{" + std::exchange(members, {}) + "}");
  }
  return elements;
}

std::string accuracy_elements(const RunComparison& comparison) {
  const std::vector<MeasuredFunction>& functions = comparison.accuracy().functions();
  if (functions.empty()) return "";
  std::string elements = data_element("accuracy", accuracy_json(comparison));
  for (std::size_t i = 0; i < functions.size(); ++i)
    elements += data_element(fmt::format("measurements-{}", i), measurements_json(functions[i]));
  return elements;
}

}  // namespace

void write_html_summary(const RunComparison& comparison, const Verdict& verdict,
                        const std::string& path, const Json& site, std::string_view comment) {
  std::future<std::string> details =
      std::async(std::launch::async, details_elements, std::cref(comparison));
  create_folder(std::filesystem::absolute(path).parent_path());
  AtomicFile page(path);
  page.append(comment);
  page.append(page_before_data);
  page.append(data_element("summary", summary_json(comparison, verdict, site)));
  page.append(data_element("table", table_json(comparison)));
  page.append(accuracy_elements(comparison));
  page.append(details.get());
  page.append(page_after_data);
  page.commit();
}

}  // namespace shoat
