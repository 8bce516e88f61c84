myriad_library(sim PUBLIC myriad::content myriad::entity)
