find_package(hwy REQUIRED GLOBAL)
myriad_library(collision PUBLIC myriad::core PRIVATE hwy::hwy hwy::hwy_contrib)
# Vectors of unknown size cannot stand in structs, and SSSE3 would only lengthen the build.
target_compile_definitions(myriad_collision PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3)")
# Without this, GCC copies Highway's lookup tables to the stack in every call of Compress on AVX2 and SSE4.
target_compile_options(myriad_collision PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fmerge-all-constants>)
# [[indeterminate]] keeps C++26 from zeroing the large scratch arrays on the stack. Clang 22 has neither feature.
target_compile_options(myriad_collision PRIVATE -Wno-unknown-attributes)
# Highway includes each kernel's source file once for each instruction set.
file(GLOB kernels kernels/*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
