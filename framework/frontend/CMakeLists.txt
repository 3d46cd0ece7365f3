add_subdirectory(amber)
add_subdirectory(clspv)
add_subdirectory(lit)
add_subdirectory(piglit)

shoat_library(
  SOURCES load.cpp
  USES plan
  LIBRARIES frontend_amber frontend_lit frontend_piglit)
