#include "results/worker_protocol.h"

#include "results/event_json.h"
#include "results/result_json.h"

namespace shoat {

template <>
inline constexpr auto json_fields<Ready> = std::tuple{
    Field{"device", &Ready::device},
};

template <>
inline constexpr auto json_fields<FileRequest> = std::tuple{
    Field{"directory", &FileRequest::directory},
    Field{"file", &FileRequest::file},
    Field{"variation", &FileRequest::variation},
};

template <>
inline constexpr auto json_fields<Omissions> = std::tuple{
    Field{"subtests", &Omissions::subtests},
};

std::string to_line(const Ready& ready) { return to_json(ready).on_one_raw_line() + "\n"; }
std::string to_line(const Event& event) { return event_to_json(event).on_one_raw_line() + "\n"; }
std::string to_line(const FileRequest& request) {
  return to_json(request).on_one_raw_line() + "\n";
}
std::string to_line(const Omissions& omissions) {
  return to_json(omissions).on_one_raw_line() + "\n";
}

WorkerMessage parse_worker_message(std::string_view line) {
  const Json json = Json::parse(line);
  if (json["device"].is_null()) return event_from_json(json);
  return from_json<Ready>(json);
}

FileRequest parse_file_request(std::string_view line) {
  return from_json<FileRequest>(Json::parse(line));
}

Omissions parse_omissions(std::string_view line) { return from_json<Omissions>(Json::parse(line)); }

}  // namespace shoat
