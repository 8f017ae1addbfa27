#include "models/flink/stand_ins.h"

#include "base/text.h"
#include "models/flink/foreign.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kGuessedStreamClasses[] = {
    "org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator",
    "org.apache.flink.streaming.api.datastream.KeyedStream"};

Value createStandIn(Session& session, jvm::Unknown facts, Basis basis, jvm::ClassId type) {
  jvm::Runtime& runtime = session.runtime;
  if (runtime.classes.inherits(type, kEnvironmentClass))
    return session.anyEnvironment(facts.location).object;
  if (runtime.classes.inherits(type, kExecutionConfig)) {
    const Value environment = session.anyEnvironment(facts.location).object;
    return runtime.model->call({.owner = runtime.heap.classOf(environment),
                                .name = "getConfig",
                                .receiver = environment,
                                .site = {facts.location}});
  }
  if (!runtime.isRehearsing()) return assumeStream(session, facts.label, type, facts.location);
  facts.type = type;
  return runtime.heap.unknown(std::move(facts), basis);
}

}  // namespace

Value standIn(Session& session, Value unknown, jvm::ClassId type, Location location) {
  jvm::Runtime& runtime = session.runtime;
  if (const auto known = session.standIns.find(unknown.integer); known != session.standIns.end()) {
    // The same unknown may have come here by a choice.
    if (unknown.basis == known->second.basis) return known->second.handle;
    return runtime.restingOn(known->second.handle, unknown.basis);
  }
  jvm::Unknown facts = runtime.heap.facts(unknown);
  if (!facts.location) facts.location = location;
  const Value handle = createStandIn(session, std::move(facts), unknown.basis, type);
  if (runtime.isRehearsing()) return handle;
  // Code that is not in the input made it, and may have configured it.
  if (!runtime.isLeftOpen(unknown) || runtime.assumptions.hasRivals(unknown.basis))
    runtime.rely(unknown);
  session.standIns[unknown.integer] = {handle, unknown.basis};
  return handle;
}

Value guessStandIn(Session& session, Value unknown, std::string_view method, Location location) {
  jvm::Runtime& runtime = session.runtime;
  if (session.standIns.contains(unknown.integer)) return standIn(session, unknown, {}, location);
  if (!runtime.isLeftOpen(unknown)) return unknown;

  const auto hasMethod = [&](jvm::ClassId type) {
    return !runtime.classes.libraryMethods(type, method).empty();
  };
  const jvm::ClassId environment = runtime.classes.require(kEnvironmentClass);
  if (hasMethod(environment) && toLower(runtime.heap.facts(unknown).label).ends_with("env"))
    return standIn(session, unknown, environment, location);
  // Much else has a method of such a name, as an executor does.
  const jvm::ClassId declared = runtime.heap.facts(unknown).type;
  if (!worksOnJob(method) || (declared && runtime.classes[declared].name != "java.lang.Object") ||
      (isOneOf(method, {"execute", "executeAsync"}) &&
       !contains(toLower(runtime.heap.facts(unknown).label), "env")))
    return unknown;
  for (const std::string_view name : kGuessedStreamClasses) {
    const jvm::ClassId stream = runtime.classes.require(name);
    if (hasMethod(stream)) return standIn(session, unknown, stream, location);
  }
  return hasMethod(environment) ? standIn(session, unknown, environment, location) : unknown;
}

}  // namespace joblens::flink
