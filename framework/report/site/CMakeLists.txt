shoat_library(SOURCES driver_night.cpp site.cpp USES report_summary)
