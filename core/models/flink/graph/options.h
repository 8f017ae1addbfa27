#pragma once

// An environment's settings, whether a setter, a Configuration or the cluster gave them. Each value
// keeps where it was set and what it rests on, so an assumption matters only if its option is read.

#include <array>
#include <optional>
#include <string>

#include "chaining/stream_graph.h"
#include "models/library.h"

namespace joblens::flink {

// The settings of a whole job that can change its graph or its verdicts.
enum class Option : uint8_t {
  Parallelism,
  MaxParallelism,
  Chaining,
  ChainsDifferentMaxParallelism,
  RuntimeMode,
  ShuffleMode,
  Scheduler,
  AutoParallelism,
  AutoUids,
  IndexPrefix,
  CleanerLevel,
  JobName,
  TimeCharacteristic,
  CheckpointInterval,
  ForcedCheckpoints,
  UnalignedCheckpoints,
  ForcedUnalignedCheckpoints,
  GenericTypes,
  ForceKryo,
  ForceAvro,
  ObjectReuse,
  ParallelismOverrides,
  Count,
};

struct OptionValue {
  // A number, "true", "false" or an enum constant's name.
  chaining::Setting<std::string> setting;
  Basis basis;

  bool is(std::string_view text) const { return setting.value == text; }
  template <typename T>
  chaining::Setting<T> as(T value) const {
    return {std::move(value), setting.cause, setting.location, setting.removal};
  }
  chaining::Setting<int> number() const;
  chaining::Setting<bool> flag() const { return as(is("true")); }
};

// How configuration reaches an environment. Older releases take only some keys after its creation.
enum class Arrival : uint8_t { AtCreation, ByConfigure, Live };

// An entry that Flink cannot parse. It finds some out only when it builds the graph.
struct BadEntry {
  library::ConfigurationEntry entry;
  bool failsLate = false;
};

class Options {
 public:
  explicit Options(jvm::Runtime& runtime);

  // Reading relies on the value's assumptions; peeking leaves that to the caller.
  const OptionValue& read(Option option) const;
  const OptionValue& peek(Option option) const { return values_[static_cast<size_t>(option)]; }
  void restore(Option option, OptionValue value);

  // An unknown value leaves the old one, as a guess. False for a value that Flink cannot parse.
  // A rehearsal undoes this, and what `apply` does after the environment's creation.
  bool set(Option option, jvm::Value value, Location location, Location removal = {});
  std::vector<BadEntry> apply(const std::vector<library::ConfigurationEntry>& entries,
                              Arrival arrival);
  // What the environment's setters have written to its Configuration, in this release.
  std::vector<library::ConfigurationEntry> writtenEntries() const;

 private:
  std::optional<OptionValue> parse(Option option, jvm::Value value, Location location,
                                   Location removal) const;

  jvm::Runtime& runtime_;
  std::array<OptionValue, static_cast<size_t>(Option::Count)> values_;
};

// The cluster's configuration, and the options that a new environment gets from it.
std::vector<library::ConfigurationEntry> clusterEntries(jvm::Runtime& runtime);
Options clusterOptions(jvm::Runtime& runtime, Location use);

// Whether the model knows all that could set this key.
bool isFollowedKey(std::string_view key);
// Whether this is a deprecated key whose successor is among the entries, and so wins.
bool isSuperseded(std::string_view key, const std::vector<library::ConfigurationEntry>& entries,
                  const Release& release);

// The key of this release that a key without effect was probably meant to be. Empty if there is
// none, as for the many keys of Flink's that cannot change a graph.
std::string_view intendedKey(std::string_view key, const Release& release);

// Whether two keys are equal, or are the old and the new name of one option.
bool isSameOption(std::string_view key, std::string_view other, const Release& release);

// The value's assumptions. An unknown that has none gets one, so that relying on it counts.
Basis basisOf(jvm::Runtime& runtime, jvm::Value value, Location use);

}  // namespace joblens::flink
