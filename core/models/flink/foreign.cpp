#include "models/flink/foreign.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/unmodelled/signatures.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kDataStream = "org.apache.flink.streaming.api.datastream.DataStream";

ForeignPart* partOf(Session& session, Value value) {
  if (!value.isUnknown()) return nullptr;
  const auto known = session.foreignByValue.find(value.integer);
  if (known != session.foreignByValue.end()) return known->second;
  const auto copied = session.foreignByLocation.find(session.runtime.heap.facts(value).location);
  return copied != session.foreignByLocation.end() ? copied->second : nullptr;
}

ForeignPart& newPart(Session& session, Location location) {
  enforce(limits::kObjects, session.foreignParts.size() + 1, location);
  return session.foreignParts.emplace_back();
}

template <typename Map>
void fileUndoably(jvm::Runtime& runtime, Map& parts, typename Map::key_type key,
                  ForeignPart& part) {
  ForeignPart* before = std::exchange(parts[key], &part);
  runtime.noteChange({.undo = [&parts, key, before] {
    parts[key] = before;
    if (before == nullptr) parts.erase(key);
  }});
}

Value remember(Session& session, Value unknown, ForeignPart& part) {
  if (!unknown.isUnknown()) return unknown;
  fileUndoably(session.runtime, session.foreignByValue, unknown.integer, part);
  if (const Location location = session.runtime.heap.facts(unknown).location)
    fileUndoably(session.runtime, session.foreignByLocation, location, part);
  return unknown;
}

std::string labelOf(jvm::Runtime& runtime, const jvm::Call& call) {
  const std::string_view owner = call.owner ? runtime.classes.simpleName(call.owner) : "";
  if (call.kind == jvm::CallKind::Constructor) return concat({"new ", owner});
  return owner.empty() ? std::string(call.name) : concat({owner, ".", call.name});
}

Value foreignResult(Session& session, const jvm::Call& call, ForeignPart& part) {
  jvm::Runtime& runtime = session.runtime;
  return remember(
      session,
      runtime.heap.unknown({labelOf(runtime, call) + "()", call.site.location, {}, call.owner},
                           runtime.basisOf(call)),
      part);
}

Stream addOpaque(const Step& step, ForeignPart& part, std::string name) {
  if (part.environment == nullptr) part.environment = &step.session.anyEnvironment(step.location());
  const bool isSource = part.inputs.empty();
  const Stream stream = step.create(*part.environment, isSource ? Shape::Source : Shape::Operator,
                                    {}, {std::move(name), {}, State::Unknown});
  Transformation& opaque = step.session[stream.id];
  step.runtime.heap.reserveElements(part.inputs.size(), step.location());
  for (const Stream& input : part.inputs) opaque.inputs.push_back(input.id);
  opaque.node.role = chaining::Role::Opaque;
  opaque.node.strategy = {Strategy::Never, Cause::Unseen, step.location()};
  opaque.node.parallelism = {opaque.node.parallelism.value, Cause::Unseen, step.location()};
  // Nothing shows that BATCH mode would reject it.
  opaque.isBounded = true;
  if (!isSource) part.environment->roots.push_back(stream.id);
  part.opaque = stream.id;
  return stream;
}

// Takes in the streams and the environment among the arguments. False where there are none.
bool absorbArguments(Session& session, const jvm::Call& call, ForeignPart& part) {
  bool any = false;
  for (const Value argument : call.arguments) {
    const Handle* handle = handleOf(session.runtime, argument);
    if (handle == nullptr || handle->first.environment == nullptr) continue;
    if (handle->kind == HandleKind::Graph) continue;
    any = true;
    part.environment = handle->first.environment;
    if (handle->kind == HandleKind::Sink) continue;
    if (handle->first.id) part.inputs.push_back(handle->first);
    if (handle->second.id && handle->kind != HandleKind::Stream)
      part.inputs.push_back(handle->second);
  }
  return any;
}

