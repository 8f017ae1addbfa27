#include "models/flink/graph/options.h"

#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/undoable.h"

namespace joblens::flink {
namespace {

constexpr std::string_view kNumber = "number";
constexpr std::string_view kFlag = "true false";

struct OptionFacts {
  std::string_view initial;
  // kNumber, or the spellings that Flink takes in any case. Empty for any text.
  std::string_view choices;
};

// In the order of Option.
constexpr OptionFacts kOptionFacts[] = {
    {"4", kNumber},
    {"-1", kNumber},
    {"true", kFlag},
    {"true", kFlag},
    {"STREAMING", "STREAMING BATCH AUTOMATIC"},
    {"ALL_EXCHANGES_BLOCKING",
     "ALL_EXCHANGES_BLOCKING ALL_EXCHANGES_PIPELINED ALL_EXCHANGES_HYBRID_FULL "
     "ALL_EXCHANGES_HYBRID_SELECTIVE"},
    {"", "Ng Default Adaptive AdaptiveBatch"},
    {"true", kFlag},
    {"true", kFlag},
    {"false", kFlag},
    {"RECURSIVE", "NONE TOP_LEVEL RECURSIVE"},
    {"", ""},
    {"EventTime", "ProcessingTime IngestionTime EventTime"},
    {"", ""},
    {"false", kFlag},
    {"false", kFlag},
    {"false", kFlag},
    {"true", kFlag},
    {"false", kFlag},
    {"false", kFlag},
    {"false", kFlag},
    {"", ""},
};
static_assert(std::size(kOptionFacts) == static_cast<size_t>(Option::Count));

// When Flink reads a key, in releases whose environment copies its configuration piece by piece.
// Copied: at creation and in configure(). Forwarded: at execute(), and configure() passes it on.
// Direct: at execute(), but configure() drops it.
enum class Reading : uint8_t { Copied, Forwarded, Direct };

struct OptionKey {
  std::string_view key;
  Option option;
  Reading reading = Reading::Copied;
  ReleaseSet releases = kEveryRelease;
};

// Of two keys for one option, the later wins.
constexpr OptionKey kOptionKeys[] = {
    {"parallelism.default", Option::Parallelism},
    {"pipeline.max-parallelism", Option::MaxParallelism},
    {"pipeline.operator-chaining", Option::Chaining},
    {"pipeline.operator-chaining.enabled", Option::Chaining, Reading::Copied,
     traits::kHasChainingEnabledKey},
    {"pipeline.operator-chaining.chain-operators-with-different-max-parallelism",
     Option::ChainsDifferentMaxParallelism, Reading::Copied, traits::kCanCompareMaxParallelism},
    {"execution.runtime-mode", Option::RuntimeMode, Reading::Forwarded},
    {"execution.batch-shuffle-mode", Option::ShuffleMode, Reading::Forwarded},
    {"jobmanager.scheduler", Option::Scheduler},
    {"execution.batch.adaptive.auto-parallelism.enabled", Option::AutoParallelism,
     Reading::Forwarded},
    {"pipeline.auto-generate-uids", Option::AutoUids},
    {"pipeline.vertex-name-include-index-prefix", Option::IndexPrefix, Reading::Direct},
    {"pipeline.closure-cleaner-level", Option::CleanerLevel},
    {"pipeline.name", Option::JobName, Reading::Forwarded},
    {"pipeline.time-characteristic", Option::TimeCharacteristic},
    {"execution.checkpointing.interval", Option::CheckpointInterval},
    {"execution.checkpointing.unaligned", Option::UnalignedCheckpoints},
    {"execution.checkpointing.unaligned.enabled", Option::UnalignedCheckpoints, Reading::Copied,
     traits::kHasUnalignedEnabledKey},
    {"execution.checkpointing.unaligned.forced", Option::ForcedUnalignedCheckpoints},
    {"pipeline.generic-types", Option::GenericTypes},
    {"pipeline.force-kryo", Option::ForceKryo},
    {"pipeline.force-avro", Option::ForceAvro},
    {"pipeline.object-reuse", Option::ObjectReuse},
    {"pipeline.jobvertex-parallelism-overrides", Option::ParallelismOverrides, Reading::Forwarded},
};

// Releases differ in whether these options' setters write to the environment's Configuration.
bool isKeptApart(Option option) {
  return option == Option::GenericTypes || option == Option::ForceKryo ||
         option == Option::ForceAvro || option == Option::TimeCharacteristic ||
         option == Option::CheckpointInterval;
}

// Null for an option that has no key in this release.
const OptionKey* newestKeyOf(Option option, const Release& release) {
  const OptionKey* newest = nullptr;
  for (const OptionKey& known : kOptionKeys) {
    if (known.option == option && has(release, known.releases)) newest = &known;
  }
  return newest;
}

bool isParsedLate(const Release& release, const OptionKey& known) {
  if (!has(release, traits::kHasOneConfiguration)) return known.reading == Reading::Direct;
  return known.reading != Reading::Copied || known.key.starts_with("pipeline.operator-chaining");
}

std::optional<std::string> parseOption(std::string_view choices, std::string_view text) {
  if (choices.empty()) return std::string(text);
  if (choices == kNumber) {
    const std::optional<int64_t> number = parseInteger(text);
    if (!number || *number != static_cast<int32_t>(*number)) return std::nullopt;
    return std::to_string(*number);
  }
  for (const std::string_view choice : split(choices, ' ')) {
    if (toLower(choice) == toLower(text)) return std::string(choice);
  }
  return std::nullopt;
}

OptionValue clusterParallelism(jvm::Runtime& runtime, Location location) {
  if (runtime.settings.parallelism) return {{std::to_string(*runtime.settings.parallelism)}};
  Assumption assumption{.id = "parallelism",
                        .message = Message("api.assume.parallelism"),
                        .location = location,
                        .assumed = "4"};
  const std::string* answer = runtime.assumptions.answer(assumption.id);
  const int64_t parallelism = answer != nullptr ? parseInteger(*answer).value_or(0) : 4;
  if (parallelism < 1 || parallelism > INT32_MAX)
    throw BadInput{Message("api.bad-parallelism", {{"answer", *answer}}), location};
  return {{std::to_string(parallelism)}, runtime.assumptions.add(std::move(assumption))};
}

}  // namespace

chaining::Setting<int> OptionValue::number() const {
  return as(static_cast<int>(parseInteger(setting.value).value_or(-1)));
}

Options::Options(jvm::Runtime& runtime) : runtime_(runtime) {
  for (size_t i = 0; i < values_.size(); ++i) values_[i].setting.value = kOptionFacts[i].initial;
}

const OptionValue& Options::read(Option option) const {
  runtime_.assumptions.rely(peek(option).basis);
  return peek(option);
}

void Options::restore(Option option, OptionValue value) {
  values_[static_cast<size_t>(option)] = std::move(value);
}

std::optional<OptionValue> Options::parse(Option option, jvm::Value value, Location location,
                                          Location removal) const {
  Assumptions& assumptions = runtime_.assumptions;
  const jvm::Value text = runtime_.stringOf(value, location);
  const Basis basis = assumptions.merge(basisOf(runtime_, value, location), runtime_.control);
  if (text.isUnknown())
    return OptionValue{{peek(option).setting.value, chaining::Cause::Unseen, location, removal},
                       basis};
  std::optional<std::string> parsed =
      parseOption(kOptionFacts[static_cast<size_t>(option)].choices, runtime_.heap.text(text));
  if (!parsed) return std::nullopt;
  return OptionValue{{std::move(*parsed), chaining::Cause::Job, location, removal}, basis};
}

bool Options::set(Option option, jvm::Value value, Location location, Location removal) {
  std::optional<OptionValue> parsed = parse(option, value, location, removal);
  if (parsed) assignUndoably(runtime_, values_[static_cast<size_t>(option)], std::move(*parsed));
  return parsed.has_value();
}

std::vector<BadEntry> Options::apply(const std::vector<library::ConfigurationEntry>& entries,
                                     Arrival arrival) {
  std::vector<BadEntry> bad;
  for (const OptionKey& known : kOptionKeys) {
    const bool isMissed = (arrival == Arrival::Live && known.reading == Reading::Copied) ||
                          (arrival == Arrival::ByConfigure && known.reading == Reading::Direct);
    if (!has(runtime_.release,
             isMissed ? known.releases & traits::kHasOneConfiguration : known.releases))
      continue;
    for (const library::ConfigurationEntry& entry : entries) {
      if (entry.key != known.key) continue;
      std::optional<OptionValue> parsed = parse(known.option, entry.value, entry.location, {});
      if (!parsed) {
        bad.push_back({entry, isParsedLate(runtime_.release, known)});
      } else if (arrival == Arrival::AtCreation) {
        restore(known.option, std::move(*parsed));
      } else {
        assignUndoably(runtime_, values_[static_cast<size_t>(known.option)], std::move(*parsed));
      }
    }
  }
  return bad;
}

std::vector<library::ConfigurationEntry> Options::writtenEntries() const {
  std::vector<library::ConfigurationEntry> entries;
  for (const OptionKey& known : kOptionKeys) {
    const OptionValue& value = peek(known.option);
    const bool isWritten =
        has(runtime_.release, traits::kHasOneConfiguration) || known.option == Option::RuntimeMode;
    if (!isWritten || &known != newestKeyOf(known.option, runtime_.release)) continue;
    const chaining::Cause cause = value.setting.cause;
    const bool isSet = cause == chaining::Cause::Job || known.option == Option::Parallelism;
    if (cause == chaining::Cause::Default && !isSet && !value.basis) continue;
    const bool isKnown = isSet && cause != chaining::Cause::Unseen && !isKeptApart(known.option);
    const std::string key(known.key);
    entries.push_back({key,
                       isKnown ? runtime_.heap.string(value.setting.value, value.basis)
                               : runtime_.heap.unknown({key, value.setting.location}, value.basis),
                       value.setting.location});
  }
  return entries;
}

bool isFollowedKey(std::string_view key) {
  return std::ranges::count(kOptionKeys, key, &OptionKey::key) > 0;
}

bool isSuperseded(std::string_view key, const std::vector<library::ConfigurationEntry>& entries,
                  const Release& release) {
  const auto* own = std::ranges::find(kOptionKeys, key, &OptionKey::key);
  const OptionKey* newest =
      own != std::end(kOptionKeys) ? newestKeyOf(own->option, release) : nullptr;
  return newest != nullptr && newest > own &&
         std::ranges::count(entries, newest->key, &library::ConfigurationEntry::key) > 0;
}

std::vector<library::ConfigurationEntry> clusterEntries(jvm::Runtime& runtime) {
  std::vector<library::ConfigurationEntry> entries;
  for (const auto& [key, value] : runtime.settings.configuration)
    entries.push_back({key, runtime.heap.string(value)});
  return entries;
}

Options clusterOptions(jvm::Runtime& runtime, Location use) {
  Options options(runtime);
  if (!runtime.settings.configuration.contains("parallelism.default"))
    options.restore(Option::Parallelism, clusterParallelism(runtime, use));
  options.apply(clusterEntries(runtime), Arrival::AtCreation);
  return options;
}

std::string_view intendedKey(std::string_view key, const Release& release) {
  constexpr size_t kMostSlips = 2;
  const auto* own = std::ranges::find(kOptionKeys, key, &OptionKey::key);
  const bool isKnown = own != std::end(kOptionKeys);
  if (isKnown && has(release, own->releases)) return {};
  for (const OptionKey& known : kOptionKeys) {
    if (!has(release, known.releases)) continue;
    if (isKnown ? known.option == own->option
                : key.size() <= known.key.size() + kMostSlips &&
                      editDistance(key, known.key) <= kMostSlips)
      return known.key;
  }
  return {};
}

bool isSameOption(std::string_view key, std::string_view other, const Release& release) {
  const auto optionOf = [&](std::string_view name) {
    const auto* known = std::ranges::find(kOptionKeys, name, &OptionKey::key);
    const bool isRead = known != std::end(kOptionKeys) && has(release, known->releases);
    return isRead ? known->option : Option::Count;
  };
  return key == other || (optionOf(key) != Option::Count && optionOf(key) == optionOf(other));
}

Basis basisOf(jvm::Runtime& runtime, jvm::Value value, Location use) {
  if (!value.isUnknown() || value.basis) return value.basis;
  return runtime.assumptions.add(
      {.id = runtime.placeId("value", use),
       .message = Message("api.assume.value", {{"value", runtime.heap.facts(value).label}}),
       .location = use,
       .overridable = false});
}

}  // namespace joblens::flink
