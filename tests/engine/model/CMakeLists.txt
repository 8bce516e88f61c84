myriad_tests(model myriad::model myriad::collision assimp::assimp)
