myriad_library(match PUBLIC myriad::sim)
