myriad_library(sound PUBLIC myriad::audio myriad::match)
