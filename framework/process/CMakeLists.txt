shoat_library(
  SOURCES last_words.cpp pipe.cpp stdout_relay.cpp
  USES base Threads::Threads)
