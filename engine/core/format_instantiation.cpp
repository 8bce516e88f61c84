#include "engine/core/format_instantiation.hpp"

#ifdef MYRIAD_VFORMAT_SPECIALIZATION
template MYRIAD_VFORMAT_SPECIALIZATION;
#endif
