#include "analysis/report/writer.h"
#include "types/state/snapshot_text.h"

namespace joblens::analysis {
namespace {

void writeState(ReportWriter& writer, const types::NamedState& state) {
  JsonWriter& json = writer.json.beginObject();
  if (state.name) json.field("name", *state.name);
  json.field("kind", nameOf(state.kind)).field("declaration", declarationText(state));
  json.field("serializer", serializerText(*state.serializer));
  if (state.space) json.field("namespace", serializerText(*state.space));
  json.field("timeToLive", hasPart(*state.serializer, types::Encoding::TimeToLive));
  if (state.timeToLiveMillis) json.field("timeToLiveMillis", *state.timeToLiveMillis);
  json.field("kryo", hasPart(*state.serializer, types::Encoding::Kryo));
  json.field("builtIn", state.isBuiltIn).field("lazy", state.isLazy);
  json.field("certain", isCertain(state));
  writer.locationField(state.location);
  json.endObject();
}

}  // namespace

void writeStates(ReportWriter& writer, const types::OperatorState& state) {
  JsonWriter& json = writer.json.beginObject();
  if (state.key)
    json.field("key", serializerText(*state.key)).field("keyType", typeText(*state.key));
  json.field("complete", state.isComplete);
  if (!state.connector.empty()) json.field("connector", state.connector);
  json.array("list", state.states,
             [&](const types::NamedState& each) { writeState(writer, each); });
  writer.locationField(state.unseenAt);
  json.endObject();
}

}  // namespace joblens::analysis
