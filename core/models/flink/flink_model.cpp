#include "models/flink/flink_model.h"

#include <algorithm>

#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/foreign.h"
#include "models/flink/graph/submission.h"
#include "models/flink/methods.h"
#include "models/flink/stand_ins.h"
#include "models/flink/state/state_objects.h"
#include "models/flink/state/state_probe.h"
#include "models/flink/typing/type_objects.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kFlinkPackage = "org.apache.flink.";

constexpr const Area* kAreas[] = {
    &kStreamArea,    &kSettingArea,   &kSinkArea,    &kEnvironmentArea, &kSourceArea,
    &kExecutionArea, &kConnectedArea, &kWindowArea,  &kWindowPartArea,  &kPatternArea,
    &kIterationArea, &kOperatorArea,  &kCleanerArea, &kTypeArea,        &kAggregatorArea};

using NamedMethod = models::Registry<Step>::Binding;

std::span<const NamedMethod> methodsNamed(std::string_view name) {
  static const models::Registry<Step> registry(kAreas);
  return registry.named(name);
}

const NamedMethod* findMethod(HandleKind kind, std::string_view name) {
  for (const NamedMethod& method : methodsNamed(name)) {
    if (method.owner.kind == kind) return &method;
  }
  return nullptr;
}

const NamedMethod* findStatic(jvm::Classes& classes, const jvm::Call& call) {
  if (!call.owner || !classes[call.owner].name.starts_with(kFlinkPackage)) return nullptr;
  const std::string_view owner =
      std::string_view(classes[call.owner].name).substr(kFlinkPackage.size());
  for (const NamedMethod& method : methodsNamed(call.name)) {
    const std::string_view listed = method.owner.className;
    if (listed.ends_with('.') ? owner.starts_with(listed) : owner == listed) return &method;
  }
  return nullptr;
}

// As in `map(/* your function */)`, or while the call is being typed.
bool lacksArgument(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.arguments.empty() || !call.owner) return false;
  const jvm::Methods& overloads = runtime.classes.libraryMethods(call.owner, call.name);
  const auto takesNone = [](const jvm::Method* each) { return each->parameters.empty(); };
  // `union()` means no streams, but `keyBy()` hardly means no fields.
  return std::ranges::none_of(overloads, takesNone) &&
         !std::ranges::all_of(overloads, &jvm::Method::isVarargs);
}

Value runMethod(Session& session, jvm::Call call, const Handle& self, const NamedMethod& method) {
  jvm::Runtime& runtime = session.runtime;
  if (method.row->effect == Effect::Shapes) {
    if (!beginJobWork(runtime)) return rehearsedResult(runtime, call);
    runtime.rely(call.receiver);
  }
  Value leftOut;
  if (lacksArgument(session.runtime, call)) {
    leftOut = runtime.assumeUnknown(runtime.leftOutValue(call.site.location), {.label = "…"});
    runtime.rely(leftOut);
    call.arguments = {&leftOut, 1};
  }
  checkAvailability(runtime, call);
  runtime.spend(self.pending.size() + self.stages.size(), call.site.location);
  Step step(session, call, self, method.name, method.row->text);
  const Value result = method.row->run(step);
  if (method.row->effect == Effect::Shapes) return result;
  return runtime.restingOn(result, runtime.assumptions.withoutRivals(call.receiver.basis));
}

bool onlyReads(std::string_view method) {
  return method.starts_with("get") || method.starts_with("is") || method.starts_with("has") ||
         isOneOf(method, {"toString", "equals", "toConfiguration"});
}

Value callHandle(Session& session, const jvm::Call& call, const Handle& self) {
  if (const NamedMethod* method = findMethod(self.kind, call.name))
    return runMethod(session, call, self, *method);
  if (onlyReads(call.name)) return session.library.call(call);
  checkAvailability(session.runtime, call);
  // Every setting of a config that can change the graph has a row.
  if (self.kind == HandleKind::Config) return call.receiver;
  return callUnmodelled(session, call, self);
}

Value callLibrary(Session& session, const jvm::Call& call) {
  const auto live = session.liveConfigurations.find(call.receiver.object());
  if (live != session.liveConfigurations.end() &&
      (call.name.starts_with("set") || call.name == "addAll"))
    return changeLiveConfiguration(session, *live->second, call);
  if (live != session.liveConfigurations.end() && call.kind == jvm::CallKind::Virtual)
    return readLiveConfiguration(session, *live->second, call);
  if (const std::optional<Value> type = answerTypeQuery(session, call))
    return noteStateObject(session, call, *type);
  const Value result = session.library.call(call);
  noteTypeSupplier(session, call, result);
  return noteStateObject(session, call, result);
}

jvm::Call withReceiver(jvm::Runtime& runtime, jvm::Call call, Value receiver) {
  call.receiver = receiver;
  call.owner = runtime.heap.classOf(receiver);
  return call;
}

