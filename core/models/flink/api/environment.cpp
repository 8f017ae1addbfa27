// Making an environment, and the settings of a whole job.
#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/methods.h"
#include "models/flink/state/find_states.h"
#include "models/flink/typing/type_objects.h"

namespace joblens::flink {
namespace {

constexpr int kMostKeyGroups = 1 << 15;

// Settings lie outside the heap. Where a rehearsed class initialiser has made the environment, this
// tells the interpreter that later code changed what it made.
void touchObject(jvm::Runtime& runtime, const Environment& environment) {
  if (runtime.isRehearsing()) runtime.heap.changeNative<NativeHandle>(environment.object.object());
}

void applyConfiguration(Step& step, Environment& environment, size_t index, Arrival arrival) {
  const Value given = step[index];
  auto entries = library::configurationEntries(step.runtime, given);
  step.runtime.assumptions.rely(basisOf(step.runtime, given, step.call.locationOf(index)));
  if (entries) {
    touchObject(step.runtime, environment);
    for (library::ConfigurationEntry& entry : *entries)
      entry.value = step.runtime.restingOn(entry.value, step.call.receiver.basis);
    step.session.configure(environment, *entries, arrival, step.location());
  } else if (!given.isUnknown()) {
    step.session.unmodelled(step.name, step.location());
  }
}

bool isConfiguration(const Step& step, size_t index) {
  return step.is(index, "configuration.ReadableConfig") ||
         (step[index].isUnknown() && !step.runtime.heap.classOf(step[index]));
}

Value createEnvironment(Step& step) {
  Environment& environment = step.session.newEnvironment(
      step.text.empty() ? kLocalEnvironment : step.text, step.location());
  environment.dependsOnLauncher = false;
  if (step.call.kind == jvm::CallKind::Constructor) {
    environment.object =
        attachHandle(step.runtime, step.call.receiver, {HandleKind::Environment, {&environment}});
  }
  // A remote environment's host and port come first.
  const size_t first = contains(step.text, "Remote") ? 2 : 0;
  for (size_t index = first; index < step.size(); ++index) {
    if (isConfiguration(step, index))
      applyConfiguration(step, environment, index, Arrival::AtCreation);
  }
  if (step[first].isIntegral() || step.runtime.heap.isInstance(step[first], "java.lang.Integer"))
    environment.options.set(Option::Parallelism, step[first], step.location());
  return environment.object;
}

Value getLaunchersEnvironment(Step& step) {
  const Value environment = createEnvironment(step);
  handleOf(step.runtime, environment)->first.environment->dependsOnLauncher = true;
  return environment;
}

Value setLocalParallelism(Step& step) {
  Options options(step.runtime);
  options.set(Option::Parallelism, step[0], step.location());
  step.session.localParallelism = options.peek(Option::Parallelism);
  return {};
}

void assignOption(Step& step, Option option, Value value, Location removal = {}) {
  value.basis =
      step.runtime.assumptions.merge(basisOf(step.runtime, value, step.location()), step.guard());
  touchObject(step.runtime, step.environment());
  step.environment().options.set(option, value, step.location(), removal);
}

// The row's text is the value. Without one it is the argument, or true for a call that has none.
template <Option kOption>
Value setOption(Step& step) {
  Value value = step.size() > 0 ? step[0] : Value::ofBoolean(true);
  if (!step.text.empty()) value = step.runtime.heap.string(std::string(step.text));
  assignOption(step, kOption, value, step.call.site.selector);
  return step.call.receiver;
}

Value setJobParallelism(Step& step) {
  if (!step[0].isIntegral() || step[0].integer >= 1 || step[0].integer == -1)
    return setOption<Option::Parallelism>(step);
  // ExecutionConfig.PARALLELISM_UNKNOWN leaves it as it is.
  if (step.integer(0) != -2) {
    step.reject(kIllegalArgument,
                "Parallelism must be at least one, or ExecutionConfig.PARALLELISM_DEFAULT (use "
                "system default).");
  }
  return step.call.receiver;
}

Value setJobMaxParallelism(Step& step) {
  const int64_t most = step.integer(0).value_or(1);
  if (most > 0 && most <= kMostKeyGroups) return setOption<Option::MaxParallelism>(step);
  step.reject(kIllegalArgument,
              step.self.kind == HandleKind::Config
                  ? "The maximum parallelism must be greater than 0."
                  : "maxParallelism is out of bounds 0 < maxParallelism <= 32768. Found: " +
                        std::to_string(most));
  return step.call.receiver;
}

Value enableCheckpoints(Step& step) {
  if (step[0].isIntegral() && step[0].integer < 10) {
    step.runtime.rely(step[0]);
    step.reject(kIllegalArgument, "Checkpoint interval must be larger than or equal to 10 ms");
  }
  assignOption(step, Option::CheckpointInterval,
               step[0].isIntegral() ? step[0] : Value::ofInt(500));
  if (step.size() == 3) assignOption(step, Option::ForcedCheckpoints, step[2]);
  return step.call.receiver;
}

Value setCheckpointTimeout(Step& step) {
  if (step.fixedMilliseconds(0).value_or(INT64_MAX) < 10)
    step.reject(kIllegalArgument, "Checkpoint timeout must be larger than or equal to 10 ms");
  return {};
}

template <Option kOption>
Value getNumber(Step& step) {
  const OptionValue& value = step.environment().options.peek(kOption);
  return step.runtime.restingOn(Value::ofInt(value.number().value), value.basis);
}

template <Option kOption>
Value getFlag(Step& step) {
  const OptionValue& value = step.environment().options.peek(kOption);
  const bool truth = step.text.empty() ? value.is("true") : !value.is(step.text);
  return step.runtime.restingOn(Value::ofBoolean(truth), value.basis);
}

template <Option kOption>
Value getConstant(Step& step) {
  const OptionValue& value = step.environment().options.peek(kOption);
  return step.runtime.restingOn(
      step.runtime.heap.enumConstant(step.runtime.classes.require(step.text), value.setting.value),
      value.basis);
}

Value isCheckpointing(Step& step) {
  const OptionValue& interval = step.environment().options.peek(Option::CheckpointInterval);
  return step.runtime.restingOn(Value::ofBoolean(!interval.is("") && !interval.is("-1")),
                                interval.basis);
}

template <Value Environment::*kConfig>
Value getConfig(Step& step) {
  Environment& environment = step.environment();
  if (!(environment.*kConfig).isNull()) return environment.*kConfig;
  jvm::Heap& heap = step.runtime.heap;
  const Value config =
      createHandle(step.runtime, step.text, {HandleKind::Config, {&environment}}, step.location());
  if (step.has(traits::kConfigsHoldEnums)) {
    const jvm::ClassId level = step.runtime.classes.require(
        "org.apache.flink.api.common.ExecutionConfig$ClosureCleanerLevel");
    heap.set(config.object(), "setting", heap.enumConstant(level, "RECURSIVE"), step.location());
  }
  return environment.*kConfig = heap.keepForGood(config);
}

// What the environment's Configuration holds just now.
Value copyConfiguration(Session& session, const Environment& environment, Location location) {
  jvm::Runtime& runtime = session.runtime;
  jvm::Heap& heap = runtime.heap;
  const Value configuration = heap.create("org.apache.flink.configuration.Configuration", location);
  jvm::Call call{jvm::CallKind::Constructor, heap.classOf(configuration), "<init>", configuration};
  session.library.call(call);
  call.kind = jvm::CallKind::Virtual;
  call.name = "setString";
  const OptionValue standard = session.localParallelism.value_or(
      clusterOptions(runtime, location).peek(Option::Parallelism));
  std::vector<library::ConfigurationEntry> entries{
      {"parallelism.default", heap.string(standard.setting.value, standard.basis)}};
  std::ranges::copy(environment.entries.value, std::back_inserter(entries));
  std::ranges::copy(environment.options.writtenEntries(), std::back_inserter(entries));
  for (const library::ConfigurationEntry& entry : entries) {
    const Value arguments[] = {heap.string(entry.key),
                               runtime.stringOf(entry.value, entry.location)};
    call.arguments = arguments;
    session.library.call(call);
  }
  return runtime.restingOn(configuration, environment.entries.basis);
}

Value getConfiguration(Step& step) {
  const Value configuration = copyConfiguration(step.session, step.environment(), step.location());
  step.session.liveConfigurations[configuration.object()] = &step.environment();
  return configuration;
}

Value configureEnvironment(Step& step) {
  applyConfiguration(step, step.environment(), 0, Arrival::ByConfigure);
  return {};
}

// Flink's own backends always serialize.
Value setStateBackend(Step& step) {
  const auto isUsers = [&](Value backend) { return step.isUsersObject(backend); };
  const jvm::ClassId type = step.runtime.heap.classOf(step[0]);
  assignUndoably(step.runtime, step.environment().backend,
                 {backendNamed(type ? step.runtime.classes[type].name : ""),
                  step.runtime.assumptions.merge(step.guard(), step[0].basis)});
  std::optional<Shipment>& backend = step.environment().stateBackend;
  if (std::ranges::any_of(step.runtime.rivalsOf(step[0]), isUsers)) step.runtime.rely(step[0]);
  if ((backend || isUsers(step[0])) && beginJobWork(step.runtime)) {
    step.runtime.rely(step.call.receiver);
    backend = isUsers(step[0]) ? std::optional(step.keep(0)) : std::nullopt;
  }
  return step.call.receiver;
}

Value setJobParameters(Step& step) {
  const Value config = step.call.receiver;
  step.runtime.store(config, step.runtime.heap.requireField(config.object(), "globalJobParameters"),
                     step[0], step.location());
  return {};
}

Value getJobParameters(Step& step) {
  const Value given = step.runtime.heap.get(step.call.receiver.object(), "globalJobParameters");
  const bool isCopy = step.has(traits::kCopiesJobParameters);
  if (!given.isNull() && !isCopy) return given;
  jvm::Heap& heap = step.runtime.heap;
  const Value made = heap.create(concat({"org.apache.flink.api.common.ExecutionConfig$",
                                         isCopy ? "MapBased" : "Global", "JobParameters"}),
                                 step.location());
  heap.change(made.object()).isExact = true;
  if (!given.isNull()) heap.set(made.object(), "parameters", given, step.location());
  return isCopy ? made : step.runtime.restingOn(made, given.basis);
}

Value registerKryoSerializer(Step& step) {
  const jvm::Type type = classIn(step.runtime, step[0]);
  if (type.base && !step.runtime.isRehearsing())
    step.environment().ownKryoSerializers.push_back(erasedName(step.runtime.classes, type));
  return {};
}

Value getSerializerConfig(Step& step) {
  return createHandle(step.runtime, step.text, step.self, step.location());
}

constexpr Method kJobSettings[] = {
    {"registerTypeWithKryoSerializer addDefaultKryoSerializer", registerKryoSerializer, "",
     Effect::Neutral},
    {"setParallelism", setJobParallelism, "", Effect::Configures},
    {"setMaxParallelism", setJobMaxParallelism, "", Effect::Configures},
    {"getParallelism", getNumber<Option::Parallelism>, "", Effect::Neutral},
    {"getMaxParallelism", getNumber<Option::MaxParallelism>, "", Effect::Neutral},
    {"enableCheckpointing setCheckpointInterval", enableCheckpoints, "", Effect::Neutral},
};

constexpr Method kEnvironmentMethods[] = {
    {"disableOperatorChaining", setOption<Option::Chaining>, "false", Effect::Configures},
    {"setRuntimeMode", setOption<Option::RuntimeMode>, "", Effect::Configures},
    {"setStreamTimeCharacteristic", setOption<Option::TimeCharacteristic>, "", Effect::Neutral},
    {"configure", configureEnvironment, "", Effect::Configures},
    {"isChainingEnabled", getFlag<Option::Chaining>, "", Effect::Neutral},
    {"getStreamTimeCharacteristic", getConstant<Option::TimeCharacteristic>,
     "org.apache.flink.streaming.api.TimeCharacteristic", Effect::Neutral},
    {"getConfig", getConfig<&Environment::executionConfig>, kExecutionConfig, Effect::Neutral},
    {"getCheckpointConfig", getConfig<&Environment::checkpointConfig>,
     "org.apache.flink.streaming.api.environment.CheckpointConfig", Effect::Neutral},
    {"getConfiguration", getConfiguration, "", Effect::Neutral},
    {"setStateBackend", setStateBackend, "", Effect::Neutral},
    {"setBufferTimeout enableChangelogStateBackend setDefaultSavepointDirectory "
     "setRestartStrategy setNumberOfExecutionRetries registerType "
     "registerCachedFile registerJobListener clearJobListeners "
     "registerSlotSharingGroup close",
     returnReceiver, "", Effect::Neutral},
};

constexpr Method kConfigMethods[] = {
    {"setClosureCleanerLevel", setOption<Option::CleanerLevel>, "", Effect::Configures},
    {"enableClosureCleaner", setOption<Option::CleanerLevel>, "RECURSIVE", Effect::Configures},
    {"disableClosureCleaner", setOption<Option::CleanerLevel>, "NONE", Effect::Configures},
    {"enableAutoGeneratedUIDs", setOption<Option::AutoUids>, "true", Effect::Configures},
    {"disableAutoGeneratedUIDs", setOption<Option::AutoUids>, "false", Effect::Configures},
    {"setScheduler", setOption<Option::Scheduler>, "", Effect::Configures},
    {"disableCheckpointing", setOption<Option::CheckpointInterval>, "-1", Effect::Neutral},
    {"setCheckpointTimeout", setCheckpointTimeout, "", Effect::Neutral},
    {"setForceCheckpointing", setOption<Option::ForcedCheckpoints>, "", Effect::Neutral},
    {"enableUnalignedCheckpoints", setOption<Option::UnalignedCheckpoints>, "", Effect::Neutral},
    {"setForceUnalignedCheckpoints", setOption<Option::ForcedUnalignedCheckpoints>, "",
     Effect::Neutral},
    {"enableGenericTypes setGenericTypes", setOption<Option::GenericTypes>, "", Effect::Configures},
    {"disableGenericTypes", setOption<Option::GenericTypes>, "false", Effect::Configures},
    {"enableForceKryo setForceKryo", setOption<Option::ForceKryo>, "", Effect::Neutral},
    {"disableForceKryo", setOption<Option::ForceKryo>, "false", Effect::Neutral},
    {"enableForceAvro setForceAvro", setOption<Option::ForceAvro>, "", Effect::Neutral},
    {"disableForceAvro", setOption<Option::ForceAvro>, "false", Effect::Neutral},
    {"enableObjectReuse", setOption<Option::ObjectReuse>, "", Effect::Neutral},
    {"disableObjectReuse", setOption<Option::ObjectReuse>, "false", Effect::Neutral},
    {"isObjectReuseEnabled", getFlag<Option::ObjectReuse>, "", Effect::Neutral},
    {"getSerializerConfig", getSerializerConfig,
     "org.apache.flink.api.common.serialization.SerializerConfig", Effect::Neutral},
    {"isCheckpointingEnabled", isCheckpointing, "", Effect::Neutral},
    {"isClosureCleanerEnabled", getFlag<Option::CleanerLevel>, "NONE", Effect::Neutral},
    {"getClosureCleanerLevel", getConstant<Option::CleanerLevel>,
     "org.apache.flink.api.common.ExecutionConfig$ClosureCleanerLevel", Effect::Neutral},
    {"setGlobalJobParameters", setJobParameters, "", Effect::Neutral},
    {"getGlobalJobParameters", getJobParameters, "", Effect::Neutral},
};

constexpr Method kStreamConfigMethods[] = {
    {"getExecutionConfig", getConfig<&Environment::executionConfig>, kExecutionConfig,
     Effect::Neutral},
};

constexpr MethodTable kEnvironmentTables[] = {{HandleKind::Environment, kJobSettings},
                                              {HandleKind::Environment, kEnvironmentMethods},
                                              {HandleKind::Config, kJobSettings},
                                              {HandleKind::Config, kConfigMethods},
                                              {HandleKind::Stream, kStreamConfigMethods}};

constexpr StaticMethod kEnvironmentStatics[] = {
    {"streaming.api.environment.",
     {"getExecutionEnvironment", getLaunchersEnvironment, "", Effect::Neutral}},
    {"streaming.api.environment.",
     {"createLocalEnvironment createLocalEnvironmentWithWebUI", createEnvironment, "",
      Effect::Neutral}},
    {"streaming.api.environment.",
     {"createRemoteEnvironment", createEnvironment,
      "org.apache.flink.streaming.api.environment.RemoteStreamEnvironment"}},
    {"streaming.api.environment.", {"setDefaultLocalParallelism", setLocalParallelism}},
    {"streaming.api.environment.StreamExecutionEnvironment", {"<init>", createEnvironment}},
    {"streaming.api.environment.LocalStreamEnvironment", {"<init>", createEnvironment}},
};

}  // namespace

Value readLiveConfiguration(Session& session, const Environment& environment, jvm::Call call) {
  jvm::Runtime& runtime = session.runtime;
  if (has(runtime.release, traits::kConfigurationIsLive)) {
    call.receiver = runtime.restingOn(copyConfiguration(session, environment, call.site.location),
                                      call.receiver.basis);
  }
  const Value result = session.library.call(call);
  const Value key = !call[0].isObject()
                        ? call[0]
                        : session.library.call({.owner = runtime.heap.classOf(call[0]),
                                                .name = "key",
                                                .receiver = call[0],
                                                .site = call.site});
  // Setters that cannot change a graph write keys too, and are not followed.
  const std::string_view name = key.isString() ? runtime.heap.text(key) : std::string_view();
  const std::vector<library::ConfigurationEntry>& given = environment.entries.value;
  if (!isOneOf(name.substr(0, name.find('.')),
               {"execution", "pipeline", "restart-strategy", "state"}) ||
      isFollowedKey(name) || std::ranges::count(given, name, &library::ConfigurationEntry::key) > 0)
    return result;
  return runtime.assumeUnknown(
      {.id = runtime.placeId("value", call.site.location),
       .message = Message("library.assume-field", {{"field", name}}),
       .location = call.site.location,
       .assumed = "unknown"},
      {std::string(name), call.site.location, runtime.heap.classOf(result)});
}

Value changeLiveConfiguration(Session& session, Environment& environment, const jvm::Call& call) {
  jvm::Runtime& runtime = session.runtime;
  if (!has(runtime.release, traits::kConfigurationIsLive)) {
    session.reject(
        {kUnsupported, "The configuration is unmodifiable; its contents cannot be changed."},
        call.site.location);
  }
  using Entries = std::vector<library::ConfigurationEntry>;
  const Entries before = library::configurationEntries(runtime, call.receiver).value_or(Entries());
  const Value result = session.library.call(call);
  Entries changed = library::configurationEntries(runtime, call.receiver).value_or(Entries());
  std::erase_if(changed, [&](const library::ConfigurationEntry& entry) {
    return std::ranges::any_of(before, [&](const library::ConfigurationEntry& old) {
      return old.key == entry.key && old.location == entry.location;
    });
  });
  touchObject(runtime, environment);
  session.configure(environment, changed, Arrival::Live, call.site.location);
  return result;
}

const Area kEnvironmentArea{kEnvironmentTables, kEnvironmentStatics};

}  // namespace joblens::flink
