shoat_library(
  SOURCES child.cpp guardian.cpp last_words.cpp memory_file.cpp pipe.cpp process_host.cpp
          process_table.cpp stdout_relay.cpp tool.cpp
  USES base Threads::Threads)
