// iterate, withFeedbackType and closeWith.
#include "base/text.h"
#include "models/flink/graph/translation.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"

namespace joblens::flink {
namespace {

Stream createFeedback(Step& step, Stream input) {
  const Stream stream = step.route(Shape::Feedback, input);
  step.inheritParallelism(stream, input);
  return stream;
}

Value startIteration(Step& step) {
  return step.wrap("IterativeStream",
                   {HandleKind::Stream, createFeedback(step, step.self.first), step.self.first});
}

Value connectFeedback(Step& step) {
  const Stream input = step.self.second.id ? step.self.second : step.self.first;
  const Stream feedback = createFeedback(step, input);
  step.session[feedback.id].inputs.clear();
  step.session[feedback.id].node.outputType =
      orReject(step, [&] { return settle(step, typeNamedBy(step.session, step[0])); });
  return step.wrap("IterativeStream$ConnectedIterativeStreams",
                   {HandleKind::Connected, input, feedback});
}

Value closeIteration(Step& step) {
  const bool isConnected = step.self.kind == HandleKind::Connected;
  const TransformId loopId = isConnected ? step.self.second.id : step.self.first.id;
  const TransformId closing = step.stream(0).id;
  Transformation& loop = step.session[loopId];
  const Transformation& feedback = step.session[closing];
  if (loop.shape != Shape::Feedback) {
    step.session.unmodelled(step.name, step.location());
    return step[0];
  }
  if (!predecessorsOf(step.session, {closing})[loopId.index]) {
    step.reject(kUnsupported,
                "Cannot close an iteration with a feedback DataStream that does not originate from "
                "said iteration.");
  } else if (feedback.node.parallelism.value != loop.node.parallelism.value) {
    step.reject(
        kUnsupported,
        concat({"Parallelism of the feedback stream must match the parallelism of the "
                "original stream. Parallelism of original stream: ",
                std::to_string(loop.node.parallelism.value), "; parallelism of feedback stream: ",
                std::to_string(feedback.node.parallelism.value),
                isConnected ? ""
                            : ". Parallelism can be modified using "
                              "DataStream#setParallelism() method"}));
  }
  loop.feedback.push_back(closing);
  return step[0];
}

constexpr Method kIterationMethods[] = {
    {"iterate", startIteration},
    {"withFeedbackType", connectFeedback},
    {"closeWith", closeIteration},
};

constexpr Method kConnectedIterationMethods[] = {{"closeWith", closeIteration}};

constexpr MethodTable kIterationTables[] = {{HandleKind::Stream, kIterationMethods},
                                            {HandleKind::Connected, kConnectedIterationMethods}};

}  // namespace

const Area kIterationArea{kIterationTables};

}  // namespace joblens::flink
