#pragma once

#include "base/id.h"

namespace joblens::jvm {

using ClassId = Id<struct ClassTag>;
using FieldId = Id<struct FieldTag>;

}  // namespace joblens::jvm
