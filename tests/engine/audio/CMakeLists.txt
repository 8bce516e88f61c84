myriad_tests(audio myriad::audio PkgConfig::sndfile)
