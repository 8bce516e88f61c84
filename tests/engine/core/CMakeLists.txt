myriad_tests(core myriad::core)
add_subdirectory(subprocess)
add_dependencies(test-core test-subprocess)
