myriad_tests(input myriad::input)
