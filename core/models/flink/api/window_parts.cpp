// Window assigners, triggers and evictors.
#include <cstdlib>

#include "base/text.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kAssigners = "org.apache.flink.streaming.api.windowing.assigners.";

void checkDurations(Step& step, std::string_view assigner, std::string_view rule) {
  // The size, then the slide if there is one, then the offset.
  std::array<int64_t, 3> lengths{};
  Basis basis;
  const bool slides = assigner.starts_with("Sliding");
  for (size_t i = 0; i < std::min<size_t>(step.size(), slides ? 3 : 2); ++i) {
    const Value length = library::millisecondsOf(step.runtime, step[i]);
    if (!length.isIntegral() || length.integer == INT64_MIN) return;
    lengths[i] = length.integer;
    basis = step.runtime.assumptions.merge(basis, length.basis);
  }
  const size_t period = slides ? 1 : 0;
  if (lengths[0] > 0 && std::abs(lengths[period + 1]) < lengths[period]) return;
  step.runtime.assumptions.rely(basis);
  step.reject(kIllegalArgument, concat({assigner, " parameters must satisfy ", rule}));
}

// An assigner, a trigger or an evictor keeps the user's code that its factory is given.
Value keepUsersCode(Step& step, Value part) {
  for (size_t index = 0; index < step.size(); ++index) {
    if (step.isFunction(index) && !step.is(index, "streaming.api.windowing.time.Time") &&
        !step.runtime.heap.isInstance(step[index], "java.time.Duration")) {
      step.runtime.heap.set(part.object(), step.text, step[index], step.call.locationOf(index));
      break;
    }
  }
  return part;
}

Value createWindowPart(Step& step) {
  return keepUsersCode(step, step.runtime.heap.create(step.call.owner, step.location()));
}

Value createAssigner(Step& step) {
  const std::string_view owner = step.runtime.classes.simpleName(step.call.owner);
  if (owner.ends_with("TimeWindows")) {
    checkDurations(
        step, owner,
        owner.starts_with("Sliding") ? "abs(offset) < slide and size > 0" : "abs(offset) < size");
  }
  return createWindowPart(step);
}

Value createSessionAssigner(Step& step) {
  checkDurations(step, step.runtime.classes.simpleName(step.call.owner), "0 < size");
  return createWindowPart(step);
}

Value createDynamicSessionAssigner(Step& step) {
  const std::string_view owner = step.runtime.classes.simpleName(step.call.owner);
  if (owner.starts_with("Dynamic")) return createWindowPart(step);
  return keepUsersCode(step, builtInAssigner(step, concat({"Dynamic", owner})));
}

bool refusesToMerge(jvm::Runtime& runtime, Value trigger) {
  for (size_t depth = 0; depth < 8 && trigger.isObject(); ++depth) {
    if (runtime.assumptions.hasRivals(trigger.basis)) runtime.rely(trigger);
    const jvm::ClassId type = runtime.heap.classOf(trigger);
    if (runtime.classes.unknownAncestor(type)) return false;
    if (runtime.classes[type].origin == jvm::Origin::User) {
      const std::optional<Value> own = runtime.invoker->invoke(trigger, "canMerge", {});
      if (own) {
        runtime.rely(*own);
        return own->isBoolean() && !own->truth();
      }
      const jvm::ClassId parent = runtime.classes[type].superclass;
      return parent && runtime.classes.simpleName(parent) == "Trigger";
    }
    if (runtime.classes.simpleName(type) == "DeltaTrigger") return true;
    trigger = runtime.heap.get(trigger.object(), "nestedTrigger");
  }
  return false;
}

// The text is the field that holds the user's code.
constexpr StaticMethod kWindowStatics[] = {
    {"streaming.api.windowing.assigners.",
     {"of create", createAssigner, "sessionWindowTimeGapExtractor", Effect::Neutral}},
    {"streaming.api.windowing.assigners.",
     {"withGap", createSessionAssigner, "sessionWindowTimeGapExtractor", Effect::Neutral}},
    {"streaming.api.windowing.assigners.",
     {"withDynamicGap", createDynamicSessionAssigner, "sessionWindowTimeGapExtractor",
      Effect::Neutral}},
    {"streaming.api.windowing.assigners.",
     {"createWithEndOfStreamTrigger", endOfStreamAssigner, "", Effect::Neutral}},
    {"streaming.api.windowing.triggers.DeltaTrigger",
     {"of", createWindowPart, "deltaFunction", Effect::Neutral}},
    {"streaming.api.windowing.triggers.",
     {"of create", createWindowPart, "nestedTrigger", Effect::Neutral}},
    {"streaming.api.windowing.evictors.",
     {"of", createWindowPart, "deltaFunction", Effect::Neutral}},
};

}  // namespace

Value builtInAssigner(Step& step, std::string_view simpleName) {
  return step.runtime.heap.create(concat({kAssigners, simpleName}), step.location());
}

Value endOfStreamAssigner(Step& step) {
  const Value assigner = builtInAssigner(step, "GlobalWindows");
  step.runtime.heap.change(assigner.object()).label = kEndOfStreamWindows;
  return assigner;
}

void checkTrigger(Step& step, Value trigger) {
  if (step.runtime.heap.isInstance(step.self.subject,
                                   concat({kAssigners, "MergingWindowAssigner"})) &&
      refusesToMerge(step.runtime, trigger)) {
    step.reject(kUnsupported,
                "A merging window assigner cannot be used with a trigger that does not support "
                "merging.");
  }
}

const Area kWindowPartArea{{}, kWindowStatics};

}  // namespace joblens::flink
