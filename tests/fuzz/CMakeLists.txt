# shoat_fuzzer(NAME LIBRARY...) makes bin/NAME from NAME.cpp. scripts/fuzz runs them.
function(shoat_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} ${ARGN})
  # In place of the project's, which would hide ASan's allocator from shared libraries.
  set_target_properties(fuzz_${name} PROPERTIES
    OUTPUT_NAME ${name} LINK_OPTIONS -fsanitize=fuzzer,address,undefined)
endfunction()

add_library(fuzz_front_end OBJECT front_end.cpp)
target_link_libraries(fuzz_front_end PUBLIC frontend reference -Wl,--wrap=open)

shoat_fuzzer(piglit fuzz_front_end)
shoat_fuzzer(amber fuzz_front_end)
shoat_fuzzer(lit fuzz_front_end)
shoat_fuzzer(journal results)
shoat_fuzzer(expectations results)
shoat_fuzzer(results results_runs)
