#pragma once

// What the objects of java.util and its subpackages hold, as the cleaner and serialization meet it.
// moulds.txt has it from real objects. A JDK object either holds what it was given, or is marked as
// a sketch, which puts any verdict that reaches it in doubt.

#include "models/invocation.h"

namespace joblens::library {

// The class of what the call was seen to make. Empty where it was not, and for a lambda.
std::string_view mouldedClass(Invocation& in);
// What a call without a model makes. Null where it was not seen.
Value castFromMould(Invocation& in);
// Gives what the call has made the rest of what it was seen to hold. False where it was not seen.
bool completeFromMould(Invocation& in, Value made);

// Puts a value where serialization finds it and the cleaner does not.
void keepHidden(Invocation& in, Value holder, std::string_view field, Value value);
// The object may hold more than it shows, or be of another class.
void markAsSketch(Invocation& in, Value object);
// Whether the value is, or leads to, something that is not known to serialize.
bool couldFail(Invocation& in, Value root);
// Marks an object of the JDK that the call could have left with something that does not serialize.
void doubtWhatIsKept(Invocation& in, Value holder);

}  // namespace joblens::library
