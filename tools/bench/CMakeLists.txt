find_package(PkgConfig REQUIRED)
find_package(fcl REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(ode REQUIRED IMPORTED_TARGET ode)
myriad_library(bench PUBLIC myriad::collide PRIVATE fcl PkgConfig::bullet PkgConfig::ode)
# The peers get everything that this CPU has, as our kernels do. FCL's Eigen types must keep the library's alignment.
target_compile_options(myriad_bench PRIVATE -march=native -ffp-contract=fast)
target_compile_definitions(myriad_bench PRIVATE EIGEN_MAX_ALIGN_BYTES=16)
set_target_properties(myriad_bench PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
# FCL includes <ciso646>, which has a #warning.
target_compile_options(myriad_bench PRIVATE -Wno-cpp)
myriad_program(myriad-bench myriad::bench)
