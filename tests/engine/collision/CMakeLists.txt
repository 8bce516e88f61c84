myriad_tests(collision myriad::collision myriad::collide)
