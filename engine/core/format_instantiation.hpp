// Part of the precompiled header. Without it, each translation unit that calls std::format spends four seconds on
// its own copy of the formatters. libstdc++ 16 has the same declaration, but only for C++20.
#pragma once

#include <format>

#if _GLIBCXX_RELEASE == 16
#define MYRIAD_VFORMAT_SPECIALIZATION                                                                      \
  std::__format::_Sink_iter<char> std::__format::__do_vformat_to<char, 1>(std::__format::_Sink_iter<char>, \
                                                                          std::string_view, std::format_context&)
extern template MYRIAD_VFORMAT_SPECIALIZATION;
#endif
