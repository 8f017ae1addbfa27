// Whether a serializer can restore what another has written, as Flink's snapshots decide it with
// resolveSchemaCompatibility, and what they let through that then goes wrong.
#pragma once

#include <span>

#include "base/message.h"
#include "base/settings.h"
#include "types/state/snapshot.h"

namespace joblens::types {

// From the mildest to the worst.
enum class Consequence : uint8_t {
  // Flink reads the data with the old serializer, and writes it with the new.
  Migrated,
  // As Migrated, and a field's values are left behind.
  FieldDropped,
  Unknown,
  // Flink accepts the serializer, which then misreads the bytes.
  Misread,
  Refused,
};

struct Difference {
  Consequence consequence = Consequence::Unknown;
  Message why;
  // Where each version declares the part that differs.
  Location saved;
  Location declared;
  // False where it takes certain values for the consequence to show.
  bool isSure = true;
};

// What its state backend does when a time-to-live is turned on or off.
enum class TimeToLiveChange : uint8_t { Migrates, Refuses, RefusesUnlessRocksDb };

// The job that restores.
struct Destination {
  const Release& release;
  const StringMap& answers;
  // The names of all its classes, sorted.
  std::span<const std::string> classes;
  TimeToLiveChange timeToLive;
};

// The worst first. Empty where the data restores as it is.
std::vector<Difference> differencesOf(const Snapshot& saved, const Snapshot& declared,
                                      const Destination& destination);

// The ID of the assumption that a custom serializer restores what was saved, and its default.
std::string assumptionAbout(const Snapshot& custom);
inline constexpr std::string_view kCompatible = "compatible";

}  // namespace joblens::types
