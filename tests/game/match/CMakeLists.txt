myriad_tests(match myriad::match)
add_subdirectory(long)
