#include "results/runs/run_reader.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/compressed/compressed_file.h"
#include "results/journal.h"
#include "results/path_comparison.h"
#include "results/record_json.h"
#include "results/results_file.h"
#include "results/results_folder.h"
#include "results/runs/json_view.h"
#include "results/runs/piglit_results.h"
#include "results/runs/skim.h"

namespace shoat {
namespace {

template <class Read>
auto naming_the_file(const std::string& path, Read read) {
  try {
    return read();
  } catch (const simdjson::simdjson_error& error) {
    throw Error(Place{path}, "this is not a results file, or it is cut short or damaged",
                fmt::format("reading it as JSON gives: {}", error.what()));
  } catch (const Error& error) {
    throw Error(Place{path}, fmt::format("cannot read these results: {}", error.what()));
  }
}

class JournalReader : public RunReader {
 public:
  explicit JournalReader(const std::string& path)
      : path_(path), journal_(path, LineFile::Access::read) {}

  const RunInfo& info() const override { return journal_.run(); }

  void for_each_test(const std::function<void(TestRecord)>& visit) override {
    RecordReader records = naming_the_file(path_, [&] { return RecordReader(journal_); });
    for (std::uint32_t test = 0; test < journal_.tests().size(); ++test)
      visit(naming_the_file(path_, [&] { return records.record_of(test); }));
  }

 private:
  std::string path_;
  Journal journal_;
};

class SkimReader : public RunReader {
 public:
  explicit SkimReader(SkimmedRun run) : run_(std::move(run)) {}

  const RunInfo& info() const override { return run_.info; }

  void for_each_test(const std::function<void(TestRecord)>& visit) override {
    for (TestRecord& record : std::exchange(run_.tests, {})) visit(std::move(record));
  }

 private:
  SkimmedRun run_;
};

// Finds where each test is in the text, and parses one at a time, so it needs little memory.
class ResultsReader : public RunReader {
 public:
  // `text` has room for simdjson's padding.
  ResultsReader(std::string path, std::string text)
      : path_(std::move(path)), text_(std::move(text)) {
    naming_the_file(path_, [this] { read_info(parse(split())); });
  }

  const RunInfo& info() const override { return info_; }

  void for_each_test(const std::function<void(TestRecord)>& visit) override {
    for (const StoredTest& test : tests_)
      visit(naming_the_file(path_, [&] { return read_test(test); }));
  }

 private:
  struct StoredTest {
    std::string name;
    std::string_view text;
  };

  // Fills tests_, and returns the document without them. It asks nothing of their shape, so that
  // a newer format gets as far as the check of its version.
  std::string split() {
    const std::string_view text = without_byte_order_mark(text_);
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document =
        parser.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING);
    std::string rest;
    for (simdjson::ondemand::field member : document.get_object()) {
      if (member.key() != "tests" || !rest.empty()) continue;
      simdjson::ondemand::object tests;
      if (member.value().get(tests) != simdjson::SUCCESS) continue;
      for (simdjson::ondemand::field test : tests) {
        const std::string_view name = test.unescaped_key();
        tests_.push_back({std::string(name), simdjson::to_json_string(test.value())});
      }
      tests.reset().value();
      const std::string_view all = tests.raw_json();
      const auto start = static_cast<std::size_t>(all.data() - text.data());
      rest =
          fmt::format("{}{{}}{}", text.substr(0, start), text.substr(start + all.rfind('}') + 1));
    }
    has_tests_ = !rest.empty();
    return has_tests_ ? rest : std::string(text);
  }

  JsonView parse(std::string_view text) {
    return JsonView(parser_.parse(text.data(), text.size()).value());
  }

  void read_info(const JsonView& document) {
    if (document["shoat_format_version"].is_null()) {
      info_ = piglit_run_info(document);
      info_.test_count = tests_.size();
    } else {
      require_known_version(document["shoat_format_version"], results_format_version);
      info_ = from_json<RunInfo>(document["shoat"]);
      if (info_.is_piglits()) throw Error("it does not describe its run");
    }
    if (!has_tests_) throw Error("it has no list of tests");
  }

  TestRecord read_test(const StoredTest& stored) {
    const JsonView test = parse(stored.text);
    if (info_.is_piglits()) return piglit_record(stored.name, test);
    auto record = from_json<TestRecord>(test["shoat"]);
    if (record.entry.name.empty()) throw Error("it has no record of " + in_quotes(stored.name));
    return record;
  }

  std::string path_;
  std::string text_;
  std::vector<StoredTest> tests_;
  bool has_tests_ = false;
  simdjson::dom::parser parser_;
  RunInfo info_;
};

std::string file_in(const std::string& folder) {
  if (const auto file = find_results_in(folder)) return *file;
  const bool piglit_stopped =
      std::filesystem::exists(std::filesystem::path(folder) / "metadata.json");
  throw Error(fmt::format("{} holds no results", in_quotes(folder)),
              piglit_stopped ? "Piglit did not finish here; make its results file with: " +
                                   shell_command({"piglit", "summary", "aggregate", folder})
                             : "");
}

}  // namespace

std::optional<std::string> find_results_in(const std::string& folder) {
  const std::string results = results_path(folder);
  for (const std::string& file : {results, journal_path(folder), results + ".bz2", results + ".gz",
                                  results + ".xz", results + ".zst"}) {
    if (std::filesystem::exists(file)) return file;
  }
  return std::nullopt;
}

std::unique_ptr<RunReader> RunReader::open(const std::string& path, Depth depth) {
  std::error_code error;
  const std::string file = std::filesystem::is_directory(path, error) ? file_in(path) : path;
  if (file.ends_with(".jsonl")) return std::make_unique<JournalReader>(file);
  std::string text =
      CompressedFile(file).read_rest(simdjson::SIMDJSON_MAXSIZE_BYTES, simdjson::SIMDJSON_PADDING);
  if (auto run = depth == Depth::statuses ? skim_results(text) : std::nullopt)
    return std::make_unique<SkimReader>(std::move(*run));
  return std::make_unique<ResultsReader>(file, std::move(text));
}

std::unique_ptr<RunReader> RunReader::open_ours(const std::string& path) {
  std::unique_ptr<RunReader> reader = open(path);
  if (!reader->info().is_piglits()) return reader;
  throw Error(fmt::format("{} holds results of Piglit, not of shoat run", in_quotes(path)));
}

RunInfo read_run(const std::string& path, const std::function<void(TestRecord)>& visit) {
  const std::unique_ptr<RunReader> reader = RunReader::open_ours(path);
  reader->for_each_test(visit);
  return reader->info();
}

}  // namespace shoat
