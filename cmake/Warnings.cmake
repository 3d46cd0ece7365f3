# A newer compiler may know more warnings: configure with --compile-no-warning-as-error there.
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)

# Designated initialisers leave out members on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

# GCC 12 reports impossible overlaps inside std::string's operator+ (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
