# The programs find their data at ../share/myriad, so these folders are fixed and the prefix can be moved.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

# tools/play builds only the game.
install(TARGETS myriad-sim DESTINATION bin OPTIONAL)
if(TARGET myriad-model-check)
  install(TARGETS myriad-model-check DESTINATION libexec/myriad)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION share/myriad)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/myriad)
if(NOT TARGET myriad)
  return()
endif()

install(TARGETS myriad DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/shaders ${MYRIAD_DATA_DIR}/fonts DESTINATION share/myriad)
install(FILES ${MYRIAD_DATA_DIR}/alsoft.conf ${MYRIAD_DATA_DIR}/gamecontrollerdb.txt DESTINATION share/myriad)
install(FILES myriad.desktop DESTINATION share/applications)
install(FILES myriad.svg DESTINATION share/icons/hicolor/scalable/apps)

# The archive carries the shared libraries. Only the older kind of search path holds for their own libraries too.
if(LINUX)
  set_target_properties(myriad myriad-sim PROPERTIES INSTALL_RPATH $ORIGIN/../lib/myriad)
  set_target_properties(myriad-model-check PROPERTIES INSTALL_RPATH $ORIGIN/../../lib/myriad)
  set_property(TARGET myriad myriad-sim myriad-model-check APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
  install(CODE "set(program [[$<TARGET_FILE:myriad>]])\nset(CMAKE_LIBRARY_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})"
    SCRIPT bundle.cmake COMPONENT libraries EXCLUDE_FROM_ALL)
elseif(WIN32)
  install(FILES $<TARGET_RUNTIME_DLLS:myriad> DESTINATION bin)
endif()
