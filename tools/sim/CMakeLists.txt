find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
myriad_library(sim_tool PUBLIC myriad::match)
myriad_program(myriad-sim myriad::sim_tool CLI11::CLI11 nlohmann_json::nlohmann_json)
