find_package(nlohmann_json REQUIRED)
myriad_tests(sim-tool myriad::core nlohmann_json::nlohmann_json)
add_dependencies(test-sim-tool myriad-sim)