void reportTableSection(Session& session, Location location) {
  jvm::Runtime& runtime = session.runtime;
  runtime.diagnostics.add(Severity::Warning, Message("api.table"), location);
  runtime.assumptions.rely(runtime.assumptions.add({.id = runtime.placeId("call", location),
                                                    .kind = AssumptionKind::Call,
                                                    .message = Message("api.assume.table"),
                                                    .location = location,
                                                    .overridable = false}));
}

// As beginJobWork, for a call that adds the streams among its arguments to the job.
bool beginWorkOn(jvm::Runtime& runtime, const jvm::Call& call) {
  for (const Value argument : call.arguments) {
    if (handleOf(runtime, argument) != nullptr) runtime.rely(argument);
  }
  return beginJobWork(runtime);
}

// Statements that only change the catalogue run no job.
bool runsTableJob(jvm::Runtime& runtime, const jvm::Call& call) {
  if (isOneOf(call.name, {"execute", "executeInsert", "attachAsDataStream"})) return true;
  if (call.name != "executeSql") return false;
  if (!call[0].isString()) return true;
  const std::string statement = toLower(trim(runtime.heap.text(call[0])));
  constexpr std::string_view kCatalogue[] = {"create", "drop", "use", "alter",  "show",
                                             "desc",   "load", "set", "explain"};
  return std::ranges::none_of(kCatalogue, [&](auto word) { return statement.starts_with(word); });
}

Value callTableApi(Session& session, const jvm::Call& call, ForeignPart& part) {
  jvm::Runtime& runtime = session.runtime;
  const bool givesStream = isOneOf(
      call.name, {"toDataStream", "toChangelogStream", "toAppendStream", "toRetractStream"});
  const bool endsSection = givesStream || runsTableJob(runtime, call);
  ForeignPart given;
  if (!absorbArguments(session, call, given) && !endsSection)
    return foreignResult(session, call, part);
  // Being given an environment adds nothing to its job yet.
  if ((endsSection || !given.inputs.empty() || runtime.isRehearsing()) &&
      !beginWorkOn(runtime, call))
    return rehearsedResult(runtime, call);
  absorbArguments(session, call, part);
  if (!endsSection) return foreignResult(session, call, part);

  reportTableSection(session, call.site.location);
  Step step(session, call);
  if (givesStream) return step.wrapStream(addOpaque(step, part, "Table API / SQL"));
  if (!part.inputs.empty()) {
    // A statement is a job of its own, unless it is attached to the environment's.
    const bool isOwnJob = call.name != "attachAsDataStream";
    std::vector<TransformId> waiting;
    if (isOwnJob) std::swap(waiting, part.environment->roots);
    step.self.first = addOpaque(step, part, "Table API / SQL");
    if (isOwnJob) {
      executeNow(step, {});
      std::swap(waiting, part.environment->roots);
    }
  }
  return step.opaqueObject("org.apache.flink.table.api.TableResult");
}

bool isTableClass(const std::string& name) {
  return name.ends_with("TableEnvironment") &&
         (name.starts_with("org.apache.flink.table.") || !contains(name, "."));
}

// The JDK and Flink's helpers only store, print or check what they are given.
bool leavesStreamsAlone(jvm::Classes& classes, const jvm::Call& call) {
  if (!call.owner) return false;
  if (call.name == "createSerializer") return true;
  const std::string& name = classes[call.owner].name;
  constexpr std::string_view kHarmless[] = {"java.",
                                            "[",
                                            "org.slf4j.",
                                            "org.apache.logging.",
                                            "com.google.common.",
                                            "org.apache.commons.",
                                            "org.apache.flink.api.java.tuple.",
                                            "org.apache.flink.util.",
                                            "org.apache.flink.shaded."};
  return classes[call.owner].origin == jvm::Origin::User
             ? !classes.unknownAncestor(call.owner)
             : std::ranges::any_of(kHarmless,
                                   [&](auto prefix) { return name.starts_with(prefix); });
}

