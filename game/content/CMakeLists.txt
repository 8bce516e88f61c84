myriad_library(content PUBLIC myriad::collision myriad::model)
