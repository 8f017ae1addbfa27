// The settings of one operator, through its stream, its sink handle or its transformation.
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/typing/operator_types.h"
#include "models/unmodelled/fresh_values.h"

namespace joblens::flink {
namespace {

Value setName(Step& step) {
  step.target().node.name = step.string(0);
  return step.call.receiver;
}

Value setUid(Step& step) {
  std::optional<chaining::Setting<std::string>>& uid = step.target().node.uid;
  if (step[0].isNull()) {
    step.runtime.rely(step[0]);
    uid.reset();
    step.target().node.hasRandomUid = false;
    return step.call.receiver;
  }
  uid = step.chosen(step.string(0));
  step.target().node.hasRandomUid =
      !step.isKnownText(step[0]) && library::restsOnFreshValue(step.runtime, step[0]);
  if (!step.isKnownText(step[0])) {
    // Two unknown uids are taken to differ.
    uid->value += concat({"#", std::to_string(step.target().node.number)});
    uid->cause = Cause::Unseen;
  }
  return step.call.receiver;
}

Value setUidHash(Step& step) {
  const std::string hash = step.string(0);
  const bool isHex =
      hash.size() == 32 && hash.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
  if (step.target().shape == Shape::SinkV2 && step.self.kind == HandleKind::Sink) {
    step.session.reject({kUnsupported, "Cannot set a custom UID hash on a non-legacy sink",
                         step.location(), Message("graph.sink-uid-hash")},
                        step.location());
  } else if (!isHex && step.isKnownText(step[0])) {
    step.reject(
        kIllegalArgument,
        "Node hash must be a 32 character String that describes a hex code. Found: " + hash);
  } else {
    auto& chosen = step.target().node.uidHash.emplace(step.chosen(toLower(hash)));
    if (!step.isKnownText(step[0])) chosen.cause = Cause::Unseen;
  }
  return step.call.receiver;
}

// Only a stream's own setters know that its operator cannot run in parallel.
bool mustStaySerial(const Step& step) {
  return step.self.kind == HandleKind::Stream && step.target().isNonParallel;
}

Value setParallelism(Step& step) {
  Transformation& target = step.target();
  const std::optional<int64_t> parallelism = step.integer(0);
  if (!parallelism) {
    target.node.parallelism = {target.node.parallelism.value, Cause::Unseen, step.location(),
                               step.call.site.selector};
  } else if (*parallelism != 1 && mustStaySerial(step)) {
    step.session.reject(
        {kIllegalArgument, "The parallelism of non parallel operator must be 1.", step.location(),
         Message("graph.non-parallel", {{"operator", concat({target.namePrefix, target.node.name})},
                                        {"parallelism", *parallelism}})},
        step.location());
  } else if (*parallelism < 1 && *parallelism != -1) {
    step.reject(kIllegalArgument,
                "The parallelism of an operator must be at least 1, or "
                "ExecutionConfig.PARALLELISM_DEFAULT (use system default).");
  } else if (!mustStaySerial(step)) {
    target.node.parallelism = step.chosen(static_cast<int>(*parallelism));
    target.node.parallelismConfigured =
        *parallelism != -1 && (step.size() < 2 || step.integer(1) != 0);
    target.parallelismBasis = {};
  }
  return step.call.receiver;
}

Value setMaxParallelism(Step& step) {
  chaining::StreamNode& node = step.target().node;
  const std::optional<int64_t> most = step.integer(0);
  const bool checksSign = step.self.kind != HandleKind::Transformation;
  if (!most) {
    node.maxParallelism = {node.maxParallelism.value, Cause::Unseen, step.location()};
  } else if (*most < 1 && checksSign) {
    step.reject(kIllegalArgument, "The maximum parallelism must be greater than 0.");
  } else if (*most != 1 && mustStaySerial(step) && node.role != chaining::Role::Source) {
    step.reject(kIllegalArgument, "The maximum parallelism of non parallel operator must be 1.");
  } else if (*most < 1 || *most > 1 << 15) {
    step.reject(kIllegalArgument,
                "Maximum parallelism must be between 1 and 32768. Found: " + std::to_string(*most));
  } else {
    node.maxParallelism = step.chosen(static_cast<int>(*most));
  }
  return step.call.receiver;
}

Value forceNonParallel(Step& step) {
  step.forceNonParallel(step.self.first);
  step.target().node.parallelism = step.chosen(1);
  return step.call.receiver;
}

Value setSlotGroup(Step& step) {
  const Handle* group = handleOf(step.runtime, step[0]);
  Transformation& target = step.target();
  target.hasOwnSlotGroup = true;
  if (group != nullptr && group->kind == HandleKind::SlotGroup) {
    step.runtime.rely(step[0]);
    const jvm::Call named{.arguments = {&group->subject, 1}, .site = step.call.site};
    target.node.slotGroup = step.chosen(Step(step.session, named).string(0));
  } else {
    target.node.slotGroup = step.chosen(step.string(0));
  }
  if (step[0].isUnknown()) target.node.slotGroup.cause = Cause::Unseen;
  return step.call.receiver;
}

Value startSlotGroup(Step& step) {
  return createHandle(step.runtime, step.text, {.kind = HandleKind::SlotGroup, .subject = step[0]},
                      step.location());
}

Value buildSlotGroup(Step& step) {
  return createHandle(step.runtime, step.text, step.self, step.location());
}

Value setStrategy(Step& step) {
  Transformation& target = step.target();
  const std::optional<Strategy> strategy =
      parseStrategy(step.text.empty() ? step.constant(0) : step.text);
  if (!target.isPhysical()) {
    step.reject(kUnsupported, "Cannot set chaining strategy on …");
  } else if (target.hasFixedStrategy) {
    step.runtime.diagnostics.add(
        Severity::Warning,
        Message("graph.ignored-strategy", {{"call", step.name}, {"operator", target.node.name}}),
        step.location());
  } else if (strategy) {
    target.node.strategy = step.chosen(*strategy);
  } else {
    target.node.strategy = {target.node.strategy.value, Cause::Unseen, step.location()};
  }
  return step.call.receiver;
}

Value setOutputType(Step& step) {
  const TypeRef type = returnedType(step);
  step.runtime.assumptions.rely(step.target().typeWasRead.basis);
  if (step.target().typeWasRead.value) {
    step.reject(kIllegalState,
                "TypeInformation cannot be filled in for the type after it has been used. Please "
                "make sure that the type info hints are the first call after the transformation "
                "function, before any access to types or semantic properties, etc.");
  }
  Transformation& target = step.target();
  const TypeRef& current = target.node.outputType;
  const bool isRepeat = current && current->isKnown && toString(*current) == toString(*type);
  if (!isRepeat && beginJobWork(step.runtime)) {
    step.runtime.rely(step.call.receiver);
    target.node.outputType = type;
    target.erased.reset();
    target.unseenAt = {};
  }
  return step.call.receiver;
}

Value setBufferTimeout(Step& step) {
  if (step[0].isIntegral() && step[0].integer < -1) {
    step.runtime.rely(step[0]);
    step.reject(kIllegalArgument, "timeout must be >= -1");
  }
  const bool isOff = step[0].isIntegral() && step[0].integer < 0;
  assignUndoably(step.runtime, step.target().bufferTimeoutAt,
                 {isOff ? Location() : step.location(),
                  step.runtime.assumptions.merge(step.guard(), step[0].basis)});
  return step.call.receiver;
}

Value getOperatorParallelism(Step& step) {
  return step.runtime.restingOn(Value::ofInt(step.target().node.parallelism.value),
                                step.target().parallelismBasis);
}

Value getOperatorMaxParallelism(Step& step) {
  return Value::ofInt(step.target().node.maxParallelism.value);
}

Value getOperatorNumber(Step& step) { return Value::ofInt(step.target().node.number); }

Value getOperatorName(Step& step) { return step.runtime.heap.string(step.target().node.name); }

Value getOperatorUid(Step& step) {
  const auto& uid = step.target().node.uid;
  return uid ? step.runtime.heap.string(uid->value) : Value();
}

std::string_view transformationClass(const Transformation& transformation) {
  switch (transformation.shape) {
    case Shape::Source:
      return transformation.node.source == chaining::SourceKind::Legacy ? "LegacySource" : "Source";
    case Shape::Operator:
      if (transformation.node.role == chaining::Role::Sink) return "LegacySink";
      return transformation.inputs.size() == 2 ? "TwoInput" : "OneInput";
    case Shape::SinkV2:
      return "Sink";
    case Shape::Partition:
      return "Partition";
    case Shape::Union:
      return "Union";
    case Shape::SideOutput:
      return "SideOutput";
    case Shape::Feedback:
      return "Feedback";
    case Shape::Cache:
      break;
  }
  return "Cache";
}

Value getTransformation(Step& step) {
  return createHandle(step.runtime,
                      concat({"org.apache.flink.streaming.api.transformations.",
                              transformationClass(step.target()), "Transformation"}),
                      {HandleKind::Transformation, step.self.first}, step.location());
}

constexpr Method kSharedSettings[] = {
    {"name setName", setName},
    {"uid setUid", setUid},
    {"setUidHash", setUidHash},
    {"setParallelism", setParallelism},
    {"setMaxParallelism", setMaxParallelism},
    {"slotSharingGroup setSlotSharingGroup", setSlotGroup},
    {"disableChaining", setStrategy, "NEVER"},
    {"setDescription addMetricVariable", returnReceiver, "", Effect::Neutral},
    {"getTransformation getLegacyTransformation", getTransformation, "", Effect::Neutral},
};

constexpr Method kOperatorSettings[] = {
    {"startNewChain", setStrategy, "HEAD"},
    {"setChainingStrategy", setStrategy},
    {"forceNonParallel", forceNonParallel},
    {"returns setOutputType", setOutputType, "", Effect::Neutral},
    {"setBufferTimeout", setBufferTimeout, "", Effect::Neutral},
    {"getParallelism", getOperatorParallelism, "", Effect::Neutral},
    {"getMaxParallelism", getOperatorMaxParallelism, "", Effect::Neutral},
    {"getId", getOperatorNumber, "", Effect::Neutral},
    {"getName", getOperatorName, "", Effect::Neutral},
    {"getUid", getOperatorUid, "", Effect::Neutral},
    {"getOutputType", returnType, "", Effect::Neutral},
    {"declareManagedMemoryUseCaseAtOperatorScope declareManagedMemoryUseCaseAtSlotScope "
     "setCoLocationGroupKey setResources",
     returnReceiver, "", Effect::Neutral},
};

constexpr Method kSlotGroupMethods[] = {
    {"build", buildSlotGroup, "org.apache.flink.api.common.operators.SlotSharingGroup",
     Effect::Neutral},
    {"setCpuCores setTaskHeapMemory setTaskHeapMemoryMB setTaskOffHeapMemory "
     "setTaskOffHeapMemoryMB setManagedMemory setManagedMemoryMB setExternalResource",
     returnReceiver, "", Effect::Neutral},
};

constexpr MethodTable kSettingTables[] = {{HandleKind::Stream, kSharedSettings},
                                          {HandleKind::Stream, kOperatorSettings},
                                          {HandleKind::Sink, kSharedSettings},
                                          {HandleKind::Transformation, kSharedSettings},
                                          {HandleKind::Transformation, kOperatorSettings},
                                          {HandleKind::SlotGroup, kSlotGroupMethods}};

constexpr StaticMethod kSettingStatics[] = {
    {"api.common.operators.SlotSharingGroup",
     {"newBuilder", startSlotGroup,
      "org.apache.flink.api.common.operators.SlotSharingGroup$Builder", Effect::Neutral}},
};

}  // namespace

std::optional<Strategy> parseStrategy(std::string_view name) {
  for (const Strategy strategy :
       {Strategy::Always, Strategy::Never, Strategy::Head, Strategy::HeadWithSources}) {
    if (nameOf(strategy) == name) return strategy;
  }
  return std::nullopt;
}

const Area kSettingArea{kSettingTables, kSettingStatics};

}  // namespace joblens::flink
