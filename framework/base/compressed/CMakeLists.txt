find_package(ZLIB REQUIRED)

# A library of its own, so that the tester does not have to load libarchive.
shoat_library(
  SOURCES compressed_file.cpp packed_text.cpp
  USES base
  LIBRARIES LibArchive::LibArchive ZLIB::ZLIB)
