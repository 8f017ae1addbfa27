#pragma once

// Matches a call's values against the class table's methods, where no static types are at hand.

#include "runtime/runtime.h"

namespace joblens::library {

// Whether nothing that is known about the arguments rules the method out.
bool accepts(jvm::Runtime& runtime, const jvm::Method& method, const jvm::Call& call);
// The method that the call most likely means. Null where the class table lists none.
const jvm::Method* findSignature(jvm::Runtime& runtime, const jvm::Call& call);
// For variable arguments, the type of one of them.
std::string_view parameterType(const jvm::Method& method, size_t index);
// "Type.method()" or "new Type()", for messages.
std::string describeCall(jvm::Runtime& runtime, const jvm::Call& call);

}  // namespace joblens::library
