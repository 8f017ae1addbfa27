// Reads a type back from the text that toString() gives, as a pipeline description states it.
#pragma once

#include "types/type_info.h"

namespace joblens::types {

struct ReadType {
  // Null where the text is not a type.
  TypeRef type;
  // Then: the text from the first character that does not fit.
  std::string_view rest;
};

// "…" stands for a part that is not known.
ReadType readType(std::string_view text);

}  // namespace joblens::types
