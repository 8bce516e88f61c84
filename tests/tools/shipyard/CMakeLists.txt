myriad_tests(shipyard myriad::shipyard myriad::collision)
