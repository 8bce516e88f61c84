find_package(GTest REQUIRED)
include(GoogleTest)
add_compile_options(${MYRIAD_COLD_CODE_OPTION})
myriad_precompile(myriad_precompiled_tests <fstream> <gmock/gmock.h>)
target_link_libraries(myriad_precompiled_tests PRIVATE GTest::gmock_main)

# Only this source is compiled with the checkout's path, so that ccache shares all others between checkouts.
add_library(myriad_test_paths OBJECT paths.cpp)
target_include_directories(myriad_test_paths PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(myriad_test_paths PRIVATE MYRIAD_SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}"
  MYRIAD_PROGRAM_DIRECTORY="$<TARGET_FILE_DIR:myriad-sim>")

# myriad_tests(NAME libraries...)
# Makes bin/test-NAME from every source in the calling folder, and labels its tests NAME.
function(myriad_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE GTest::gmock_main myriad_test_paths ${ARGN})
  myriad_batch_sources(test-${name} myriad_precompiled_tests)
  myriad_needs_model_check(test-${name})
  gtest_discover_tests(test-${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

foreach(folder IN LISTS MYRIAD_MODULES MYRIAD_TOOLS)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
add_subdirectory(project)
