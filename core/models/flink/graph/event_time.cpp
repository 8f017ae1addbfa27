#include "models/flink/graph/event_time.h"

#include <algorithm>

#include "base/text.h"
#include "ir/value_uses.h"
#include "models/helpers/watermark_notes.h"
#include "models/notes.h"

namespace joblens::flink {
namespace {

using chaining::NodeId;
using jvm::Value;

// What a stream lacks, each with the operator that is to blame. No ID where it may have it.
struct Lack {
  NodeId timestamps;
  NodeId watermarks;
  // A source function may well return, and then holds no other input's watermarks back.
  bool mayEnd = false;
  bool isBounded = false;
};

// What a WatermarkStrategy is known not to do.
struct Omissions {
  bool timestamps = false;
  bool watermarks = false;
};

Omissions omissionsOf(jvm::Runtime& runtime, Value strategy) {
  constexpr size_t kMostWrappers = 8;
  Omissions omitted{true, true};
  for (size_t i = 0; i < kMostWrappers && strategy.isObject() && !strategy.basis; ++i) {
    const jvm::Class& type = runtime.classes[runtime.heap.classOf(strategy)];
    if (const Value silent = library::readNote(runtime, strategy, library::kEmitsNoWatermarks);
        silent.isBoolean())
      return {omitted.timestamps, omitted.watermarks && silent.truth()};
    if (type.origin != jvm::Origin::Library) break;
    if (type.name.ends_with("WithTimestampAssigner")) omitted.timestamps = false;
    // An idle input holds nothing back.
    if (type.name.ends_with("WithIdleness")) omitted.watermarks = false;
    strategy = runtime.heap.get(strategy.object(),
                                type.name.ends_with("Alignment") ? "strategy" : "baseStrategy");
  }
  return {};
}

bool handsOn(const ir::Instruction& instruction, ir::Register value) {
  const auto isValue = [&](const ir::Operand& operand) { return operand.source == value; };
  if (const auto* invoke = instruction.as<ir::Invoke>())
    return std::ranges::any_of(invoke->call->arguments, isValue);
  if (const auto* made = instruction.as<ir::Allocate>())
    return std::ranges::any_of(made->hidden, isValue, &ir::Allocate::Hidden::value);
  if (const auto* array = instruction.as<ir::NewArray>())
    return std::ranges::any_of(array->elements, isValue);
  if (const auto* put = instruction.as<ir::PutField>()) return isValue(put->value);
  if (const auto* put = instruction.as<ir::PutStatic>()) return isValue(put->value);
  if (const auto* put = instruction.as<ir::PutElement>()) return isValue(put->value);
  return instruction.as<ir::LeftOut>() != nullptr;
}

// From the calls that a source function makes on its context, if it hands that to no other code.
Omissions omissionsOfSource(jvm::Runtime& runtime, Value function) {
  const jvm::Methods& named = runtime.classes.userMethods(runtime.heap.classOf(function), "run");
  const ir::Code* code = named.size() == 1 ? runtime.invoker->codeOf(*named[0]) : nullptr;
  if (code == nullptr || function.basis) return {};
  Omissions omitted{true, true};
  for (const auto [at, context] : followValue(*code, {0, ir::Register(1)})) {
    const ir::Instruction& instruction = code->instructions[at];
    if (handsOn(instruction, context)) return {};
    const auto* invoke = instruction.as<ir::Invoke>();
    if (invoke == nullptr || invoke->call->receiver.source != context) continue;
    const std::string_view name = invoke->call->name;
    if (name == "collectWithTimestamp") omitted.timestamps = false;
    if (isOneOf(name, {"emitWatermark", "markAsTemporarilyIdle"})) omitted.watermarks = false;
  }
  return omitted;
}

class TimeTracer {
 public:
  TimeTracer(Session& session, const Plan& plan, const Job& job)
      : session_(session),
        runtime_(session.runtime),
        plan_(plan),
        graph_(job.streamGraph),
        lacks_(graph_.nodes.size()) {}

  void run() {
    for (const NodeId id : topologicalOrder(graph_)) {
      if (graph_[id].role == chaining::Role::Source) {
        lacks_[id.index] = atSource(id);
        continue;
      }
      const Lack input = ofInputs(id);
      check(id, input);
      lacks_[id.index] = behind(id, input);
    }
  }

 private:
  const Transformation& originOf(NodeId id) { return session_[plan_.origins[id.index]]; }
  Value partOf(NodeId id, size_t index) const {
    const Shipments& parts = plan_.functions[id.index];
    return index < parts.size() ? parts[index].use.value : Value();
  }

