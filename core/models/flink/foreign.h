#pragma once

// Streams and environments that pass through code which is not modelled: the Table API, a library
// or a missing class. Such code is drawn as one opaque operator, and makes the job uncertain.

#include <functional>

#include "models/flink/step.h"

namespace joblens::flink {

// Answers a call that takes a stream or an environment, or continues one that did.
std::optional<Value> callForeign(Session& session, const jvm::Call& call);
// Answers a call on a handle that no table has.
Value callUnmodelled(Session& session, const jvm::Call& call, const Handle& self);
// Whether an unknown receiver must be a stream or an environment, going by its type, its history
// and which kinds of handle have the method.
std::optional<HandleKind> kindOfUnknownReceiver(Session& session, const jvm::Call& call,
                                                const std::function<bool(HandleKind)>& answers);
// The handle for such a receiver.
Value adoptReceiver(Session& session, const jvm::Call& call, HandleKind kind);
// What rehearsed code gets from a call that would have worked on the job.
Value rehearsedResult(jvm::Runtime& runtime, const jvm::Call& call);
// The stream that a value which is no handle stands for.
Stream foreignStream(const Step& step, Value value, Location use);
// An environment that looks empty may have been filled by code that it was handed to.
void assumeOperators(Session& session, Environment& environment);
// A stream that a snippet uses without declaring it.
Value assumeStream(Session& session, std::string_view name, jvm::ClassId type, Location location);

}  // namespace joblens::flink
