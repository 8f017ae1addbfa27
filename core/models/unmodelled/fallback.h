#pragma once

#include "models/invocation.h"

// What a call gives when no model says. It never throws, and never makes an object fail to
// serialize that was not seen to.
namespace joblens::library {

// No model has a method of this name.
Value callUnmodelled(Invocation& in);
// One has, but could not answer.
Value callDeclined(Invocation& in);
// An unknown that the user can answer for, by the place of the call.
Value unknownResult(Invocation& in, ClassId type);
// The assumption behind such an unknown.
Basis assumeUnknownResult(Invocation& in);
// What a model that cannot go on has read, else that assumption.
Basis reasonToDecline(Invocation& in);
// Whether it is String or a box.
bool isPlainType(jvm::Classes& classes, ClassId type);

// The class that the called method was seen to return. Empty where it was not.
std::string_view seenResult(Invocation& in);
// Gives a new object what every instance of the class holds that does not serialize.
void addHeldObjects(Invocation& in, Value object, std::string_view className);

}  // namespace joblens::library