  Lack atSource(NodeId id) {
    const chaining::StreamNode& node = graph_[id];
    const Transformation& source = originOf(id);
    if (source.boundedBasis) return {};
    Omissions omitted{true, true};
    if (node.method == "addSource") omitted = omissionsOfSource(runtime_, partOf(id, 0));
    if (node.method == "fromSource") omitted = omissionsOfConnector(partOf(id, 0), partOf(id, 1));
    return {.timestamps = omitted.timestamps ? id : NodeId(),
            // The end of the input is a watermark too.
            .watermarks = omitted.watermarks && !source.isBounded ? id : NodeId(),
            .mayEnd = node.method == "addSource",
            .isBounded = source.isBounded};
  }

  // A reader of the job's own may emit both by itself, and most connectors' records have times.
  Omissions omissionsOfConnector(Value source, Value strategy) {
    const jvm::ClassId type = runtime_.heap.classOf(source);
    if (!type || runtime_.classes[type].origin != jvm::Origin::Library) return {};
    Omissions omitted = omissionsOf(runtime_, strategy);
    omitted.timestamps &= isOneOf(runtime_.classes.simpleName(type),
                                  {"FileSource", "NumberSequenceSource", "DataGeneratorSource"});
    return omitted;
  }

  // An operator's watermark is the least of its inputs'.
  Lack ofInputs(NodeId id) {
    const std::vector<chaining::EdgeId>& edges = graph_[id].inputs;
    if (edges.empty()) return {};
    const auto of = [&](chaining::EdgeId edge) { return lacks_[graph_[edge].from.index]; };
    if (edges.size() == 1) return of(edges[0]);
    Lack merged{.timestamps = of(edges[0]).timestamps, .isBounded = true};
    for (const chaining::EdgeId edge : edges) {
      const Lack input = of(edge);
      if (!input.timestamps) merged.timestamps = {};
      if (input.watermarks && !input.mayEnd) merged.watermarks = input.watermarks;
      merged.isBounded &= input.isBounded;
    }
    return merged;
  }

  Lack behind(NodeId id, Lack input) {
    const chaining::StreamNode& node = graph_[id];
    if (node.method == "assignTimestampsAndWatermarks") {
      const Omissions omitted = omissionsOf(runtime_, partOf(id, 0));
      return {.timestamps = omitted.timestamps && input.timestamps ? id : NodeId(),
              .watermarks = omitted.watermarks && !input.isBounded ? id : NodeId(),
              .mayEnd = input.mayEnd || !input.watermarks,
              .isBounded = input.isBounded};
    }
    // An operator of the job's own may emit anything.
    if (node.role == chaining::Role::Opaque || isOneOf(node.method, {"transform", ""}))
      return {.isBounded = input.isBounded};
    if (!originOf(id).assigner.isObject()) return input;
    // A window stamps its results, and one warning is enough for a row of them.
    input.timestamps = {};
    if (contains(assignerOf(id), "EventTime")) input.watermarks = {};
    return input;
  }

  // Empty unless the operator is a window with one of Flink's own assigners.
  std::string_view assignerOf(NodeId id) {
    const Value assigner = originOf(id).assigner;
    if (!assigner.isObject() || runtime_.assumptions.hasRivals(assigner.basis)) return {};
    const jvm::ClassId type = runtime_.heap.classOf(assigner);
    return runtime_.classes[type].origin == jvm::Origin::Library ? runtime_.classes.simpleName(type)
                                                                 : "";
  }

  bool hasOwnTrigger(NodeId id) const {
    return std::ranges::any_of(plan_.functions[id.index], [&](const Shipment& part) {
      return runtime_.heap.isInstance(part.use.value,
                                      "org.apache.flink.streaming.api.windowing.triggers.Trigger");
    });
  }

  void check(NodeId id, const Lack& input) {
    const std::string_view assigner = assignerOf(id);
    // A session window takes a record without a timestamp.
    if (assigner.ends_with("EventTimeWindows") && input.timestamps) {
      warn(id, input.timestamps, "graph.no-timestamps", "graph.advice.timestamps");
    } else if (contains(assigner, "EventTime") && input.watermarks && !graph_.isBatch &&
               !hasOwnTrigger(id)) {
      warn(id, input.watermarks, "graph.no-watermarks", "graph.advice.watermarks");
    }
  }

  void warn(NodeId window, NodeId culprit, const char* code, const char* advice) {
    runtime_.diagnostics.add({.severity = Severity::Warning,
                              .message = Message(code, {{"window", graph_[window].name},
                                                        {"operator", graph_[culprit].name}}),
                              .locations = {graph_[window].location, graph_[culprit].location},
                              .advice = Message(advice)});
  }

  Session& session_;
  jvm::Runtime& runtime_;
  const Plan& plan_;
  const chaining::StreamGraph& graph_;
  std::vector<Lack> lacks_;
};

}  // namespace

void reportStarvedWindows(Session& session, const Plan& plan, const Job& job) {
  const bool hasWindows = std::ranges::any_of(
      plan.origins, [&](TransformId id) { return session[id].assigner.isObject(); });
  if (hasWindows && session.runtime.invoker != nullptr) TimeTracer(session, plan, job).run();
}

}  // namespace joblens::flink
