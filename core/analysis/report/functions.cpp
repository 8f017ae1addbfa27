#include "analysis/report/writer.h"
#include "closure/explain.h"

namespace joblens::analysis {
namespace {

using closure::StepKind;

std::string_view outcomeName(closure::Outcome outcome) {
  if (outcome == closure::Outcome::Serializable) return "serializable";
  return outcome == closure::Outcome::Fails ? "fails" : "unknown";
}

std::string_view linkKindName(jvm::LinkKind kind) {
  if (kind == jvm::LinkKind::Field) return "field";
  if (kind == jvm::LinkKind::Outer) return "outer";
  return kind == jvm::LinkKind::Captured ? "captured" : "element";
}

std::string_view stepAction(StepKind kind) {
  switch (kind) {
    case StepKind::Enter:
      return "enter";
    case StepKind::NullOuter:
      return "null";
    case StepKind::KeepOuter:
      return "keep";
    case StepKind::CheckPasses:
    case StepKind::EnsurePasses:
      return "check";
    case StepKind::CheckFails:
    case StepKind::ClosedPackage:
    case StepKind::EnsureFails:
    case StepKind::ShipFails:
      return "fail";
    default:
      return "skip";
  }
}

void writeHeapObject(ReportWriter& writer, const jvm::ObjectGraph& graph, jvm::GraphId id) {
  const jvm::GraphObject& object = graph[id];
  JsonWriter& json = writer.json;
  json.beginObject().field("class", object.type->name).key("serializable");
  if (object.serializable == jvm::Answer::Unknown) {
    json.null();
  } else {
    json.raw(object.serializable == jvm::Answer::Yes ? "true" : "false");
  }
  uint32_t index = 0;
  json.array("fields", object.links, [&](const jvm::GraphLink& link) {
    json.beginObject().field("name", link.name).field("kind", linkKindName(link.kind));
    if (link.isTransient) json.key("transient").raw("true");
    if (link.target) {
      json.field("target", link.target.index);
    } else {
      json.field("value", link.value);
    }
    writer.locationField(closure::locationOfLink(graph, {id, index++}));
    json.endObject();
  });
  writer.locationField(object.location);
  json.endObject();
}

void writeCleanerStep(ReportWriter& writer, const jvm::ObjectGraph& graph,
                      const closure::CleanerStep& step) {
  JsonWriter& json = writer.json;
  json.beginObject();
  writer.messageFields(closure::explainStep(graph, step));
  json.field("action", stepAction(step.kind)).field("object", step.object.index);
  if (step.link) json.field("field", *step.link);
  writer.locationField(step.link ? closure::locationOfLink(graph, {step.object, *step.link})
                                 : graph[step.object].location);
  json.endObject();
}

// `holderKey` names the member for the class that holds the field.
void writeFieldRef(ReportWriter& writer, const jvm::ObjectGraph& graph, jvm::LinkRef at,
                   std::string_view holderKey) {
  writer.json.beginObject()
      .field("object", at.object.index)
      .field("field", at.link)
      .field("name", graph[at].name)
      .field(holderKey, graph[at.object].type->name);
  writer.locationField(closure::locationOfLink(graph, at));
  writer.json.endObject();
}

void writeLevelVerdict(ReportWriter& writer, const jvm::ObjectGraph& graph,
                       const closure::Verdict& verdict) {
  JsonWriter& json = writer.json;
  json.beginObject().field("verdict", outcomeName(verdict.outcome)).key("failure");
  writer.failure(verdict.failure);
  json.array("nulled", verdict.nulled,
             [&](jvm::LinkRef at) { writeFieldRef(writer, graph, at, "class"); });
  json.array("steps", verdict.steps,
             [&](const closure::CleanerStep& step) { writeCleanerStep(writer, graph, step); });
  json.array("paths", verdict.paths, [&](const jvm::LinkPath& path) {
    json.beginObject().field("class", jvm::endOf(graph, path).type->name);
    json.array("steps", path, [&](jvm::LinkRef at) { writeFieldRef(writer, graph, at, "holder"); });
    json.endObject();
  });
  json.endObject();
}

void writeFunctionDetails(ReportWriter& writer, const closure::Function& function) {
  JsonWriter& json = writer.json;
  json.key("objects").beginArray();
  for (size_t i = 0; i < function.graph.objects.size(); ++i)
    writeHeapObject(writer, function.graph, jvm::GraphId(i));
  json.endArray().key("levels").beginObject();
  for (const closure::Level level : closure::kLevels) {
    json.key(closure::nameOf(level));
    writeLevelVerdict(writer, function.graph, function.at(level));
  }
  json.endObject();
}

}  // namespace

void writeFunctions(ReportWriter& writer, const Analysis& analysis, size_t job) {
  JsonWriter& json = writer.json;
  size_t index = 0;
  json.array(
      "functions", analysis.findings.jobs[job].functions, [&](const closure::Function& function) {
        json.beginObject()
            .field("class", function.className)
            .field("call", function.call)
            .field("checkedAt",
                   function.checkedAtGraph && !function.treatment.isWritten ? "graph" : "call")
            .field("level", closure::nameOf(function.level))
            .field("verdict", outcomeName(function.at(function.level).outcome));
        writer.locationField(function.location);
        if (analysis.detailedFunction(job, index++)) writeFunctionDetails(writer, function);
        json.endObject();
      });
}

}  // namespace joblens::analysis
