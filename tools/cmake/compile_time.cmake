# Shortens the build with precompiled headers, unity builds and ccache.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache's manual requires the sloppiness for precompiled headers.
  set(ccache_settings CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros
    "CCACHE_COMPILERCHECK=%compiler% --version")
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # ccache cannot tell the type from the name c++, and would reject a precompiled header for its inputs' timestamps.
    # base_dir lets checkouts share results. Clang cannot, since its precompiled header refers to its inputs by path.
    list(APPEND ccache_settings CCACHE_COMPILERTYPE=gcc CCACHE_BASEDIR=${PROJECT_SOURCE_DIR})
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env ${ccache_settings} ${CCACHE_PROGRAM})
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# myriad_precompile(TARGET headers...)
# Makes a target that only holds a precompiled header, of the common headers and of those named.
function(myriad_precompile target)
  find_package(glm REQUIRED GLOBAL)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PRIVATE glm::glm)
  # An absolute path in the header would keep ccache from sharing it between checkouts.
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <format> <functional>
    <future> <map> <memory> <optional> <print> <ranges> <set> <span> <string> <vector> <glm/gtc/quaternion.hpp>
    <engine/core/format_instantiation.hpp> ${ARGN})
endfunction()
myriad_precompile(myriad_precompiled)

# Code that runs once or seldom, and the tests' own, takes longer to optimise fully than that ever saves.
set(MYRIAD_COLD_CODE_OPTION $<$<CONFIG:Release>:-O1>)
myriad_precompile(myriad_precompiled_cold)
target_compile_options(myriad_precompiled_cold PRIVATE ${MYRIAD_COLD_CODE_OPTION})

# myriad_mark_cold(TARGET)
function(myriad_mark_cold target)
  target_compile_options(${target} PRIVATE ${MYRIAD_COLD_CODE_OPTION})
  set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM myriad_precompiled_cold)
  add_dependencies(${target} myriad_precompiled_cold)
endfunction()

# myriad_batch_sources(TARGET PRECOMPILED_TARGET)
# Compiles the target's sources as one translation unit, so names with internal linkage must be unique in a target.
function(myriad_batch_sources target precompiled_target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_RELOCATABLE ON)
  target_precompile_headers(${target} REUSE_FROM ${precompiled_target})
  # This warns of local types in included files, and a unity build includes each source file once.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
