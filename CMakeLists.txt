cmake_minimum_required(VERSION 3.25)
project(Myriad VERSION 0.1.0 LANGUAGES C CXX)

option(MYRIAD_HEADLESS "Build only what needs no window, OpenGL or sound" OFF)
option(MYRIAD_TESTS "Build the tests" ON)
option(MYRIAD_BENCHMARKS "Build the benchmarks, which need Bullet, FCL and ODE" OFF)

include(tools/cmake/settings.cmake)
include(tools/cmake/targets.cmake)
if(VCPKG_TOOLCHAIN)
  include(tools/packaging/vcpkg/libraries.cmake)
endif()

set(MYRIAD_MODULES engine/core engine/entity engine/collision engine/input engine/model game/settings game/content game/sim game/match
  game/progress)
set(MYRIAD_TOOLS tools/collide tools/sim tools/shipyard)
if(NOT MYRIAD_HEADLESS)
  list(APPEND MYRIAD_MODULES engine/platform engine/render engine/audio game/view game/sound game/ui game/app)
  list(APPEND MYRIAD_TOOLS tools/soundsmith)
endif()
if(MYRIAD_BENCHMARKS)
  list(APPEND MYRIAD_TOOLS tools/bench)
endif()

foreach(folder IN LISTS MYRIAD_MODULES MYRIAD_TOOLS)
  add_subdirectory(${folder})
endforeach()
add_subdirectory(tools/packaging)

if(MYRIAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
