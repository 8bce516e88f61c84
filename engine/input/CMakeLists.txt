myriad_library(input PUBLIC myriad::core)
