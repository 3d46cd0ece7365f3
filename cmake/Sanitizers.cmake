option(SHOAT_SANITIZE "Build with ASan, UBSan and the standard library's assertions" OFF)
option(SHOAT_FUZZ "Build the libFuzzer targets too; needs clang" OFF)

if(SHOAT_SANITIZE OR SHOAT_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(SHOAT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
