#include "start_note.h"

#include <unistd.h>

#include "base/atomic_file.h"
#include "results/record_json.h"

namespace shoat {

// Without those that a note implies: --overwrite, and no --dry-run.
template <>
inline constexpr auto json_fields<cli::RunArguments> = std::tuple{
    Field{"paths", &cli::RunArguments::paths},
    Field{"output", &cli::RunArguments::output},
    Field{"name", &cli::RunArguments::name},
    Field{"revision", &cli::RunArguments::revision},
    Field{"include", &cli::RunArguments::include},
    Field{"exclude", &cli::RunArguments::exclude},
    Field{"shard", &cli::RunArguments::shard},
    Field{"rerun_failed", &cli::RunArguments::rerun_failed},
    Field{"baselines", &cli::RunArguments::baselines},
    Field{"skips", &cli::RunArguments::skips},
    Field{"flakes", &cli::RunArguments::flakes},
    Field{"options", &cli::RunArguments::options},
};

template <>
inline constexpr auto json_fields<cli::RunRequest> = std::tuple{
    Field{"arguments", &cli::RunRequest::arguments},
    Field{"directory", &cli::RunRequest::directory},
    Field{"environment", &cli::RunRequest::environment},
};

namespace cli {

constexpr int start_note_version = 1;

StartNote::StartNote(const FolderLock& lock, RunRequest request)
    : path_(start_note_path(lock.folder())), request_(std::move(request)) {
  AtomicFile file(path_);
  file.append(
      to_json(request_).set("format_version", to_json(start_note_version)).on_one_raw_line());
  file.commit();
}

StartNote::StartNote(const FolderLock& lock)
    : path_(start_note_path(lock.folder())), is_kept_(true) {
  try {
    const Json note = Json::parse(read_file(path_));
    require_known_version(note["format_version"], start_note_version);
    request_ = from_json<RunRequest>(note);
  } catch (const Error& error) {
    throw Error(Place{path_}, error.what(), "start the run again");
  }
}

StartNote::~StartNote() {
  if (!is_kept_) unlink(path_.c_str());
}

void StartNote::remove() const {
  remove_with_draft(path_);
  // If a restart of the machine brought it back, the run would begin anew.
  sync_folder_of(path_);
}

}  // namespace cli
}  // namespace shoat
