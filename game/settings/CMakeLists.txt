myriad_library(settings PUBLIC myriad::input PRIVATE tomlplusplus::tomlplusplus)
myriad_mark_cold(myriad_settings)
