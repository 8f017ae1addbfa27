// While one lives, whether the running code throws is part of the result. An assumption then
// matters if another answer would make it throw.
#pragma once

#include <utility>

#include "runtime/runtime.h"

namespace joblens::jvm {

class ExceptionWatch {
 public:
  explicit ExceptionWatch(Runtime& runtime, bool isOn = true)
      : runtime_(runtime),
        before_(std::exchange(runtime.exceptionsMatter, runtime.exceptionsMatter || isOn)) {}
  ExceptionWatch(const ExceptionWatch&) = delete;
  ExceptionWatch& operator=(const ExceptionWatch&) = delete;
  ~ExceptionWatch() { runtime_.exceptionsMatter = before_; }

 private:
  Runtime& runtime_;
  bool before_;
};

}  // namespace joblens::jvm
