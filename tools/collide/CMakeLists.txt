myriad_library(collide PUBLIC myriad::collision)
myriad_program(myriad-collide myriad::collide)