Stream assumeSource(const Step& step, std::string_view name) {
  Assumptions& assumptions = step.runtime.assumptions;
  Assumption assumption{.id = concat({"stream:", name}),
                        .kind = AssumptionKind::Input,
                        .message = Message("api.assume.stream", {{"name", name}}),
                        .location = step.location(),
                        .assumed = "flip27",
                        .choices = {"flip27", "legacy", "legacy-non-parallel"}};
  const std::string* given = assumptions.answer(assumption.id);
  const std::string answer = given != nullptr ? *given : assumption.assumed;
  assumptions.rely(assumptions.add(std::move(assumption)));
  const Stream stream =
      step.create(step.environment(), Shape::Source, {}, {std::string(name), {}, State::Unknown});
  Transformation& source = step.session[stream.id];
  source.namePrefix = "Source: ";
  source.node.role = chaining::Role::Source;
  source.node.source =
      answer == "flip27" ? chaining::SourceKind::Flip27 : chaining::SourceKind::Legacy;
  source.isBounded = true;
  if (answer.ends_with("non-parallel")) step.fixParallelismAtOne(stream);
  return stream;
}

}  // namespace

std::optional<Value> callForeign(Session& session, const jvm::Call& call) {
  jvm::Runtime& runtime = session.runtime;
  ForeignPart* known = partOf(session, call.receiver);
  if (known == nullptr && call.owner && isTableClass(runtime.classes[call.owner].name)) {
    known = &newPart(session, call.site.location);
    known->isTable = true;
    remember(session, call.receiver, *known);
  }
  if (known != nullptr && known->isTable) return callTableApi(session, call, *known);
  ForeignPart part;
  if (!absorbArguments(session, call, part) || leavesStreamsAlone(runtime.classes, call)) {
    if (known == nullptr) return std::nullopt;
    return remember(session, session.library.call(call), *known);
  }
  if (!beginWorkOn(runtime, call)) return rehearsedResult(runtime, call);
  const std::string label = labelOf(runtime, call);
  session.unmodelled(label, call.site.location);
  ForeignPart& kept = newPart(session, call.site.location) = std::move(part);
  if (kept.inputs.empty()) {
    kept.environment->lentTo = {.name = label, .location = call.site.location};
  } else {
    addOpaque(Step(session, call), kept, label);
  }
  return foreignResult(session, call, kept);
}

Value callUnmodelled(Session& session, const jvm::Call& call, const Handle& self) {
  if (!beginWorkOn(session.runtime, call)) return rehearsedResult(session.runtime, call);
  session.runtime.rely(call.receiver);
  session.unmodelled(call.name, call.site.location);
  const bool isSetter = call.name.starts_with("set") || call.name.starts_with("enable") ||
                        call.name.starts_with("disable");
  if (isSetter || self.kind == HandleKind::Sink || self.kind == HandleKind::Transformation ||
      self.first.environment == nullptr || self.kind == HandleKind::Graph) {
    return call.receiver;
  }
  ForeignPart& part = newPart(session, call.site.location);
  part.environment = self.first.environment;
  if (self.first.id) part.inputs.push_back(self.first);
  if (self.second.id && self.kind != HandleKind::Stream) part.inputs.push_back(self.second);
  absorbArguments(session, call, part);
  if (!part.inputs.empty()) addOpaque(Step(session, call, self), part, std::string(call.name));
  return foreignResult(session, call, part);
}

Stream foreignStream(const Step& step, Value value, Location use) {
  Session& session = step.session;
  ForeignPart* part = partOf(session, value);
  const bool isKeyed =
      step.runtime.heap.isInstance(value, "org.apache.flink.streaming.api.datastream.KeyedStream");
  if (part != nullptr && part->opaque) return {part->environment, part->opaque, isKeyed};
  const jvm::Unknown origin =
      value.isUnknown() ? step.runtime.heap.facts(value) : jvm::Unknown{"DataStream", use};
  if (part == nullptr) session.unmodelled(origin.label, origin.location ? origin.location : use);
  // Code that was given only the environment can make any number of sources.
  ForeignPart& own = newPart(session, use);
  own.environment = part != nullptr ? part->environment : step.self.first.environment;
  remember(session, value, own);
  Stream stream = addOpaque(step, own, origin.label);
  if (origin.location) session[stream.id].node.location = origin.location;
  stream.isKeyed = isKeyed;
  return stream;
}

