// The front end for the two kinds of JSON plan that Flink prints. Each becomes a Job like any
// other, in which whatever the plan hides is marked as unseen.
#pragma once

#include <vector>

#include "base/json/json.h"
#include "models/flink/job.h"
#include "runtime/runtime.h"

namespace joblens::formats {

// Adds the plans in a file to `findings`. Throws BadInput or LimitExceeded.
void readPlan(const Sources& sources, FileId file, const Settings& settings,
              flink::Findings& findings);

// The JSON documents in a text that hold a plan, whatever stands around them. Throws BadInput if
// there is none, or if one is broken.
std::vector<Json> findPlanDocuments(const SourceFile& file, FileId id);
// The object with "nodes": the document, or its "plan". Null where there is none.
const Json* planIn(const Json& document);

// What env.getExecutionPlan() gives: operators, from which the chains are predicted.
flink::Job readOperatorPlan(const Json& plan, jvm::Runtime& runtime);
// What the REST API gives: chains, whose breaks are explained.
flink::Job readJobPlan(const Json& document, jvm::Runtime& runtime);

// The parts that both kinds of plan have. Each throws BadInput for what no plan would hold.
const Json& planMember(const Json& object, std::string_view key, Json::Kind kind);
// Empty where the array is left out.
std::span<const Json> planList(const Json& object, std::string_view key);
// An operator with all that a plan hides marked as unseen.
chaining::StreamNode planOperator(std::string name, const Json& node);
// Connects two operators with the "ship_strategy" of `input`.
chaining::EdgeId connectInPlan(chaining::StreamGraph& graph, chaining::NodeId from,
                               chaining::NodeId to, const Json& input);
void refuseCycles(const chaining::StreamGraph& graph);

}  // namespace joblens::formats
