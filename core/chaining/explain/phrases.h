// Pieces of sentences that several reasons share. They are messages, so they come out in the
// language of the sentence around them.
#pragma once

#include "chaining/conditions.h"

namespace joblens::chaining {

// The parts that an edge's reason is made of.
class Phrases {
 public:
  // Lines in other files than that of `home` get their file's name.
  Phrases(const Sources& sources, Location home) : sources_(sources), home_(home.file) {}

  // "line 12", "Base.java:12", or the configuration where it has no place.
  Message place(Location location) const;
  // The source text with its place: "startNewChain() (line 12)".
  Message quote(Location location) const;
  // "Flat Map runs at the default 4".
  Message parallelism(const StreamNode& node) const;
  // "Map inherits the slot group "io" (line 7)".
  Message slotGroup(const StreamNode& node) const;

 private:
  const Sources& sources_;
  FileId home_;
};

// A plan shows an operator's parallelism and partitioner, but not what set them.
inline bool isFromPlan(const StreamNode& node) {
  return node.strategy.cause == Cause::Unseen && !node.strategy.location;
}

// Its name, cut to what fits a sentence.
MessageArgument named(const char* key, const StreamNode& node);

}  // namespace joblens::chaining
