#pragma once

// Turns the types that the table writes into Types. That loads every class that they name, so
// Classes does it only for what is asked for.

#include "classes/classes.h"

namespace joblens::jvm {

Type readTableType(Classes& classes, std::string_view text);
Signature readTableSignature(Classes& classes, const Method& method);
// Gives a library class its type parameters and its generic supertypes.
void readTableGenerics(Classes& classes, ClassId id, const Release& release);

}  // namespace joblens::jvm
