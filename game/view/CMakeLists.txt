myriad_library(view PUBLIC myriad::render myriad::match)
