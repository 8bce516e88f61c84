myriad_tests(collide myriad::collide)

set(scene ${CMAKE_CURRENT_SOURCE_DIR}/approach.txt)
add_test(NAME MyriadCollide.PrintsPairs COMMAND myriad-collide ${scene} --pairs-at 55)
set_tests_properties(MyriadCollide.PrintsPairs PROPERTIES PASS_REGULAR_EXPRESSION "^0 2\n1 2\n$")
add_test(NAME MyriadCollide.CountsPairsOverSteps COMMAND myriad-collide ${scene} --steps 61 --threads 2)
set_tests_properties(MyriadCollide.CountsPairsOverSteps PROPERTIES PASS_REGULAR_EXPRESSION "\"pairs_total\":8,")
