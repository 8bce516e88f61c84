# Read once for each kind of package. Neither has the engine's component, and a .deb leaves the libraries to apt.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS "${build}" Myriad game /)
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build}" Myriad libraries /)
endif()
