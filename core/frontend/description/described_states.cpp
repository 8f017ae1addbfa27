#include "frontend/description/described_states.h"

#include "frontend/description/description_writer.h"
#include "frontend/description/json_members.h"
#include "types/state/snapshot_text.h"

namespace joblens::formats {
namespace {

using types::Encoding;
using types::Snapshot;

// In the order of their enums.
constexpr std::string_view kEncodingWords[] = {"unknown", "custom", "simple", "composite", "ttl",
                                               "pojo",    "enum",   "kryo",   "avro"};
constexpr std::string_view kKryoWords[] = {"unknown", "kryo2", "kryo5"};

constexpr std::string_view kPlainNamespace = "VoidNamespaceSerializer";

std::vector<std::string> textsIn(std::span<const Json> items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Json& item : items) texts.push_back(asText(item));
  return texts;
}

types::SnapshotPart readPart(const Json& json) {
  if (json.kind == Json::Kind::String) return {"", types::share({Encoding::Simple, json.text})};
  const Members members(json,
                        {"field", "owner", "encoding", "serializer", "class", "parts", "subclasses",
                         "unwritten", "constants", "format", "layout", "schema"});
  Snapshot snapshot{.encoding = members.choice("encoding", kEncodingWords, Encoding::Simple),
                    .serializer = members.text("serializer"),
                    .className = members.text("class"),
                    .unwrittenFields = textsIn(members.list("unwritten")),
                    .constants = textsIn(members.list("constants")),
                    .kryo = members.choice("format", kKryoWords, types::KryoFormat::Unknown),
                    .schema = members.text("schema")};
  if (snapshot.is(Encoding::TimeToLive)) snapshot.parts.push_back({"", types::share({})});
  if (!members.list("parts").empty()) snapshot.parts.clear();
  for (const Json& part : members.list("parts")) snapshot.parts.push_back(readPart(part));
  for (const Json& part : members.list("subclasses")) snapshot.subclasses.push_back(readPart(part));
  if (members.find("layout") != nullptr) {
    std::vector<types::KryoField>& layout = snapshot.layout.emplace();
    for (const Json& field : members.map("layout")) layout.push_back({field.key, asText(field)});
  }
  return {members.text("field"), share(std::move(snapshot)), {}, members.text("owner")};
}

types::NamedState readState(const Json& json) {
  const Members members(json, {"name", "kind", "serializer", "namespace", "timeToLiveMillis",
                               "builtIn", "lazy", "assumptions"});
  types::NamedState state{
      .kind = members.choice("kind", types::kStateKindWords, types::StateKind::Value),
      .serializer = readPart(members.require("serializer", "\"LongSerializer\"")).snapshot,
      .location = json.location,
      .isBuiltIn = members.flag("builtIn", false),
      .isLazy = members.flag("lazy", false),
      .doubts = textsIn(members.list("assumptions"))};
  if (members.find("name") != nullptr) state.name = members.text("name");
  if (const Json* length = members.find("timeToLiveMillis")) {
    constexpr double kLongest = 9e18;
    if (length->kind != Json::Kind::Number || length->number < 0 || length->number > kLongest)
      asInteger(*length, 0, INT32_MAX);
    state.timeToLiveMillis = static_cast<int64_t>(length->number);
  }
  if (state.kind >= types::StateKind::Timers) return state;
  const Json* space = members.find("namespace");
  state.space = space != nullptr ? readPart(*space).snapshot
                                 : types::share({Encoding::Simple, std::string(kPlainNamespace)});
  return state;
}

void addTexts(MemberList& members, std::string_view key, std::vector<std::string> texts) {
  for (std::string& text : texts) text = jsonString(text);
  if (!texts.empty()) members.raw(key, inlineArray(texts));
}

std::string writePart(const types::SnapshotPart& part) {
  const Snapshot& snapshot = *part.snapshot;
  if (snapshot.is(Encoding::Simple) && part.name.empty()) return jsonString(snapshot.serializer);
  MemberList members;
  const auto addText = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) members.text(key, text);
  };
  addText("field", part.name);
  addText("owner", part.owner);
  if (!snapshot.is(Encoding::Simple)) members.word("encoding", kEncodingWords, snapshot.encoding);
  addText("serializer", snapshot.serializer);
  addText("class", snapshot.className);
  const auto addParts = [&](std::string_view key, const std::vector<types::SnapshotPart>& all) {
    std::vector<std::string> parts;
    parts.reserve(all.size());
    for (const types::SnapshotPart& inner : all) parts.push_back(writePart(inner));
    if (!parts.empty()) members.raw(key, inlineArray(parts));
  };
  addParts("parts", snapshot.parts);
  addParts("subclasses", snapshot.subclasses);
  addTexts(members, "unwritten", snapshot.unwrittenFields);
  addTexts(members, "constants", snapshot.constants);
  if (snapshot.is(Encoding::Kryo)) members.word("format", kKryoWords, snapshot.kryo);
  MemberList layout;
  for (const types::KryoField& field : snapshot.layout.value_or(std::vector<types::KryoField>()))
    layout.text(field.path, field.type);
  members.object("layout", layout);
  addText("schema", snapshot.schema);
  return members.onOneLine();
}

std::string writeState(const types::NamedState& state) {
  MemberList members;
  if (state.name) members.text("name", *state.name);
  members.text("kind", nameOf(state.kind)).raw("serializer", writePart({"", state.serializer}));
  if (state.space && state.space->serializer != kPlainNamespace)
    members.raw("namespace", writePart({"", state.space}));
  if (state.timeToLiveMillis)
    members.raw("timeToLiveMillis", std::to_string(*state.timeToLiveMillis));
  if (state.isBuiltIn) members.flag("builtIn", true);
  if (state.isLazy) members.flag("lazy", true);
  addTexts(members, "assumptions", state.doubts);
  return members.onOneLine();
}

}  // namespace

types::OperatorState readStates(const Json& json) {
  const Members members(json, {"key", "list", "complete", "connector"});
  types::OperatorState state{.isComplete = members.flag("complete", true),
                             .connector = members.text("connector")};
  if (const Json* key = members.find("key")) state.key = readPart(*key).snapshot;
  for (const Json& each : members.list("list")) state.states.push_back(readState(each));
  if (!state.isComplete && state.connector.empty()) state.unseenAt = json.location;
  return state;
}

std::string writeStates(const types::OperatorState& state) {
  MemberList members;
  if (state.key) members.raw("key", writePart({"", state.key}));
  if (!state.isComplete) members.flag("complete", false);
  if (!state.connector.empty() && !state.unseenAt) members.text("connector", state.connector);
  std::vector<std::string> list;
  list.reserve(state.states.size());
  for (const types::NamedState& each : state.states) list.push_back(writeState(each));
  return members.raw("list", inlineArray(list)).onOneLine();
}

}  // namespace joblens::formats
