if(LINUX)
  myriad_tests(platform myriad::platform PkgConfig::libevdev)
endif()
