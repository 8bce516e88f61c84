find_package(nlohmann_json REQUIRED)
myriad_tests(app myriad::app nlohmann_json::nlohmann_json PkgConfig::stb assimp::assimp)
add_dependencies(test-app myriad myriad-sim)
