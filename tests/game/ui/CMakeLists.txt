myriad_tests(ui myriad::ui PkgConfig::imgui)
