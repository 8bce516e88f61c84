// The World is hashed as bytes, so none of its structs may have a hole. Between these marks, a hole does not compile.
#pragma once

#if defined(__GNUC__)
#define MYRIAD_BEGIN_PACKED _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define MYRIAD_END_PACKED _Pragma("GCC diagnostic pop")
#else
#define MYRIAD_BEGIN_PACKED
#define MYRIAD_END_PACKED
#endif
