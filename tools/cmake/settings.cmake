set(CMAKE_CXX_STANDARD 26)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
# Fused multiply-adds round differently from one CPU to the next, and a battle must not.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers>")

if(MYRIAD_STATIC_RUNTIME)
  # Shared libraries and GPU drivers still load the system's libstdc++. Hiding the program's copy keeps the two apart.
  add_link_options(-static-libstdc++ $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
  # libstdc++.a needs floating-point helpers that an older libgcc_s lacks. The unwinder stays shared, since exceptions
  # cross from libraries into the program.
  if(LINUX)
    string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
  endif()
endif()

# CMake otherwise pads the search path of an installable program with empty entries, which mean the working directory.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Programs look for their data in ../share/myriad, so the build tree has the layout of an installed game.
set(MYRIAD_DATA_DIR ${PROJECT_BINARY_DIR}/share/myriad)
file(MAKE_DIRECTORY ${MYRIAD_DATA_DIR})
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${MYRIAD_DATA_DIR}/${folder} SYMBOLIC)
endforeach()
