myriad_tests(settings myriad::settings)
