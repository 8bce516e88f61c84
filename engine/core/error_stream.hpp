#pragma once

#include <mutex>
#include <string_view>

namespace myriad {

/// Prints "program: message" on standard error. It waits for any MutedErrors on another thread to end.
void complain(std::string_view program, std::string_view message);

/// While this lives, whatever libraries write to standard error is dropped.
class MutedErrors {
 public:
  MutedErrors();
  MutedErrors(const MutedErrors&) = delete;
  MutedErrors& operator=(const MutedErrors&) = delete;
  ~MutedErrors();

 private:
  std::lock_guard<std::mutex> turn_;
  int saved_;
};

}  // namespace myriad
