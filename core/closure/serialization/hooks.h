#pragma once

// The methods by which a class takes over its own serialization. They are run against a stream that
// only notes what it is given.

#include <optional>
#include <string>
#include <vector>

#include "runtime/runtime.h"

namespace joblens::jvm {

// One thing that an object hands to the stream.
struct Write {
  // The name of the link, such as "writeObject()".
  std::string name;
  Value value;
  Location location;
  // Stands for all the fields of the hook's class, as defaultWriteObject writes them.
  bool isDefaultFields = false;
};

// What a hook did.
struct HookResult {
  std::vector<Write> writes;
  // The exception that ended it, if any.
  Value thrown;
  // What it rests on that the hook wrote no more. Its rivals are what else it might have written.
  Basis basis;
};

// Native state that says outright what serialization writes for an object, where there is no code
// to run. A write with the name of one of the object's fields is that field.
struct StatedWrites final : NativeState<StatedWrites> {
  std::vector<Write> writes;
};

// Each runs the user's code, and is empty where Java serialization would find no such hook.
std::optional<HookResult> runWriteObject(Runtime& runtime, Value object, ClassId declaredIn);
std::optional<HookResult> runWriteExternal(Runtime& runtime, Value object);
// The one write is the replacement.
std::optional<HookResult> runWriteReplace(Runtime& runtime, Value object);
// The names in a class's serialPersistentFields, if it has them.
std::optional<std::vector<std::string>> persistentFields(Runtime& runtime, ClassId type);

// The model of the stream that hooks are given, and of ObjectStreamField. Empty for other calls.
std::optional<Value> callObjectStream(Runtime& runtime, const Call& call);

}  // namespace joblens::jvm
