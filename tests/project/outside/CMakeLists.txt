cmake_minimum_required(VERSION 4.4)
project(Outside LANGUAGES CXX)
# GCC 16's module scan fails on an include path that has an apostrophe.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
find_package(Myriad 0.1 REQUIRED COMPONENTS collision)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE myriad::collision)
