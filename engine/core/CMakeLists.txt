find_package(glm REQUIRED GLOBAL)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED GLOBAL)
myriad_library(core PUBLIC glm::glm PRIVATE TBB::tbb tomlplusplus::tomlplusplus)
