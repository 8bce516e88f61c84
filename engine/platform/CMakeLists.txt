find_package(glfw3 3.3 REQUIRED)
myriad_library(platform PUBLIC myriad::input PRIVATE glfw)
target_compile_definitions(myriad_platform PRIVATE GLFW_INCLUDE_NONE)
