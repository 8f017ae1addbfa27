#include <algorithm>

#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/connectors/table.h"
#include "models/library.h"

namespace joblens::flink {
namespace {

using chaining::State;
using jvm::ClassId;
using jvm::Value;

// Whether the class of the connector is known, with all its supertypes.
bool showsItsInterfaces(jvm::Runtime& runtime, Value connector, std::string_view apiInterface) {
  const ClassId type = connectorClass(runtime, connector);
  const jvm::Class& facts = runtime.classes[type];
  if (facts.origin == jvm::Origin::User)
    return connector.isObject() && !runtime.classes.unknownAncestor(type);
  return facts.origin == jvm::Origin::Library && !facts.isAbstract &&
         implementsAny(runtime.classes, type, apiInterface);
}

// Gives the user's answer, else the first choice.
std::string_view assumeConnector(jvm::Runtime& runtime, Assumption assumption, Basis& basis) {
  const std::string* answer = runtime.assumptions.answer(assumption.id);
  if (answer != nullptr &&
      std::ranges::find(assumption.choices, *answer) == assumption.choices.end()) {
    throw BadInput{Message("connector.bad-answer", {{"id", assumption.id},
                                                    {"answer", *answer},
                                                    {"choices", join(assumption.choices, ", ")}}),
                   assumption.location};
  }
  assumption.kind = AssumptionKind::Connector;
  assumption.assumed = assumption.choices[0];
  basis = runtime.assumptions.merge(basis, runtime.assumptions.add(std::move(assumption)));
  return answer != nullptr ? std::string_view(*answer) : std::string_view();
}

Trait legacyParallelism(jvm::Runtime& runtime, Value source, Location use) {
  const ClassId type = connectorClass(runtime, source);
  Trait parallel{implementsAny(runtime.classes, type, "ParallelSourceFunction"), source.basis};
  if (parallel.value || showsItsInterfaces(runtime, source, "SourceFunction")) return parallel;
  const std::string& name = runtime.classes[type].name;
  parallel.value =
      assumeConnector(runtime,
                      {.id = "connector:" + name,
                       .message = Message("connector.assume-source", {{"class", name}}),
                       .location = use,
                       .choices = {"parallel", "non-parallel"}},
                      parallel.basis) != "non-parallel";
  return parallel;
}

std::optional<Trait> declaredBoundedness(jvm::Runtime& runtime, Value source) {
  if (!source.isObject() || runtime.invoker == nullptr) return std::nullopt;
  const std::optional<Value> answer = runtime.invoker->invoke(source, "getBoundedness", {});
  if (!answer || !answer->isObject()) return std::nullopt;
  return Trait{runtime.heap[answer->object()].label == "BOUNDED",
               runtime.assumptions.merge(source.basis, answer->basis)};
}

Trait sourceBoundedness(jvm::Runtime& runtime, Value source, Location use) {
  if (const std::optional<Trait> declared = declaredBoundedness(runtime, source)) return *declared;
  const ClassId type = connectorClass(runtime, source);
  if (const SourceRow* row = findSourceRow(runtime.classes, type)) {
    const library::BuilderStep step = library::findBuilderStep(runtime, source, row->switchedBy);
    return {row->isBounded != step.isMade, runtime.assumptions.merge(source.basis, step.basis)};
  }
  const std::string& name = runtime.classes[type].name;
  Trait bounded{.basis = source.basis};
  bounded.value =
      assumeConnector(runtime,
                      {.id = "connector:" + name,
                       .message = Message("connector.assume-bounded", {{"class", name}}),
                       .location = use,
                       .choices = {"unbounded", "bounded"}},
                      bounded.basis) == "bounded";
  return bounded;
}

// The Sink of Flink 1.x that came before Sink V2 says what it has through optional parts.
std::optional<SinkTraits> firstApiSinkTraits(jvm::Runtime& runtime, Value sink) {
  if (!sink.isObject() || !runtime.heap.isInstance(sink, kFirstSinkApi)) return std::nullopt;
  SinkTraits traits{.basis = sink.basis};
  const auto has = [&](std::string_view part) {
    const Value optional = runtime.invoker->invoke(sink, part, {}).value_or(Value());
    const Value held =
        optional.isObject() ? runtime.heap.get(optional.object(), "value") : optional;
    traits.basis =
        runtime.assumptions.merge(traits.basis, runtime.restingOn(held, optional.basis).basis);
    return !held.isNull();
  };
  traits.hasPostCommit = has("getGlobalCommittableSerializer");
  traits.commits = has("createCommitter") || traits.hasPostCommit;
  traits.writerState = has("getWriterStateSerializer") ? State::Yes : State::No;
  return traits;
}

State checkpointedState(jvm::Runtime& runtime, Value function, std::string_view apiInterface) {
  const ClassId type = connectorClass(runtime, function);
  if (implementsAny(runtime.classes, type, "CheckpointedFunction ListCheckpointed"))
    return State::Yes;
  return showsItsInterfaces(runtime, function, apiInterface) ? State::No : State::Unknown;
}

}  // namespace

SourceTraits sourceTraits(jvm::Runtime& runtime, Value source, chaining::SourceKind kind,
                          Location use) {
  // A FLIP-27 source's splits are always in its checkpoints.
  if (kind == chaining::SourceKind::Flip27)
    return {{true}, sourceBoundedness(runtime, source, use), State::Yes};
  return {legacyParallelism(runtime, source, use),
          {},
          checkpointedState(runtime, source, "SourceFunction")};
}

SinkTraits sinkTraits(jvm::Runtime& runtime, Value sink, Location use) {
  const ClassId type = connectorClass(runtime, sink);
  if (const std::optional<SinkTraits> traits = firstApiSinkTraits(runtime, sink)) return *traits;
  const auto implements = [&](std::string_view names) {
    return implementsAny(runtime.classes, type, names);
  };
  SinkTraits traits{
      .commits = implements("TwoPhaseCommittingSink SupportsCommitter"),
      .hasPreWrite = implements("WithPreWriteTopology SupportsPreWriteTopology"),
      .hasPreCommit = implements("WithPreCommitTopology SupportsPreCommitTopology"),
      .hasPostCommit = implements("WithPostCommitTopology SupportsPostCommitTopology"),
      .writerState = implements("StatefulSink SupportsWriterState") ? State::Yes : State::No,
      .basis = sink.basis};
  if (traits.commits || runtime.classes[type].kind == jvm::ClassKind::Lambda ||
      showsItsInterfaces(runtime, sink, "Sink"))
    return traits;
  const std::string& name = runtime.classes[type].name;
  traits.writerState = State::Unknown;
  traits.commits = assumeConnector(runtime,
                                   {.id = "connector:" + name,
                                    .message = Message("connector.assume-sink", {{"class", name}}),
                                    .location = use,
                                    .choices = {"writer", "writer-and-committer"}},
                                   traits.basis) == "writer-and-committer";
  return traits;
}

State legacySinkState(jvm::Runtime& runtime, Value function) {
  return checkpointedState(runtime, function, "SinkFunction");
}

}  // namespace joblens::flink
