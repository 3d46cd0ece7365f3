#include "report/summary/html_summary.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <future>

#include "base/atomic_file.h"
#include "base/compressed/packed_text.h"
#include "base/diagnostic.h"
#include "base/text.h"
#include "report/summary/html_accuracy.h"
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

bool is_our_page(const std::string& path) {
  std::array<char, 512> head{};
  std::ifstream(path).read(head.data(), head.size() - 1);
  return std::string_view(head.data()).find(R"(<meta name="generator" content="shoat">)") !=
         std::string_view::npos;
}

}  // namespace

std::string html_report_path(const std::string& folder) {
  namespace fs = std::filesystem;
  std::string path = fs::path(folder) / "index.html";
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  if (fs::exists(status) && !(fs::is_regular_file(status) && is_our_page(path))) {
    throw Error(fmt::format("{} is not a report of Shoat's, and stays as it is", in_quotes(path)),
                "choose another folder, or move that file away");
  }
  return path;
}

void write_html_summary(const RunComparison& comparison, const std::string& path) {
  std::future<std::string> details =
      std::async(std::launch::async, details_elements, std::cref(comparison));
  create_folder(std::filesystem::absolute(path).parent_path());
  AtomicFile page(path);
  page.append(page_before_data);
  page.append(data_element("summary", summary_json(comparison)));
  page.append(data_element("table", table_json(comparison)));
  page.append(accuracy_elements(comparison));
  page.append(details.get());
  page.append(page_after_data);
  page.commit();
}

}  // namespace shoat
