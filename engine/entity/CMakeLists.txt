myriad_library(entity PUBLIC myriad::core)
