find_package(CLI11 REQUIRED)
myriad_library(shipyard PUBLIC myriad::model PRIVATE assimp::assimp meshoptimizer::meshoptimizer)
myriad_program(myriad-shipyard myriad::shipyard CLI11::CLI11)
