// The order in which Flink translates transformations, which decides the order of edges and so the
// operator IDs. Flink recurses; this keeps a stack, since a job may be 100,000 operators deep.
#include "models/flink/graph/translation.h"

#include "base/limits.h"
#include "closure/sure_failures.h"
#include "models/flink/foreign.h"
#include "models/flink/graph/graph_builder.h"
#include "models/flink/graph/sink_expansion.h"
#include "models/flink/state/find_states.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

class Translator {
 public:
  Translator(Session& session, Environment& environment, Plan& plan)
      : session_(session),
        environment_(environment),
        plan_(plan),
        builder_(session, environment, plan) {}

  void run() {
    if (environment_.roots.empty()) {
      builder_.fail({kIllegalState, "No operators defined in streaming topology. Cannot execute.",
                     plan_.location, Message("graph.no-operators")});
    }
    if (environment_.unparsed) builder_.fail(*environment_.unparsed);
    if (const auto rejection = configureGraph(session_, environment_, plan_))
      builder_.fail(*rejection);
    // Roots are all of its operators but the sources.
    plan_.graph.nodes.reserve(environment_.roots.size() * 9 / 8 + 1);
    plan_.graph.edges.reserve(environment_.roots.size());
    schedule(environment_.roots);
    while (!tasks_.empty()) {
      const Task task = tasks_.back();
      tasks_.pop_back();
      perform(task);
    }
    builder_.finish();
    plan_.graph.serializers = serializerOptions(environment_);
    plan_.serializerBasis =
        session_.runtime.assumptions.merge(environment_.options.peek(Option::ForceKryo).basis,
                                           environment_.options.peek(Option::ForceAvro).basis);
    plan_.graph.backend = backendOf(session_.runtime, environment_);
    plan_.objection = checkCheckpointing(session_, environment_, plan_);
  }

 private:
  enum class Phase : uint8_t { Enter, Build, CloseLoop };
  struct Task {
    TransformId id;
    Phase phase = Phase::Enter;
  };

  void schedule(const std::vector<TransformId>& ids) {
    for (size_t i = ids.size(); i-- > 0;) tasks_.push_back({ids[i]});
  }

  void perform(Task task) {
    enforce(limits::kSteps, ++steps_, plan_.location);
    if (task.phase == Phase::CloseLoop) {
      builder_.closeLoop(task.id);
      return;
    }
    // An iteration's feedback can translate an operator that is waiting for its inputs.
    if (widths_.contains(task.id)) return;
    if (task.phase == Phase::Build) {
      build(task.id);
      return;
    }
    enter(session_[task.id]);
    tasks_.push_back({task.id, Phase::Build});
    schedule(session_[task.id].inputs);
  }

  void enter(Transformation& transformation) {
    chaining::Setting<int>& most = transformation.node.maxParallelism;
    if (most.value <= 0 && environment_.options.read(Option::MaxParallelism).number().value > 0)
      most = environment_.options.peek(Option::MaxParallelism).number();
    if (transformation.erased) {
      const bool isFirst = !plan_.failure;
      builder_.fail(erasedType(transformation));
      if (isFirst) plan_.failure->certain = plan_.hasSureOperators;
    }
    if (transformation.unseenAt)
      doubtTypes(session_, Message("types.assume.result"), transformation.unseenAt);
    if (transformation.shape != Shape::Feedback) return;
    if (plan_.graph.isBatch) {
      builder_.fail({kUnsupported,
                     "Iterations are not supported in BATCH execution mode. If you want to execute "
                     "such a pipeline, please set the 'execution.runtime-mode'=STREAMING",
                     transformation.node.location});
    } else if (transformation.feedback.empty() && !transformation.inputs.empty()) {
      builder_.fail({kIllegalState, "Iteration … does not have any feedback edges.",
                     transformation.node.location});
    }
  }

  void build(TransformId id) {
    Transformation& transformation = session_[id];
    size_t width = 0;
    for (const TransformId input : transformation.inputs)
      width = std::min(width + widths_[input], limits::kEdges.most);
    widths_[id] = transformation.isPhysical() ? 1 : width;
    switch (transformation.shape) {
      case Shape::Source:
      case Shape::Operator:
        makeSerializers(transformation);
        builder_.addOperator(id);
        break;
      case Shape::SinkV2:
        expand(id);
        break;
      case Shape::SideOutput:
        makeSerializers(transformation);
        [[fallthrough]];
      case Shape::Partition:
        session_.skipNumbers(width);
        break;
      case Shape::Feedback:
        ++widths_[id];
        builder_.openLoop(id);
        tasks_.push_back({id, Phase::CloseLoop});
        schedule(transformation.feedback);
        break;
      case Shape::Cache:
        if (plan_.graph.isBatch) buildCache(id, transformation);
        break;
      case Shape::Union:
        break;
    }
  }

  void makeSerializers(const Transformation& transformation) {
    const chaining::StreamNode& node = transformation.node;
    for (const TypeRef& type : {node.outputType, node.keyType}) {
      if (const auto refusal = serializerRefusal(session_, environment_, type, node.location))
        builder_.fail(*refusal);
    }
    if (transformation.unwritableElement && environment_.ownKryoSerializers.empty()) {
      builder_.fail({"java.io.UncheckedIOException",
                     "java.io.IOException: Serializing the source elements failed: …",
                     transformation.unwritableElement, Message("types.kryo-lambda")});
    }
  }

  void expand(TransformId id) {
    std::optional<Failure>& first = session_.runtime.failure;
    // Flink would not have got as far as the sink's hooks.
    const bool isTooLate = plan_.failure && !first;
    const SinkParts expansion = expandSink(session_, id);
    if (isTooLate) first.reset();
    for (const Rejection& rejection : expansion.rejections) builder_.fail(rejection);
    schedule(expansion.parts);
  }

  void buildCache(TransformId id, Transformation& cache) {
    // Whether a later job reads the cache or computes it again is the cluster's to say.
    if (cache.cachedIn.value_or(session_.jobs.size()) != session_.jobs.size())
      session_.unmodelled("cache", cache.node.location);
    cache.cachedIn = session_.jobs.size();
    builder_.addCacheWriter(id);
  }

  Session& session_;
  Environment& environment_;
  Plan& plan_;
  GraphBuilder builder_;
  std::vector<Task> tasks_;
  // For each translated transformation, the number of streams that come out of it.
  std::unordered_map<TransformId, size_t> widths_;
  size_t steps_ = 0;
};

}  // namespace

Plan translate(Session& session, Environment& environment, Location location) {
  const DepthGuard guard(session.translationDepth, limits::kNesting, location);
  assumeOperators(session, environment);
  Plan plan{.stateBackend = environment.stateBackend,
            .location = location,
            .hasSureOperators = closure::isSurelyThrown(session.runtime)};
  Translator(session, environment, plan).run();
  // Repeated translations of a large job must not add up without bound.
  session.translatedParts += plan.graph.nodes.size() + plan.graph.edges.size();
  enforce(limits::kAllGraphParts, session.translatedParts, location);
  return plan;
}

}  // namespace joblens::flink
