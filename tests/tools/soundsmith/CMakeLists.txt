myriad_tests(soundsmith myriad::soundsmith myriad::audio)