Value dispatch(Session& session, const jvm::Call& call) {
  jvm::Runtime& runtime = session.runtime;
  if (session.stateProbe != nullptr) {
    if (const std::optional<Value> result = session.stateProbe->answer(call)) return *result;
  }
  if (call.kind == jvm::CallKind::Virtual) {
    if (const Handle* self = handleOf(runtime, call.receiver))
      return callHandle(session, call, *self);
    if (setOperatorStrategy(runtime, call) || writeToObjectStream(session, call)) return {};
  } else if (const NamedMethod* method = findStatic(runtime.classes, call)) {
    return runMethod(session, call, {}, *method);
  }
  if (const std::optional<Value> result = callConnector(runtime, call)) return *result;
  const auto answers = [&](HandleKind kind) { return findMethod(kind, call.name) != nullptr; };
  if (const std::optional<HandleKind> kind = kindOfUnknownReceiver(session, call, answers)) {
    if (!beginJobWork(runtime)) return rehearsedResult(runtime, call);
    const Value adopted = adoptReceiver(session, call, *kind);
    return callHandle(session, withReceiver(runtime, call, adopted), *handleOf(runtime, adopted));
  }
  if (const std::optional<Value> result = callForeign(session, call)) return *result;
  return callLibrary(session, call);
}

// A functional interface may stand for any lambda of the program.
bool mayRunAnyLambda(std::string_view className) {
  return isOneOf(className, {"java.lang.Runnable", "java.util.concurrent.Callable"}) ||
         className.starts_with("java.util.function.");
}

}  // namespace

Api::Api(jvm::Runtime& runtime, library::Library& library)
    : session_(std::make_unique<Session>(runtime, library)) {}

Api::~Api() = default;

jvm::Value Api::call(const jvm::Call& call) { return dispatch(*session_, call); }

jvm::Value Api::staticField(jvm::ClassId owner, std::string_view name, Location location) {
  const Value value = session_->library.staticField(owner, name, location);
  attachConstantType(*session_, owner, name, value);
  return value;
}

void Api::mention(jvm::ClassId type, Location location) {
  session_->library.mention(type, location);
}

jvm::Iteration Api::iterate(jvm::Value iterable, Location location) {
  return session_->library.iterate(iterable, location);
}

bool Api::isHandleClass(jvm::ClassId type) {
  jvm::Classes& classes = session_->runtime.classes;
  return type && std::ranges::any_of(classes.ancestors(type), [&](jvm::ClassId ancestor) {
           const std::string& name = classes[ancestor].name;
           return name.starts_with("org.apache.flink.streaming.api.datastream.") ||
                  isOneOf(name, {kEnvironmentClass, kExecutionConfig,
                                 "org.apache.flink.api.dag.Transformation",
                                 "org.apache.flink.cep.PatternStream"});
         });
}

jvm::Value Api::handleFor(jvm::Value unknown, jvm::ClassId type, Location location) {
  return standIn(*session_, unknown, type, location);
}

jvm::Value Api::receiverFor(jvm::Value unknown, std::string_view method, Location location) {
  return guessStandIn(*session_, unknown, method, location);
}

jvm::JobRole Api::roleOf(jvm::ClassId owner, std::string_view method) {
  jvm::Classes& classes = session_->runtime.classes;
  const std::string_view name = owner ? std::string_view(classes[owner].name) : "java.lang.Object";
  const bool isHandle = isHandleClass(owner);
  const bool mayBeHandle = isHandle || name == "java.lang.Object";
  const bool executes =
      mayBeHandle && isOneOf(method, {"execute", "executeAsync", "executeAndCollect"});
  // A framework calls the code that builds the job.
  const bool wires = isOneOf(afterLast(name, "."), {"Guice", "AnnotationConfigApplicationContext"});
  return {.shapes = wires || (mayBeHandle && worksOnJob(method)) || mayRunAnyLambda(name) ||
                    afterLast(name, ".") == "ClosureCleaner",
          .usesHandle = isHandle && worksOnJob(method),
          .executes = executes,
          .neverReturns = isOneOf(name, {"java.lang.System", "java.lang.Runtime"}) &&
                          isOneOf(method, {"exit", "halt"})};
}

std::optional<jvm::Value> Api::testClass(jvm::Value value, jvm::ClassId type, Location location) {
  jvm::Runtime& runtime = session_->runtime;
  const Handle* handle = handleOf(runtime, value);
  if (handle == nullptr || handle->kind != HandleKind::Environment || !type ||
      !handle->first.environment->dependsOnLauncher) {
    return std::nullopt;
  }
  const std::string_view name = runtime.classes.simpleName(type);
  if (!isOneOf(name, {"LocalStreamEnvironment", "StreamContextEnvironment"})) return std::nullopt;
  const std::string* answer = runtime.assumptions.answer("local");
  const bool isLocal = answer == nullptr || *answer != "false";
  const Basis basis = runtime.assumptions.add({.id = "local",
                                               .message = Message("api.assume.local"),
                                               .location = location,
                                               .assumed = "true",
                                               .choices = {"true", "false"}});
  return runtime.restingOn(Value::ofBoolean(isLocal == (name == "LocalStreamEnvironment")),
                           runtime.assumptions.merge(basis, value.basis));
}

bool Api::hasEnvironment() const { return !session_->environments.empty(); }

std::vector<Job> Api::finish() { return finishJobs(*session_); }

bool worksOnJob(std::string_view method) {
  // The builders of connectors that add operators.
  if (isOneOf(method, {"enableCompact", "disableCompact", "append"})) return true;
  return method != "<init>" && std::ranges::any_of(methodsNamed(method), [](const auto& named) {
           return named.row->effect != Effect::Neutral;
         });
}

}  // namespace joblens::flink
