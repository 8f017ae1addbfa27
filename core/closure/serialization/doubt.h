#pragma once

// What can be said about a value's serializability where the input does not show its class, or what
// a library object keeps.

#include "runtime/runtime.h"

namespace joblens::jvm {

// Whether a value is Serializable, and the assumption that this rests on if that is unknown.
struct Judgement {
  Answer serializable = Answer::Yes;
  Basis basis;
  // The assumption that nothing inside a library object fails before the object does.
  Basis insideBasis;
};

// For an object or an unknown.
Judgement judgeSerializable(Runtime& runtime, Value value, Location use);
// Whether every value of this declared type can be serialized, so that it does not matter which one
// a field holds.
bool isHarmlessType(Runtime& runtime, std::string_view type);
// False where the object's class rules out that a field of this type holds it.
bool couldHold(Runtime& runtime, ClassId declared, Value object);
// Whether a library object that was given `given` is taken to keep it in a field that is written.
bool keepsArgument(Runtime& runtime, ClassId holder, Value given);

}  // namespace joblens::jvm
