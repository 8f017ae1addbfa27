#include "models/flink/flink_model.h"

#include <algorithm>
#include <unordered_map>

#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/foreign.h"
#include "models/flink/graph/submission.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kFlinkPackage = "org.apache.flink.";

constexpr const Area* kAreas[] = {
    &kStreamArea,    &kSettingArea,   &kSinkArea,   &kEnvironmentArea, &kSourceArea,
    &kExecutionArea, &kConnectedArea, &kWindowArea, &kWindowPartArea,  &kPatternArea,
    &kIterationArea, &kOperatorArea,  &kCleanerArea};

// A row under one of its names. The name is the row's own copy, which outlives the call.
struct NamedMethod {
  std::string_view name;
  const Method* row = nullptr;
  // For a static method it is None, and `owner` is set.
  HandleKind kind = HandleKind::None;
  std::string_view owner;
};

std::span<const NamedMethod> methodsNamed(std::string_view name) {
  static const auto index = [] {
    std::unordered_map<std::string_view, std::vector<NamedMethod>> all;
    const auto add = [&](const Method& row, HandleKind kind, std::string_view owner) {
      for (const std::string_view each : split(row.names, ' '))
        all[each].push_back({each, &row, kind, owner});
    };
    for (const Area* area : kAreas) {
      for (const MethodTable& table : area->tables) {
        for (const Method& row : table.methods) add(row, table.kind, {});
      }
      for (const auto& [owner, row] : area->statics) add(row, HandleKind::None, owner);
    }
    return all;
  }();
  const auto found = index.find(name);
  return found != index.end() ? found->second : std::span<const NamedMethod>();
}

const NamedMethod* findMethod(HandleKind kind, std::string_view name) {
  for (const NamedMethod& method : methodsNamed(name)) {
    if (method.kind == kind) return &method;
  }
  return nullptr;
}

const NamedMethod* findStatic(jvm::Classes& classes, const jvm::Call& call) {
  if (!call.owner || !classes[call.owner].name.starts_with(kFlinkPackage)) return nullptr;
  const std::string_view owner =
      std::string_view(classes[call.owner].name).substr(kFlinkPackage.size());
  for (const NamedMethod& method : methodsNamed(call.name)) {
    if (method.owner.ends_with('.') ? owner.starts_with(method.owner) : owner == method.owner)
      return &method;
  }
  return nullptr;
}

// As in `map(/* your function */)`, or while the call is being typed.
bool lacksArgument(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.arguments.empty() || !call.owner) return false;
  const std::vector<jvm::LibraryMethod>& overloads =
      runtime.classes.libraryMethods(call.owner, call.name);
  const auto takesNone = [](const jvm::LibraryMethod& each) { return each.parameters.empty(); };
  // `union()` means no streams, but `keyBy()` hardly means no fields.
  return std::ranges::none_of(overloads, takesNone) &&
         !std::ranges::all_of(overloads, &jvm::LibraryMethod::isVarargs);
}

Value runMethod(Session& session, jvm::Call call, Handle& self, const NamedMethod& method) {
  Value leftOut;
  if (lacksArgument(session.runtime, call)) {
    leftOut = session.runtime.assumeUnknown(session.runtime.leftOutValue(call.site.location),
                                            {.label = "…"});
    session.runtime.rely(leftOut);
    call.arguments = {&leftOut, 1};
  }
  checkAvailability(session.runtime, call);
  if (method.row->effect == Effect::Shapes) {
    session.runtime.relyOnControl();
    session.runtime.rely(call.receiver);
  }
  Step step(session, call, self, method.name, method.row->text);
  return method.row->run(step);
}

bool onlyReads(std::string_view method) {
  return method.starts_with("get") || method.starts_with("is") || method.starts_with("has") ||
         isOneOf(method, {"toString", "equals", "toConfiguration"});
}

Value callHandle(Session& session, const jvm::Call& call, Handle& self) {
  if (const NamedMethod* method = findMethod(self.kind, call.name))
    return runMethod(session, call, self, *method);
  if (onlyReads(call.name)) return session.library.call(call);
  checkAvailability(session.runtime, call);
  // Every setting of a config that can change the graph has a row.
  if (self.kind == HandleKind::Config) return call.receiver;
  return callUnmodelled(session, call, self);
}

Value callLibrary(Session& session, const jvm::Call& call) {
  for (Environment& environment : session.environments) {
    if (call.receiver.isObject() && environment.configuration.object() == call.receiver.object() &&
        (call.name.starts_with("set") || call.name == "addAll")) {
      return changeLiveConfiguration(session, environment, call);
    }
  }
  return session.library.call(call);
}

}  // namespace

Api::Api(jvm::Runtime& runtime, library::Library& library)
    : session_(std::make_unique<Session>(runtime, library)) {}

Api::~Api() = default;

jvm::Value Api::call(const jvm::Call& call) {
  Session& session = *session_;
  jvm::Runtime& runtime = session.runtime;
  if (call.kind == jvm::CallKind::Virtual) {
    if (Handle* self = handleOf(runtime, call.receiver)) return callHandle(session, call, *self);
    if (setOperatorStrategy(runtime, call) || writeToObjectStream(session, call)) return {};
  } else if (const NamedMethod* method = findStatic(runtime.classes, call)) {
    Handle none;
    return runMethod(session, call, none, *method);
  }
  if (const std::optional<Value> result = callConnector(runtime, call)) return *result;
  const auto answers = [&](HandleKind kind) { return findMethod(kind, call.name) != nullptr; };
  if (const std::optional<Value> adopted = adoptReceiver(session, call, answers)) {
    jvm::Call redirected = call;
    redirected.receiver = *adopted;
    redirected.owner = runtime.heap.classOf(*adopted);
    return callHandle(session, redirected, *handleOf(runtime, *adopted));
  }
  if (const std::optional<Value> result = callForeign(session, call)) return *result;
  return callLibrary(session, call);
}

jvm::Value Api::staticField(jvm::ClassId owner, std::string_view name, Location location) {
  return session_->library.staticField(owner, name, location);
}

void Api::mention(jvm::ClassId type, Location location) {
  session_->library.mention(type, location);
}

jvm::Value Api::undeclaredEnvironment(Location location) {
  return session_->anyEnvironment(location).object;
}

jvm::Value Api::undeclaredStream(std::string_view name, jvm::ClassId type, Location location) {
  return assumeStream(*session_, name, type, location);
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

std::vector<Job> Api::finish() { return finishJobs(*session_); }

bool shapesGraph(std::string_view method) {
  // The builders of connectors that add operators.
  if (isOneOf(method, {"enableCompact", "disableCompact", "append"})) return true;
  return method != "<init>" && std::ranges::any_of(methodsNamed(method), [](const auto& named) {
           return named.row->effect == Effect::Shapes;
         });
}

bool isGraphHandle(jvm::Classes& classes, jvm::ClassId type) {
  return type && std::ranges::any_of(classes.ancestors(type), [&](jvm::ClassId ancestor) {
           const std::string& name = classes[ancestor].name;
           return name.starts_with("org.apache.flink.streaming.api.datastream.") ||
                  isOneOf(name,
                          {"org.apache.flink.streaming.api.environment.StreamExecutionEnvironment",
                           "org.apache.flink.api.common.ExecutionConfig",
                           "org.apache.flink.api.dag.Transformation",
                           "org.apache.flink.cep.PatternStream"});
         });
}

}  // namespace joblens::flink
