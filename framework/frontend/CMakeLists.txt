add_subdirectory(piglit)

shoat_library(
  SOURCES load.cpp
  USES plan
  LIBRARIES frontend_piglit)