std::optional<HandleKind> kindOfUnknownReceiver(Session& session, const jvm::Call& call,
                                                const std::function<bool(HandleKind)>& answers) {
  if (call.kind != jvm::CallKind::Virtual || !call.receiver.isUnknown()) return std::nullopt;
  jvm::Runtime& runtime = session.runtime;
  const ForeignPart* part = partOf(session, call.receiver);
  if (part != nullptr && part->isTable) return std::nullopt;
  const bool isUntyped = !call.owner || runtime.classes[call.owner].origin == jvm::Origin::Unknown;
  const bool isEnvironment =
      runtime.classes.inherits(call.owner, kEnvironmentClass) ||
      (isUntyped && isOneOf(call.name, {"addSource", "fromSource", "socketTextStream",
                                        "fromElements", "fromSequence", "enableCheckpointing"}));
  if (isEnvironment) return HandleKind::Environment;
  const bool isStream =
      runtime.classes.inherits(call.owner, kDataStream) ||
      (isUntyped && part != nullptr && answers(HandleKind::Stream) &&
       !call.name.starts_with("get")) ||
      (isUntyped && isOneOf(call.name, {"keyBy", "addSink", "sinkTo", "getSideOutput",
                                        "assignTimestampsAndWatermarks"}));
  return isStream ? std::optional(HandleKind::Stream) : std::nullopt;
}

Value adoptReceiver(Session& session, const jvm::Call& call, HandleKind kind) {
  if (kind == HandleKind::Environment) {
    ForeignPart* part = partOf(session, call.receiver);
    if (part == nullptr) {
      const jvm::Unknown& origin = session.runtime.heap.facts(call.receiver);
      session.unmodelled(origin.label, origin.location ? origin.location : call.site.location);
      part = &newPart(session, call.site.location);
      part->environment = &session.newEnvironment(kLocalEnvironment, call.site.location);
      remember(session, call.receiver, *part);
    }
    return part->environment->object;
  }
  const Step step(session, call);
  const Stream stream = foreignStream(step, call.receiver, call.site.location);
  return step.wrap(stream.isKeyed ? "KeyedStream" : "SingleOutputStreamOperator",
                   {HandleKind::Stream, stream});
}

Value rehearsedResult(jvm::Runtime& runtime, const jvm::Call& call) {
  const jvm::Method* signature = library::findSignature(runtime, call);
  if (signature != nullptr && signature->returns == "void") return {};
  return runtime.heap.unknown(
      {labelOf(runtime, call) + "()", call.site.location,
       signature != nullptr ? runtime.classes.find(signature->returns) : jvm::ClassId()},
      {});
}

void assumeOperators(Session& session, Environment& environment) {
  if (!environment.roots.empty() || !environment.lentTo) return;
  const jvm::Call call{.site = {environment.lentTo->location}};
  ForeignPart part{&environment};
  environment.roots.push_back(addOpaque(Step(session, call), part, environment.lentTo->name).id);
}

Value assumeStream(Session& session, std::string_view name, jvm::ClassId type, Location location) {
  jvm::Runtime& runtime = session.runtime;
  const jvm::Call call{.site = {location}};
  const Step step(session, call);
  Stream stream =
      session.foreignByLocation.contains(location)
          ? foreignStream(step, runtime.heap.unknown({std::string(name), location}, {}), location)
          : assumeSource(step, name);
  const std::string_view kind = type ? runtime.classes.simpleName(type) : "DataStream";
  if (kind == "KeyedStream" || kind == "WindowedStream")
    stream = step.keyBy(stream, types::unknownType());
  if (kind == "BroadcastStream") {
    return step.wrap(kind, {HandleKind::Broadcast,
                            step.partition(stream, step.intrinsic(Partitioner::Broadcast))});
  }
  if (kind == "WindowedStream") return step.wrap(kind, {HandleKind::Windowed, stream});
  if (kind == "DataStreamSink") return step.wrap(kind, {HandleKind::Sink, stream});
  return step.wrap(stream.isKeyed ? "KeyedStream" : "DataStreamSource",
                   {HandleKind::Stream, stream});
}

}  // namespace joblens::flink
