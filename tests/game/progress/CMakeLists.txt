myriad_tests(progress myriad::progress)
