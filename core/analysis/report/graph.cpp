#include "analysis/report/type_table.h"
#include "analysis/report/writer.h"
#include "chaining/explain/breaks.h"
#include "chaining/explain/phrases.h"

namespace joblens::analysis {
namespace {

class GraphWriter {
 public:
  GraphWriter(ReportWriter& writer, const Analysis& analysis, size_t job)
      : writer_(writer),
        json_(writer.json),
        analysis_(analysis),
        job_(job),
        graph_(analysis.findings.jobs[job].streamGraph),
        chains_(analysis.findings.jobs[job].jobGraph),
        explainer_(graph_, chains_, analysis.request.sources),
        types_(graph_.serializers) {}

  void write() {
    json_.field("mode", graph_.isBatch ? "BATCH" : "STREAMING");
    json_.array("vertices", chains_.vertices, [&](const auto& each) { vertex(each); });
    json_.key("operators").beginArray();
    for (size_t index = 0; index < graph_.nodes.size(); ++index) node(index);
    json_.endArray().key("edges").beginArray();
    for (size_t index = 0; index < graph_.edges.size(); ++index) edge(chaining::EdgeId(index));
    json_.endArray();
    types_.write(writer_);
    demandFields(chains_.demand);
    if (!analysis_.findings.jobs[job_].showsSlotGroups) json_.field("hidesSlotGroups", true);
    json_.array("slotGroups", chains_.slotGroups, [&](const chaining::SlotGroup& group) {
      json_.beginObject().field("name", group.name);
      demandFields(group.demand);
      json_.endObject();
    });
  }

 private:
  void demandFields(const chaining::Demand& demand) {
    json_.field("tasks", demand.tasks).field("slots", demand.slots);
  }

  void vertex(const chaining::Vertex& vertex) {
    json_.beginObject().field("id", vertex.id).field("name", vertex.name);
    json_.field("parallelism", vertex.parallelism);
    if (vertex.maxParallelism > 0) json_.field("maxParallelism", vertex.maxParallelism);
    json_.field("slotGroup", vertex.slotGroup);
    const auto listed =
        std::span(vertex.operators).first(vertex.operators.size() - vertex.absorbedSources);
    json_.array("operatorIds", listed,
                [&](chaining::NodeId id) { json_.value(chains_.operatorIds[id.index]); });
    json_.array("inputs", vertex.inputs, [&](const chaining::VertexInput& input) {
      json_.beginObject().field("from", chains_.vertices[input.vertex].id);
      json_.field("partitioner", input.partitioner).endObject();
    });
    json_.endObject();
  }

  void node(size_t index) {
    constexpr std::string_view kRoles[] = {"source", "operator", "sink", "opaque"};
    constexpr std::string_view kStates[] = {"no", "yes", "unknown"};
    const chaining::StreamNode& node = graph_.nodes[index];
    json_.beginObject().field("id", chains_.operatorIds[index]).field("name", node.name);
    json_.field("kind", kRoles[static_cast<size_t>(node.role)]);
    json_.field("vertex", chains_.vertexOf[index]).field("parallelism", node.parallelism.value);
    if (node.maxParallelism.value > 0) json_.field("maxParallelism", node.maxParallelism.value);
    json_.field("slotGroup", node.slotGroup.value);
    if (!isFromPlan(node)) traitFields(node);
    if (node.uid) json_.field("uid", node.uid->value);
    if (node.uidHash) json_.field("uidHash", node.uidHash->value);
    json_.field("state", kStates[static_cast<size_t>(node.state)]);
    if (node.states) {
      json_.key("states");
      writeStates(writer_, *node.states);
    }
    typeFields("outputType", "output", node.outputType);
    typeFields("keyType", "key", node.keyType);
    if (!node.functions.empty())
      json_.array("functions", node.functions, [&](uint32_t each) { json_.value(each); });
    writer_.locationField(node.location);
    json_.endObject();
  }

  void typeFields(std::string_view textKey, std::string_view indexKey, const types::TypeRef& type) {
    if (!type) return;
    if (type->isKnown) json_.field(textKey, toString(*type));
    json_.field(indexKey, types_.indexOf(type));
  }

  void traitFields(const chaining::StreamNode& node) {
    if (node.hasFactory) json_.field("chaining", nameOf(node.strategy.value));
    if (node.source != chaining::SourceKind::None)
      json_.field("source", node.source == chaining::SourceKind::Legacy ? "legacy" : "flip27");
    if (node.yields) json_.field("yields", true);
  }

  void edge(chaining::EdgeId id) {
    const chaining::StreamEdge& edge = graph_[id];
    const chaining::EdgeVerdict& result = chains_.edges[id.index];
    json_.beginObject().field("from", edge.from.index).field("to", edge.to.index);
    json_.field("partitioner", nameOf(edge.partitioner.value));
    if (edge.exchange.value != chaining::Exchange::Undefined)
      json_.field("exchange", nameOf(edge.exchange.value));
    if (edge.sideOutput) json_.field("sideOutput", *edge.sideOutput);
    if (const types::TypeRef& type = typeOn(graph_, edge))
      json_.field("type", types_.indexOf(type));
    const chaining::RootCause cause = explainer_.explain(id);
    json_.field("chained", result.chained).field("verdict", nameOf(cause.verdict));
    json_.key("failed").beginArray();
    const auto conditions = chaining::conditions();
    for (size_t bit = 0; result.failed >> bit != 0; ++bit) {
      if (fails(result, static_cast<chaining::ConditionId>(bit))) json_.value(conditions[bit].id);
    }
    json_.endArray().key("reason");
    writer_.note(cause.reason);
    if (analysis_.detailedEdge(job_, id.index)) detailFields(id);
    json_.endObject();
  }

  void detailFields(chaining::EdgeId id) {
    const chaining::Link link = linkOf(graph_, chains_, id);
    const chaining::EdgeVerdict& result = chains_.edges[id.index];
    // An edge that Flink itself chained meets every condition, visible or not.
    const bool isProven = result.chained && analysis_.input == formats::InputKind::JobPlan;
    unsigned bit = 0;
    json_.array("conditions", chaining::conditions(), [&](const chaining::Condition& condition) {
      const chaining::Explanation explanation = condition.explain(link);
      const bool holds = !fails(result, static_cast<chaining::ConditionId>(bit++));
      json_.beginObject().field("id", condition.id).key("holds");
      explanation.unseen&& holds && !isProven ? json_.null() : json_.value(holds);
      json_.field("title", writer_.render(condition.title()));
      json_.field("message", writer_.render(explanation.message));
      json_.array("notes", explanation.notes, [&](const Note& note) { writer_.note(note); });
      json_.endObject();
    });
    if (const std::vector<Fix>* fixes = fixesOf(id))
      json_.array("fixes", *fixes, [&](const Fix& fix) { writer_.fix(fix); });
  }

  // Null where none were looked for.
  const std::vector<Fix>* fixesOf(chaining::EdgeId id) const {
    const auto& all = analysis_.edgeFixes;
    if (job_ >= all.size() || id.index >= all[job_].size()) return nullptr;
    const auto& fixes = all[job_][id.index];
    return fixes ? &*fixes : nullptr;
  }

  ReportWriter& writer_;
  JsonWriter& json_;
  const Analysis& analysis_;
  size_t job_;
  const chaining::StreamGraph& graph_;
  const chaining::JobGraph& chains_;
  chaining::BreakExplainer explainer_;
  TypeTable types_;
};

}  // namespace

void writeGraph(ReportWriter& writer, const Analysis& analysis, size_t job) {
  GraphWriter(writer, analysis, job).write();
}

}  // namespace joblens::analysis
