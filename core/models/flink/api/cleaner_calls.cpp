// Direct calls of the closure cleaner and of Java serialization.
#include <algorithm>

#include "base/text.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

closure::Use directUse(const Step& step) {
  return {step[0], step.text, step.location(), step.call.locationOf(0)};
}

Value cleanDirectly(Step& step) {
  const closure::Level level = parseCleanerLevel(step.constant(1));
  step.session.inspector.clean(directUse(step), level, step.integer(2) != 0);
  return {};
}

Value ensureSerializable(Step& step) {
  step.session.inspector.ensureSerializable(directUse(step));
  return {};
}

Value checkScalaClosure(Step& step) {
  step.session.inspector.checkScalaClosure(directUse(step));
  return {};
}

// It leaves anything but a closure to the Java API's cleaner.
Value cleanScalaClosure(Step& step) {
  jvm::Runtime& runtime = step.session.runtime;
  const jvm::ClassId type = runtime.heap.classOf(step[0]);
  const bool isClosure = type && (runtime.classes[type].kind == jvm::ClassKind::Lambda ||
                                  contains(runtime.classes[type].name, "$anonfun$"));
  // A `return` becomes a throw, with a key that the closure captures.
  const auto isReturnKey = [&](jvm::FieldId field) {
    return runtime.classes[field].sourceName.starts_with("nonLocalReturnKey");
  };
  if (isClosure && std::ranges::any_of(runtime.classes[type].fields, isReturnKey)) {
    step.reject("org.apache.flink.api.scala.ReturnStatementInClosureException",
                "Return statements aren't allowed in Flink closures");
  }
  return isClosure && step.integer(1) != 0 ? checkScalaClosure(step) : Value();
}

Value cleanInEnvironment(Step& step) {
  step.clean(0);
  return step[0];
}

Value serializeArgument(Step& step, size_t index) {
  step.session.inspector.serialize(
      {step[index], step.name, step.location(), step.call.locationOf(index)});
  return step.session.library.call(step.call);
}

// It may be given a stream first.
Value serializeObject(Step& step) { return serializeArgument(step, step.size() == 2 ? 1 : 0); }
Value cloneBySerializing(Step& step) { return serializeArgument(step, 0); }

constexpr Method kCleanerMethods[] = {{"clean", cleanInEnvironment}};
constexpr MethodTable kCleanerTables[] = {{HandleKind::Environment, kCleanerMethods}};

constexpr StaticMethod kCleanerStatics[] = {
    {"api.java.ClosureCleaner", {"clean", cleanDirectly, "ClosureCleaner.clean"}},
    {"api.java.ClosureCleaner",
     {"ensureSerializable", ensureSerializable, "ClosureCleaner.ensureSerializable"}},
    {"api.scala.ClosureCleaner$", {"clean", cleanScalaClosure, "ClosureCleaner.clean"}},
    {"api.scala.ClosureCleaner$",
     {"ensureSerializable", checkScalaClosure, "ClosureCleaner.ensureSerializable"}},
    {"util.InstantiationUtil", {"serializeObject", serializeObject}},
    {"util.InstantiationUtil", {"clone", cloneBySerializing}},
};

}  // namespace

bool writeToObjectStream(Session& session, const jvm::Call& call) {
  jvm::Runtime& runtime = session.runtime;
  // The stream that a writeObject hook is given has a model of its own.
  if (call.name != "writeObject" || !call.receiver.isObject() ||
      runtime.heap[call.receiver.object()].native != nullptr ||
      !runtime.heap.isInstance(call.receiver, "java.io.ObjectOutputStream"))
    return false;
  session.inspector.serialize({call[0], "writeObject", call.site.location, call.locationOf(0)});
  return true;
}

const Area kCleanerArea{kCleanerTables, kCleanerStatics};

}  // namespace joblens::flink
