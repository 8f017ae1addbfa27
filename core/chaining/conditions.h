// Flink's chaining rule as a table of named conditions. Each decides and explains, so the job graph
// and the reasons in a report cannot disagree. A new condition is an entry in conditions.cpp and a
// ConditionId.
#pragma once

#include <span>
#include <vector>

#include "chaining/job_graph.h"

namespace joblens::chaining {

// An edge with everything that the conditions look at.
struct Link {
  const StreamGraph& graph;
  const StreamEdge& edge;
  const StreamNode& from;
  const StreamNode& to;
  // The first operator of the producer's chain.
  const StreamNode& head;
  // The producer is a FLIP-27 source that feeds only an input of a HEAD_WITH_SOURCES operator,
  // which no other stream shares.
  bool absorbable = false;
};

Link linkOf(const StreamGraph& graph, const JobGraph& jobGraph, EdgeId edge);

struct Explanation {
  // The values that were compared.
  Message message;
  // Where each was set.
  std::vector<Note> notes;
  // The input does not show one of the values, so the condition's result is a guess.
  bool unseen = false;
};

struct Condition {
  std::string_view id;
  Message (*title)();
  bool (*holds)(const Link&);
  Explanation (*explain)(const Link&);
};

// The positions in conditions(), and so the bits of EdgeVerdict::failed.
enum class ConditionId : uint8_t {
  ChainingEnabled,
  SingleInput,
  SameSlotGroup,
  SameParallelism,
  ForwardPartitioner,
  PipelinedExchange,
  OperatorFactories,
  ProducerStrategy,
  ConsumerStrategy,
  NoYieldBehindLegacySource,
  SameMaxParallelism,
};

// An edge chains when all of these hold.
std::span<const Condition> conditions();

// As EdgeVerdict::failed.
uint16_t failedConditions(const Link& link);

inline bool fails(const EdgeVerdict& verdict, ConditionId condition) {
  return (verdict.failed >> static_cast<unsigned>(condition) & 1U) != 0;
}

}  // namespace joblens::chaining
