myriad_tests(view myriad::view)
