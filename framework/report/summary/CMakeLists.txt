include(EmbedPage.cmake)
embed_page(${CMAKE_CURRENT_SOURCE_DIR}/../page ${CMAKE_CURRENT_BINARY_DIR}/page_text.cpp)

shoat_library(
  SOURCES console_summary.cpp csv_summary.cpp html_accuracy.cpp html_details.cpp html_runs.cpp
          html_summary.cpp html_table.cpp junit_suite.cpp junit_summary.cpp markdown.cpp
          markdown_findings.cpp markdown_summary.cpp own_file.cpp verdict.cpp
          ${CMAKE_CURRENT_BINARY_DIR}/page_text.cpp
  USES report results_runs
  LIBRARIES base_compressed pugixml::pugixml Threads::Threads)
