#pragma once

// The HTML report without its data, made at build time from the sources in report/page.

namespace shoat {

extern const char* const page_before_data;
extern const char* const page_after_data;

}  // namespace shoat
