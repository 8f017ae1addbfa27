#include "models/flink/graph/sink_expansion.h"

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/connectors/connectors.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

class SinkExpander {
 public:
  SinkExpander(Session& session, TransformId id)
      : sink_(session[id]),
        environment_(*sink_.sink->input.environment),
        call_{.name = "sinkTo", .site = sink_.sink->site},
        step_(session, call_, {HandleKind::Stream, sink_.sink->input}, call_.name),
        jobParallelism_(environment_.options.peek(Option::Parallelism)),
        firstPart_(environment_.roots.size()),
        nextPart_(firstPart_) {
    // Parts that choose no parallelism are told by this mark, and get the sink's.
    environment_.options.restore(Option::Parallelism, {{"-1"}});
  }
  SinkExpander(const SinkExpander&) = delete;
  SinkExpander& operator=(const SinkExpander&) = delete;
  ~SinkExpander() {
    environment_.options.restore(Option::Parallelism, std::move(jobParallelism_));
    environment_.roots.resize(std::min(firstPart_, environment_.roots.size()));
  }

  SinkParts run() {
    const SinkTraits traits = sinkTraits(step_.runtime, sink_.sink->sink, sink_.node.location);
    step_.runtime.assumptions.rely(traits.basis);
    Stream stream = step_.self.first;
    if (traits.hasPreWrite) stream = runHook(SinkHook::PreWrite, stream);
    if (auto refusal = asyncStateRefusal(step_, stream, true))
      result_.rejections.push_back(std::move(*refusal));
    stream = addPart(stream, {std::string(kWriterName), sink_.functions, traits.writerState,
                              Strategy::Always, true});
    step_.session[stream.id].builtIn = {Keeps::WriterState, sink_.sink->sink};
    if (traits.commits) {
      stream = startRegion(stream);
      if (traits.hasPreCommit) stream = runHook(SinkHook::PreCommit, stream);
      stream = addPart(stream, {std::string(kCommitterName), {}, State::Yes});
      step_.session[stream.id].builtIn = {Keeps::Committables, sink_.sink->sink};
      if (traits.hasPostCommit) runHook(SinkHook::PostCommit, startRegion(stream));
    } else if (step_.has(traits::kSinkHooksDemandCommitter) &&
               (traits.hasPreCommit || traits.hasPostCommit)) {
      result_.rejections.push_back(
          {kIllegalArgument,
           concat({"Sink with Supports", traits.hasPreCommit ? "Pre" : "Post",
                   "CommitTopology should implement SupportsCommitter"}),
           sink_.node.location});
    }
    return std::move(result_);
  }

 private:
  Stream addPart(Stream input, OperatorSpec spec) {
    const Stream part = step_.addOperator({input}, std::move(spec));
    step_.session[part.id].node.role = chaining::Role::Sink;
    step_.session[part.id].node.configurable = sink_.node.configurable;
    adoptParts(false);
    return part;
  }

  // In BATCH mode, committing waits until all is written.
  Stream startRegion(Stream input) {
    const Stream stream = step_.partition(input, step_.intrinsic(Partitioner::Forward));
    step_.session[stream.id].exchange = step_.intrinsic(chaining::Exchange::Batch);
    return stream;
  }

  Stream runHook(SinkHook hook, Stream input) {
    const Value result =
        runSinkHook(step_.runtime, sink_.sink->sink, hook, step_.wrapStream(input), call_.site);
    const Stream output =
        hook == SinkHook::PostCommit ? input : step_.streamOf(result, sink_.node.location);
    adoptParts(true);
    return output;
  }

  void adoptParts(bool fromHook) {
    for (; nextPart_ < environment_.roots.size(); ++nextPart_) {
      result_.parts.push_back(environment_.roots[nextPart_]);
      Transformation& part = step_.session[result_.parts.back()];
      if (fromHook && part.node.uid && !part.node.uid->value.empty()) demandUid();
      if (part.node.location == sink_.node.location) part.node.method = sink_.node.method;
      identify(part.node);
      configure(part);
    }
  }

  void demandUid() {
    if (sink_.node.uid && !sink_.node.uid->value.empty()) return;
    result_.rejections.push_back(
        {kIllegalState,
         concat({"Sink ", sink_.node.name,
                 " requires to set a uid since its customized topology has set uid for some "
                 "operators."}),
         sink_.node.location, Message("graph.sink-needs-uid", {{"sink", sink_.node.name}})});
  }

  void identify(chaining::StreamNode& part) const {
    for (const auto& [name, hash] : sink_.sink->uidHashes) {
      if (name == part.name) part.uidHash = hash;
    }
    if (std::optional<chaining::Setting<std::string>> uid = sink_.node.uid) {
      if (part.name == kCommitterName) {
        uid->value = "Sink Committer: " + uid->value;
      } else if (part.name == kGlobalCommitterName) {
        uid->value = concat({"Sink ", uid->value, " Global Committer"});
      } else if (part.name != kWriterName) {
        uid = part.uid;
        if (uid) uid->value = concat({sink_.node.uid->value, ": ", uid->value});
      }
      part.uid = std::move(uid);
    }
    part.name = concat({sink_.node.name, ": ", part.name});
  }

  void configure(Transformation& part) const {
    const chaining::StreamNode& whole = sink_.node;
    if (sink_.hasOwnSlotGroup && !part.hasOwnSlotGroup) {
      part.hasOwnSlotGroup = true;
      part.node.slotGroup = whole.slotGroup;
    }
    if (part.node.parallelism.value == -1) {
      part.node.parallelism = whole.parallelism;
      part.parallelismBasis = sink_.parallelismBasis;
      part.node.parallelismConfigured =
          whole.parallelismConfigured || step_.has(traits::kSinkParallelismAlwaysCounts);
    }
    if (part.node.maxParallelism.value < 0) part.node.maxParallelism = whole.maxParallelism;
    if (whole.strategy.cause != Cause::Default && !part.hasFixedStrategy)
      part.node.strategy = whole.strategy;
  }

  const Transformation& sink_;
  Environment& environment_;
  jvm::Call call_;
  Step step_;
  OptionValue jobParallelism_;
  size_t firstPart_;
  size_t nextPart_;
  SinkParts result_;
};

}  // namespace

SinkParts expandSink(Session& session, TransformId sink) {
  return SinkExpander(session, sink).run();
}

}  // namespace joblens::flink
