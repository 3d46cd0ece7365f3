#pragma once

// The static site of one night: its pages, its JUnit file and its digest.

#include <string>
#include <vector>

#include "report/site/driver_night.h"

namespace shoat {

struct PublishedDriver {
  std::string name;
  DriverState state = DriverState::broken;
  std::string verdict;
};

struct PublishedSite {
  std::string index;  // The path of its first page.
  DriverState state = DriverState::clean;
  std::vector<PublishedDriver> drivers;
};

// Writes nothing if a driver's name is unfit for a file, or another's file is in the way.
PublishedSite publish_site(const std::string& folder, const std::string& night,
                           const std::vector<DriverRuns>& drivers);

}  // namespace shoat
