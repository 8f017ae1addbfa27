#include "closure/serialization/hooks.h"

#include <map>
#include <utility>

#include "base/text.h"
#include "closure/serialization/capture.h"
#include "closure/serialization/serializer.h"
#include "runtime/exception_watch.h"

namespace joblens::jvm {
namespace {

struct HookStream final : NativeState<HookStream> {
  std::string hook;
  std::vector<Write> writes;
  // What PutField.put was given, until writeFields.
  std::map<std::string, Write> puts;
  bool isCaughtOutside = false;
  // The last write whose failure was thrown into the hook.
  std::optional<Write> refused;
};

constexpr std::string_view kNotSerializable = "java.io.NotSerializableException";

bool catchesRefusal(Runtime& runtime) {
  return runtime.invoker->catches(runtime.classes.require(kNotSerializable));
}

// Writes are only noted, to be followed later. But a hook with a try statement of its own must
// learn of a failure at once.
void noteWrite(Runtime& runtime, ObjectId id, Write write) {
  HookStream& stream = runtime.heap.changeNative<HookStream>(id);
  if (write.value.isObject() && !stream.isCaughtOutside && catchesRefusal(runtime)) {
    const ObjectGraph graph = GraphCapturer(runtime).capture(write.value, write.location);
    const Walk walk = Serializer(graph).walk(ObjectGraph::kRoot);
    if (!walk.failures.paths().empty()) {
      stream.refused = write;
      runtime.throwJava(kNotSerializable, blamedClass(endOf(graph, walk.failures.paths()[0])),
                        write.location);
    }
  }
  // As an element of the stream, what a rehearsal writes becomes a rival.
  runtime.heap.reserveElements(1, write.location);
  runtime.heap.change(id).elements.push_back(write.value);
  stream.writes.push_back(std::move(write));
}

// Which fields a hook writes is not followed through a rehearsal.
void relyOnGettingHere(Runtime& runtime) {
  runtime.assumptions.rely(runtime.control);
  runtime.noteChange(
      {.undo = [] {}, .doubt = [&runtime](Basis basis) { runtime.assumptions.rely(basis); }});
}

const MethodFacts* declaredHook(Runtime& runtime, ClassId type, std::string_view name,
                                size_t parameterCount) {
  if (runtime.invoker == nullptr || runtime.classes[type].origin != Origin::User) return nullptr;
  for (const MethodFacts& method : runtime.invoker->inspect(type).methods) {
    if (method.name == name && method.parameterCount == parameterCount && !method.isStatic)
      return &method;
  }
  return nullptr;
}

std::optional<HookResult> runWithStream(Runtime& runtime, Value object, std::string_view hook,
                                        ClassId declaredIn) {
  const Value stream = runtime.heap.create("java.io.ObjectOutputStream", {});
  auto& state = runtime.heap.attach<HookStream>(stream.object());
  state.hook = concat({hook, "()"});
  state.isCaughtOutside = catchesRefusal(runtime);
  HookResult result;
  try {
    const ExceptionWatch scope(runtime);
    if (!runtime.invoker->invoke(object, hook, {&stream, 1}, declaredIn)) return std::nullopt;
  } catch (const Thrown& thrown) {
    // A failure that is thrown on is best explained by the write behind it.
    if (state.refused) {
      state.writes.push_back(*state.refused);
    } else {
      result.thrown = thrown.exception;
    }
  }
  result.writes = std::exchange(state.writes, {});
  result.basis = runtime.heap[stream.object()].basis;
  return result;
}

}  // namespace

std::optional<HookResult> runWriteObject(Runtime& runtime, Value object, ClassId declaredIn) {
  if (!runtime.classes[declaredIn].hooks.writeObject) return std::nullopt;
  const MethodFacts* hook = declaredHook(runtime, declaredIn, "writeObject", 1);
  if (hook == nullptr || !hook->isPrivate) return std::nullopt;
  return runWithStream(runtime, object, "writeObject", declaredIn);
}

std::optional<HookResult> runWriteExternal(Runtime& runtime, Value object) {
  if (runtime.invoker == nullptr) return std::nullopt;
  return runWithStream(runtime, object, "writeExternal", {});
}

std::optional<HookResult> runWriteReplace(Runtime& runtime, Value object) {
  const ClassId own = runtime.heap.classOf(object);
  if (runtime.classes[own].kind == ClassKind::Lambda) return std::nullopt;
  for (const ClassId type : runtime.classes.ancestors(own)) {
    const Class& candidate = runtime.classes[type];
    if (!candidate.hooks.writeReplace || candidate.kind == ClassKind::Interface) continue;
    const MethodFacts* hook = declaredHook(runtime, type, "writeReplace", 0);
    if (hook == nullptr || (hook->isPrivate && type != own)) break;
    const Location location = hook->location;
    try {
      const ExceptionWatch scope(runtime);
      const Value other =
          runtime.invoker->invoke(object, "writeReplace", {}, type).value_or(object);
      return HookResult{{{"writeReplace()", other, location}}};
    } catch (const Thrown& thrown) {
      return HookResult{.thrown = thrown.exception};
    }
  }
  return std::nullopt;
}

std::optional<std::vector<std::string>> persistentFields(Runtime& runtime, ClassId type) {
  if (runtime.invoker == nullptr || runtime.classes[type].origin != Origin::User)
    return std::nullopt;
  for (const FieldId id : runtime.classes[type].fields) {
    const Field& field = runtime.classes[id];
    if (field.name != "serialPersistentFields") continue;
    if (!field.isPrivate || !field.isStatic || !field.isFinal) break;
    const Value array = runtime.invoker->staticValue(id);
    runtime.rely(array);
    if (!array.isObject()) break;
    std::vector<std::string> names;
    for (const Value element : runtime.heap[array.object()].elements) {
      runtime.rely(element);
      if (element.isObject()) names.push_back(runtime.heap[element.object()].label);
    }
    return names;
  }
  return std::nullopt;
}

std::optional<Value> callObjectStream(Runtime& runtime, const Call& call) {
  if (call.kind == CallKind::Constructor && call[0].isString() && call.receiver.isObject() &&
      call.owner && runtime.classes[call.owner].name == "java.io.ObjectStreamField") {
    runtime.heap.change(call.receiver.object()).label = runtime.heap.text(call[0]);
    return Value();
  }
  const HookStream* stream = runtime.heap.native<HookStream>(call.receiver);
  if (stream == nullptr) return std::nullopt;
  const ObjectId id = call.receiver.object();
  if (call.name == "putFields") return call.receiver;
  if (isOneOf(call.name, {"writeObject", "writeUnshared"})) {
    noteWrite(runtime, id,
              {stream->hook, runtime.either(call[0], {}, runtime.guardOf(call.receiver)),
               call.site.location});
  }
  if (!isOneOf(call.name, {"defaultWriteObject", "put", "writeFields"})) return Value();

  relyOnGettingHere(runtime);
  auto& changed = runtime.heap.changeNative<HookStream>(id);
  if (call.name == "defaultWriteObject") {
    changed.writes.push_back({.isDefaultFields = true});
  } else if (call.name == "writeFields") {
    for (const auto& [name, write] : changed.puts) changed.writes.push_back(write);
    changed.puts.clear();
  } else if (call[0].isString()) {
    changed.puts[runtime.heap.text(call[0])] = {stream->hook, call[1], call.site.location};
  }
  return Value();
}

}  // namespace joblens::jvm
