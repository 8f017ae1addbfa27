// A model of how Flink hands out a savepoint's state by operator ID. Set beside the pairing of
// versions.h, it tells whose state is restored, lost or misassigned.
#pragma once

#include <vector>

#include "analysis/compare/versions.h"

namespace joblens::analysis {

enum class Fate : uint8_t { None, Restored, Lost, Misassigned, Rejected, Unknown };

// What a restore does with one old operator's entry in the savepoint.
struct Handover {
  chaining::State state = chaining::State::No;
  Fate fate = Fate::None;
  // The new operator that is handed the entry. Where several ask for it, one that should not.
  chaining::NodeId taker;
};

// A new chain that cannot take an old operator's number of key groups.
struct Refusal {
  enum class Why : uint8_t { MaxParallelismDiffers, AboveSavedMaximum, TwoSavedMaxima };

  Why why;
  uint32_t vertex = 0;
  chaining::NodeId old;
  int saved = 0;
  // The number that conflicts with it.
  int wanted = 0;
};

struct Restore {
  // By old node.
  std::vector<Handover> handovers;
  std::vector<Refusal> refusals;
};

// Whether an ID that the input does not show could hand the old entry to its operator.
bool mayBeTakenUnseen(const Versions& versions, chaining::NodeId old);

// What Flink does when it starts the new version from a savepoint of the old one.
Restore restoreSavepoint(const Versions& versions);

}  // namespace joblens::analysis
