find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
myriad_library(app PUBLIC myriad::ui myriad::platform PRIVATE myriad::sound CLI11::CLI11 nlohmann_json::nlohmann_json)
myriad_program(myriad myriad::app)
