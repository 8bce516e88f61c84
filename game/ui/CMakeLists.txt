if(NOT VCPKG_TOOLCHAIN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
endif()
myriad_library(ui PUBLIC myriad::settings myriad::progress myriad::render myriad::view PRIVATE PkgConfig::imgui ${CMAKE_DL_LIBS})

foreach(font Play-Regular.ttf Play-Bold.ttf Jura-Light.otf Jura-SemiBold.otf)
  find_file(MYRIAD_FONT_${font} ${font} REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/play opentype/jura TTF OTF)
  configure_file(${MYRIAD_FONT_${font}} ${MYRIAD_DATA_DIR}/fonts/${font} COPYONLY)
endforeach()
