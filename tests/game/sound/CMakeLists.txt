myriad_tests(sound myriad::sound)
