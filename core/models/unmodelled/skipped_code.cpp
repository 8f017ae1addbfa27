#include "models/unmodelled/skipped_code.h"

#include <algorithm>

#include "models/unmodelled/signatures.h"

namespace joblens::library {
namespace {

bool isCallbackType(std::string_view name) {
  return name.starts_with("java.util.function.") ||
         isOneOf(name,
                 {"java.lang.Runnable", "java.util.Comparator", "java.util.concurrent.Callable"});
}

bool isLambda(Invocation& in, Value value) {
  return value.isObject() && in.classes[in.heap.classOf(value)].kind == jvm::ClassKind::Lambda;
}

bool isFunction(Invocation& in, Value value) {
  return isLambda(in, value) ||
         (value.isObject() &&
          std::ranges::any_of(in.classes.ancestors(in.heap.classOf(value)),
                              [&](ClassId type) { return isCallbackType(in.classes[type].name); }));
}

}  // namespace

Basis doubtCallbacks(Invocation& in) {
  Basis results;
  if (!in.basis || in.runtime.invoker == nullptr) return results;
  for (size_t i = 0; i < in.count(); ++i) {
    if (!isFunction(in, in[i])) continue;
    const jvm::Method* signature = findSignature(in.runtime, in.call);
    if (signature == nullptr ? isLocalFunction(in, in[i])
                             : isCallbackType(parameterType(*signature, i)))
      in.mayCall(in[i]);
  }
  // A composed function or a stream calls those that it holds. The list grows meanwhile.
  for (size_t i = 0; i < in.callbacks.size(); ++i) {
    const Value function = in.callbacks[i];
    const jvm::Object& object = in.heap[function.object()];
    if (in.classes[object.type].origin == jvm::Origin::User) {
      results =
          in.runtime.assumptions.merge(results, in.runtime.invoker->mightCall(function, in.basis));
      continue;
    }
    for (const jvm::Slot& slot : object.slots) {
      if (isFunction(in, slot.value)) in.mayCall(slot.value);
    }
  }
  return results;
}

void doubtCompletion(Invocation& in) {
  if (in.basis && !in.risk.empty() && in.runtime.invoker != nullptr)
    in.runtime.invoker->mightThrow(in.classes.require(in.risk), in.basis);
}

void assumeLambdasRun(Invocation& in) {
  for (const Value argument : in.call.arguments) {
    if (in.runtime.invoker == nullptr || !isLambda(in, argument)) continue;
    in.runtime.invoker->assumeCalledBack(argument, describeCall(in.runtime, in.call), in.location);
  }
}

bool hasPendingFunctions(Invocation& in, Value value) {
  return value.isObject() && in.is(value, "java.util.stream.BaseStream") &&
         !in.heap[value.object()].slots.empty();
}

bool isLocalFunction(Invocation& in, Value value) {
  return isFunction(in, value) && !in.is(value, "java.io.Serializable");
}

}  // namespace joblens::library
