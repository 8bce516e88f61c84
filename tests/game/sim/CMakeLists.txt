myriad_tests(sim myriad::sim)
