shoat_library(
  SOURCES child.cpp guardian.cpp last_words.cpp pipe.cpp process_host.cpp process_table.cpp
          stdout_relay.cpp
  USES base Threads::Threads)
