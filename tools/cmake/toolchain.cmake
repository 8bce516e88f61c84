# Stops unless the standard library is GCC 16's or later. Clang qualifies when it is pointed at that library.
try_compile(MYRIAD_HAS_LIBSTDCXX_16 SOURCE_FROM_CONTENT version.cpp [[
#include <cstddef>
static_assert(_GLIBCXX_RELEASE >= 16);
int main() {}
]] NO_CACHE)
if(NOT MYRIAD_HAS_LIBSTDCXX_16)
  message(FATAL_ERROR " Myriad needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
    "${CMAKE_CXX_COMPILER_VERSION} with an older library. Set CXX, and configure with --fresh.")
endif()
