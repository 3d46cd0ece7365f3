shoat_library(
  SOURCES pipe.cpp stdout_relay.cpp
  USES base Threads::Threads)
