find_package(SDL2 REQUIRED)
myriad_program(myriad-gamepad-database myriad::core SDL2::SDL2)

set(database ${MYRIAD_DATA_DIR}/gamecontrollerdb.txt)
add_custom_command(OUTPUT ${database}
  COMMAND ${CMAKE_COMMAND} -E env --unset=SDL_GAMECONTROLLERCONFIG --unset=SDL_GAMECONTROLLERCONFIG_FILE
          SDL_JOYSTICK_HIDAPI=0 $<TARGET_FILE:myriad-gamepad-database> ${database}
  DEPENDS myriad-gamepad-database
  VERBATIM)
add_custom_target(gamepad_database DEPENDS ${database})
add_dependencies(myriad gamepad_database)
