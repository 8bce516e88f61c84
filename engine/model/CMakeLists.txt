find_package(assimp REQUIRED GLOBAL)
find_package(meshoptimizer REQUIRED GLOBAL)
find_package(Qhull REQUIRED)
if(NOT VCPKG_TOOLCHAIN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
endif()
myriad_library(model PUBLIC myriad::core PRIVATE assimp::assimp meshoptimizer::meshoptimizer Qhull::qhull_r
  PkgConfig::stb)
