# Debian describes stb and Dear ImGui to pkg-config, and vcpkg does not. This gives them the same target names.
find_package(Stb REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
add_library(stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(stb SYSTEM PUBLIC $<BUILD_INTERFACE:${Stb_INCLUDE_DIR}>)
add_library(PkgConfig::stb ALIAS stb)
install(TARGETS stb EXPORT model COMPONENT engine)

find_package(imgui CONFIG REQUIRED GLOBAL)
add_library(PkgConfig::imgui ALIAS imgui::imgui)
file(CONFIGURE OUTPUT imgui/backends/imgui_impl_opengl3.h CONTENT "#include <imgui_impl_opengl3.h>\n")
target_include_directories(imgui::imgui INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/imgui)
