// Flink 2's async state, which only some operators take.
#include "base/release_traits.h"
#include "models/flink/methods.h"

namespace joblens::flink {

Value enableAsyncState(Step& step) {
  if (step.self.first.isKeyed) {
    step.changeReceiver().first.usesAsyncState = true;
  } else {
    step.session.unmodelled(step.name, step.location());
  }
  return step.call.receiver;
}

std::optional<Rejection> asyncStateRefusal(const Step& step, Stream input, bool isFactory) {
  if (!input.usesAsyncState || !step.has(traits::kChecksAsyncState)) return std::nullopt;
  const Message message("graph.async-state", {{"call", step.name}});
  if (isFactory) {
    return Rejection{"java.lang.ClassCastException",
                     "class … cannot be cast to class "
                     "org.apache.flink.streaming.api.operators.SimpleOperatorFactory …",
                     step.location(), message};
  }
  return Rejection{kUnsupported,
                   "The transformation does not support async state, or you are enabling the async "
                   "state without a keyed context (not behind a keyBy()).",
                   step.location(), message};
}

void demandAsyncState(const Step& step, Stream input, bool isFactory) {
  if (const auto refusal = asyncStateRefusal(step, input, isFactory))
    step.session.reject(*refusal, step.location());
}

}  // namespace joblens::flink
