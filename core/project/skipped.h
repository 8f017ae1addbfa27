// What an input holds that gave no job, so that nothing vanishes without a word.
#pragma once

#include <string>

#include "base/message.h"

namespace joblens::formats {

struct Skipped {
  // Empty unless it is a main class.
  std::string entry;
  // A folder's name ends in a slash.
  std::string file;
  Message reason;
};

}  // namespace joblens::formats
