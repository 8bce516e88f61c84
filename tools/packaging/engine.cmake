# The CMake package: a static library and a component for each module of the engine.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/myriad)

set(modules ${MYRIAD_MODULES})
list(FILTER modules INCLUDE REGEX "^engine/")
foreach(module IN LISTS modules)
  cmake_path(GET module FILENAME name)
  set_target_properties(myriad_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS myriad_${name} EXPORT ${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/myriad)
  install(EXPORT ${name} NAMESPACE myriad:: DESTINATION ${package_dir} FILE ${name}-targets.cmake)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${module} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/myriad/engine
    FILES_MATCHING PATTERN *.hpp)

  # A component loads the modules that it links, and finds its libraries just as its own build did.
  get_target_property(lines myriad_${name} LINK_LIBRARIES)
  list(FILTER lines INCLUDE REGEX "^myriad::")
  list(TRANSFORM lines REPLACE "myriad::(.*)" "include(\"\${CMAKE_CURRENT_LIST_DIR}/\\1.cmake\")")
  file(STRINGS ${PROJECT_SOURCE_DIR}/${module}/CMakeLists.txt finds REGEX "^ *(find_package|pkg_check_modules)\\(")
  list(APPEND lines ${finds} "include(\"\${CMAKE_CURRENT_LIST_DIR}/${name}-targets.cmake\")\n")
  list(JOIN lines "\n" text)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cmake "${text}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.cmake DESTINATION ${package_dir})
endforeach()

if(TARGET glad)
  set_target_properties(glad PROPERTIES OUTPUT_NAME myriad_glad)
  install(TARGETS glad EXPORT render)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/engine/render/glad/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/myriad)
endif()

write_basic_package_version_file(myriad-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES myriad-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/myriad-config-version.cmake DESTINATION ${package_dir})
