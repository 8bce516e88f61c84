find_package(nlohmann_json REQUIRED)
myriad_program(myriad-listen myriad::sound CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::sndfile)
