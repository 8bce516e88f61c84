myriad_program(test-subprocess myriad::core)
