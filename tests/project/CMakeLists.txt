set(check_arrows -P ${CMAKE_CURRENT_SOURCE_DIR}/arrows.cmake)
add_test(NAME Arrows.ModulesIncludeOnlyWhatTheyMay COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${check_arrows})

# Each faulty tree is one file with one include.
function(expect_arrow_fault name file include)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(WRITE ${root}/${file} "#include ${include}\n")
  add_test(NAME Arrows.Refuse${name} COMMAND ${CMAKE_COMMAND} -DROOT=${root} ${check_arrows})
  set_tests_properties(Arrows.Refuse${name} PROPERTIES PASS_REGULAR_EXPRESSION "${file} may not include")
endfunction()
expect_arrow_fault(TheGameInTheEngine engine/render/pass.cpp "\"game/sim/world.hpp\"")
expect_arrow_fault(AWindowInTheSimulation game/sim/ai/think.hpp "<GLFW/glfw3.h>")
expect_arrow_fault(ARelativePath engine/core/maths.hpp "\"../../game/sim/world.hpp\"")

foreach(case play_on_a_bare_system play_when_ready play_after_a_toolchain_change play_with_an_old_toolchain
    play_without_apt test_after_play failed_install ci_order)
  add_test(NAME Scripts.${case} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts_test.sh ${case})
endforeach()

set(package_test bash ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh)
string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" type_flags)
add_test(NAME Package.AnOutsideProgramUsesTheCollisionLibrary COMMAND ${package_test} engine ${PROJECT_BINARY_DIR}
  -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${${type_flags}}"
  $<$<BOOL:${MYRIAD_STATIC_RUNTIME}>:-DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++>)
if(TARGET myriad)
  add_test(NAME Package.TheInstalledGameRunsWhereverItIsMoved COMMAND ${package_test} game ${PROJECT_BINARY_DIR})
endif()
if(TARGET myriad AND MYRIAD_STATIC_RUNTIME AND EXISTS /etc/debian_version)
  foreach(case build_tree deb archive)
    add_test(NAME SystemRuntime.${case} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/system_runtime_test.sh ${case}
      ${PROJECT_BINARY_DIR})
  endforeach()
endif()

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES LABELS project)
