shoat_library(
  SOURCES edits.cpp literals.cpp output_edits.cpp recording.cpp sightings.cpp value_edits.cpp
  USES execute frontend)
