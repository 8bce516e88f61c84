myriad_tests(entity myriad::entity)
