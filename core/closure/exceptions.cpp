#include "closure/exceptions.h"

#include <algorithm>

#include "base/text.h"
#include "closure/modules.h"

namespace joblens::closure {
namespace {

constexpr std::string_view kUnknowableText = "…";

bool hasLibraryToString(jvm::Classes& classes, jvm::ClassId type) {
  return std::ranges::any_of(classes.ancestors(type), [&](jvm::ClassId ancestor) {
    const jvm::Class& facts = classes[ancestor];
    if (facts.origin == jvm::Origin::User || facts.kind == jvm::ClassKind::Interface) return false;
    if (facts.name == "java.lang.Object" || facts.kind == jvm::ClassKind::Array) return false;
    return facts.origin == jvm::Origin::Unknown ||
           !jvm::libraryMethods(facts.name, "toString").empty();
  });
}

std::string printedText(jvm::Runtime& runtime, jvm::Value value) {
  if (!value.isObject()) return std::string(kUnknowableText);
  const jvm::Object& object = runtime.heap[value.object()];
  const bool isUsers =
      runtime.invoker != nullptr && runtime.invoker->overrides(object.type, "toString");
  if (!isUsers && !object.opaque && runtime.classes[object.type].origin == jvm::Origin::Library &&
      !hasLibraryToString(runtime.classes, object.type))
    return jvm::identityText(runtime.classes[object.type].name);
  if (!isUsers && object.label.empty() &&
      (object.opaque || hasLibraryToString(runtime.classes, object.type)))
    return std::string(kUnknowableText);
  try {
    const jvm::Value text = runtime.stringOf(value, object.location);
    return text.isString() ? runtime.heap.text(text) : std::string(kUnknowableText);
  } catch (const jvm::Thrown&) {
    return std::string(kUnknowableText);
  }
}

const std::string& textOf(jvm::Runtime& runtime, jvm::GraphObject& object) {
  if (object.text.empty()) object.text = printedText(runtime, object.value);
  return object.text;
}

// The array behind Arrays.asList(a, b) has the element type that javac infers, which is not known.
bool isPackedArray(const jvm::ObjectGraph& graph, const jvm::LinkPath& path, jvm::GraphId id) {
  return graph[id].type->name == "[Ljava.lang.Object;" &&
         std::ranges::any_of(path, [&](jvm::LinkRef at) {
           return graph[at].target == id &&
                  graph[at.object].type->name == "java.util.Arrays$ArrayList";
         });
}

// The simple name of the direct supertype that is Flink's, the superclass before interfaces.
std::string_view flinkSupertype(const jvm::GraphClass& type) {
  const auto isFlinks = [](const std::string& name) {
    return name.starts_with("org.apache.flink");
  };
  if (isFlinks(type.superclass)) return afterLast(type.superclass, ".$");
  const auto found = std::ranges::find_if(type.interfaces, isFlinks);
  return found == type.interfaces.end() ? std::string_view() : afterLast(*found, ".$");
}

std::string cleanerMessage(jvm::Runtime& runtime, jvm::GraphObject& object, bool keptOuter) {
  const std::string_view supertype = flinkSupertype(*object.type);
  return concat(
      {supertype.empty() ? std::string_view(textOf(runtime, object)) : "The implementation of the ",
       supertype, " is not serializable. ",
       keptOuter ? "The implementation accesses fields of its enclosing class, which is a common "
                   "reason for non-serializability. A common solution is to make the function a "
                   "proper (non-inner) class, or a static inner class."
                 : "The object probably contains or references non serializable fields."});
}

}  // namespace

Failure failureAt(jvm::Runtime& runtime, jvm::ObjectGraph& graph, const Cleaning& cleaning,
                  Location call) {
  const Stop stop = cleaning.stop.value_or(Stop());
  jvm::GraphObject& object = graph[stop.object];
  if (stop.kind == StepKind::ClosedPackage) {
    return {"java.lang.reflect.InaccessibleObjectException",
            findClosedField(object, {runtime.release, runtime.settings.java}).value_or(""), "",
            call};
  }
  if (isPackedArray(graph, cleaning.verdict.paths[0], stop.object))
    object.text = jvm::identityText("[L…;");
  return {"org.apache.flink.api.common.InvalidProgramException",
          stop.kind == StepKind::CheckFails
              ? cleanerMessage(runtime, object, stop.keptOuter)
              : concat({"Object ", textOf(runtime, object), " is not serializable"}),
          jvm::blamedClass(jvm::endOf(graph, cleaning.verdict.paths[0])), call};
}

}  // namespace joblens::closure
