myriad_library(progress PUBLIC myriad::match )
myriad_mark_cold(myriad_progress)
