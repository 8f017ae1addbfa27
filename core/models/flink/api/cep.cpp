// CEP: patterns, and the operator that matches them.
#include <unordered_set>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

// A rehearsed within() has put the pattern's object in doubt.
Doubted<bool> timeLimitOf(jvm::Runtime& runtime, Value pattern) {
  const Handle* handle = handleOf(runtime, pattern);
  if (handle == nullptr) return {};
  return {handle->isTimed.value,
          runtime.assumptions.merge(handle->isTimed.basis, runtime.heap[pattern.object()].basis)};
}

enum class Ending : uint8_t { Event, Absence };

template <Ending kEnding>
Value extendPattern(Step& step) {
  Handle next = step.self;
  next.isTimed = timeLimitOf(step.runtime, step.call.receiver);
  next.kind = HandleKind::Pattern;
  next.endsInAbsence = kEnding == Ending::Absence;
  if (const Handle* group = handleOf(step.runtime, step[0])) {
    next.pending.insert(next.pending.end(), group->pending.begin(), group->pending.end());
    const Doubted<bool> inner = timeLimitOf(step.runtime, step[0]);
    next.isTimed = {next.isTimed.value || inner.value,
                    step.runtime.assumptions.merge(next.isTimed.basis, inner.basis)};
  } else {
    next.stages.push_back(step[0]);
  }
  step.runtime.heap.reserveElements(next.pending.size() + next.stages.size(), step.location());
  const Value pattern = createHandle(step.runtime, "org.apache.flink.cep.pattern.Pattern",
                                     std::move(next), step.location());
  return handleOf(step.runtime, step[0]) != nullptr
             ? step.runtime.restingOn(pattern,
                                      step.runtime.assumptions.withoutRivals(step[0].basis))
             : pattern;
}

Value limitPattern(Step& step) {
  step.changeReceiver().isTimed = {true, step.guard()};
  return step.call.receiver;
}

void checkPattern(Step& step) {
  constexpr std::string_view kMalformed = "org.apache.flink.cep.pattern.MalformedPatternException";
  std::unordered_set<std::string_view> names;
  for (size_t i = step.self.stages.size(); i-- > 0;) {
    const Value stage = step.self.stages[i];
    if (!stage.isString() || names.insert(step.runtime.heap.text(stage)).second) continue;
    step.runtime.rely(stage);
    step.reject(kMalformed, concat({"Duplicate pattern name: ", step.runtime.heap.text(stage),
                                    ". Names must be unique."}));
    return;
  }
  const bool timeHelps = step.has(traits::kTimedPatternMayEndInAbsence);
  if (!step.self.endsInAbsence) return;
  if (timeHelps) step.runtime.assumptions.rely(step.self.isTimed.basis);
  if (timeHelps && step.self.isTimed.value) return;
  step.reject(kMalformed,
              concat({"NotFollowedBy is not supported", timeHelps ? " without windowTime" : "",
                      " as a last part of a Pattern!"}));
}

// A pattern has no environment, so the job's cleaner level does not apply.
Value addPatternCondition(Step& step) {
  const closure::Use use{step[0], step.name, step.location(), step.call.locationOf(0)};
  const closure::Level level = closure::Level::Recursive;
  const closure::FunctionId id = step.session.inspector.clean(use, level, true);
  step.changeReceiver().pending.push_back({use, level, id, step.session.jobs.size()});
  return step.call.receiver;
}

Value wrapPatternStream(Step& step, Handle handle) {
  return createHandle(step.runtime, "org.apache.flink.cep.PatternStream", std::move(handle),
                      step.location());
}

Value matchPattern(Step& step) {
  const Handle* pattern = handleOf(step.runtime, step[1]);
  if (pattern != nullptr) {
    step.runtime.rely(step[1]);
    step.self = *pattern;
    step.self.isTimed = timeLimitOf(step.runtime, step[1]);
  }
  step.self.kind = HandleKind::PatternStream;
  step.self.first = step.stream(0);
  if (pattern == nullptr) step.self.pending.push_back(step.keep(1));
  if (step.size() > 2) step.self.pending.push_back(step.keep(2));
  return wrapPatternStream(step, step.self);
}

Value keepLateEvents(Step& step) {
  Handle next = step.self;
  next.pending.push_back(step.clean(0));
  return wrapPatternStream(step, std::move(next));
}

Value selectMatches(Step& step) {
  const Stream input = step.self.first;
  const bool hasTag = step.is(0, "util.OutputTag");
  const TypeRef events = inputType(step, input);
  const Output output = outputOf(step, step.size() - 1, {events}, OnErasure::Reject);
  Shipments functions = step.cleanAll();
  checkPattern(step);
  const bool givesEither = !hasTag && functions.size() == 2;
  const TypeRef timedOutType =
      givesEither ? outputOf(step, 0, {events}, OnErasure::Reject).type : nullptr;
  demandSerializer(step, events);
  if (hasTag) functions.push_back(step.clean(0));
  functions.insert(functions.end(), step.self.pending.begin(), step.self.pending.end());
  Stream stream = step.addOperator({input.isKeyed ? input : step.keyByConstant(input)},
                                   {input.isKeyed ? "CepOperator" : "GlobalCepOperator",
                                    std::move(functions), State::Yes, step.defaultStrategy()},
                                   output);
  step.session[stream.id].node.stateTypes = {events};
  step.session[stream.id].builtIn.keeps = Keeps::Pattern;
  demandAsyncState(step, input, false);
  if (!input.isKeyed) step.forceNonParallel(stream);
  if (givesEither) {
    const Stream timedOut = step.route(Shape::SideOutput, stream);
    step.session[timedOut.id].sideOutput = "…";
    step.session[timedOut.id].node.outputType = timedOutType;
    stream = step.addOperator({stream, timedOut}, {"Co-Map", {}, State::No, step.defaultStrategy()},
                              {compose(types::Category::Either, {timedOutType, output.type})});
  }
  return step.wrapOperator(stream);
}

constexpr Method kPatternMethods[] = {
    {"where or until", addPatternCondition},
    {"next notNext followedBy followedByAny", extendPattern<Ending::Event>, "", Effect::Neutral},
    {"notFollowedBy", extendPattern<Ending::Absence>, "", Effect::Neutral},
    {"within", limitPattern, "", Effect::Neutral},
    {"subtype optional oneOrMore greedy times timesOrMore allowCombinations consecutive",
     returnReceiver, "", Effect::Neutral},
};

constexpr Method kPatternStreamMethods[] = {
    {"process select flatSelect", selectMatches},
    {"sideOutputLateData", keepLateEvents},
    {"inEventTime inProcessingTime", returnReceiver, "", Effect::Neutral},
};

constexpr MethodTable kPatternTables[] = {{HandleKind::Pattern, kPatternMethods},
                                          {HandleKind::PatternStream, kPatternStreamMethods}};

constexpr StaticMethod kPatternStatics[] = {
    {"cep.pattern.Pattern", {"begin", extendPattern<Ending::Event>, "", Effect::Neutral}},
    {"cep.CEP", {"pattern", matchPattern}},
};

}  // namespace

const Area kPatternArea{kPatternTables, kPatternStatics};

}  // namespace joblens::flink
