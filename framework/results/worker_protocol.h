#pragma once

// What shoat and a `cl-program-tester --worker` say to each other, one JSON object a line.
//
// The worker starts with Ready, or with Finished if it has no device. For each FileRequest it then
// sends that file's events, and after Planned it waits for Omissions. It exits when its input
// ends. Its messages have a descriptor of their own, because kernels print to standard output.

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "results/events.h"

namespace shoat {

// The one reason for having no device that is not the driver's doing.
inline constexpr std::string_view several_devices_message =
    "there are several OpenCL devices, and a run uses one";

struct Ready {
  DeviceIdentity device;
};

using WorkerMessage = std::variant<Ready, Event>;

// With no file, it asks for a trivial launch, to see whether the device still answers.
struct FileRequest {
  std::string directory;
  std::string file;
  DriverPath variation;
};

// The planned subtests that are not to run.
struct Omissions {
  std::vector<std::uint64_t> subtests;
};

// Each line ends in its newline.
std::string to_line(const Ready& ready);
std::string to_line(const Event& event);
std::string to_line(const FileRequest& request);
std::string to_line(const Omissions& omissions);

WorkerMessage parse_worker_message(std::string_view line);
FileRequest parse_file_request(std::string_view line);
Omissions parse_omissions(std::string_view line);

}  // namespace shoat
