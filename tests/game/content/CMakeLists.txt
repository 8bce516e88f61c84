myriad_tests(content myriad::content assimp::assimp)
