#include "types/state/snapshot_text.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::types {
namespace {

struct KindNames {
  std::string_view inJava;
  // The serializer's parts are the type arguments, not the serializer itself.
  bool isContainer = false;
};

// In the order of StateKind.
constexpr KindNames kKindNames[] = {
    {"ValueState"},        {"ListState", true},  {"MapState", true},
    {"ReducingState"},     {"AggregatingState"}, {"Timers", true},
    {"OperatorListState"}, {"UnionListState"},   {"BroadcastState", true},
};

constexpr std::string_view kSuffix = "Serializer";
constexpr std::string_view kPrimitiveArray = "PrimitiveArray";

std::string argumentsText(const Snapshot& snapshot, std::string (*textOf)(const Snapshot&)) {
  std::vector<std::string> parts;
  parts.reserve(snapshot.parts.size());
  for (const SnapshotPart& part : snapshot.parts) parts.push_back(textOf(*part.snapshot));
  return parts.empty() ? "" : concat({"<", join(parts, ", "), ">"});
}

std::string_view stemOf(std::string_view serializer) {
  return serializer.substr(
      0, serializer.size() - (serializer.ends_with(kSuffix) ? kSuffix.size() : 0));
}

}  // namespace

std::string serializerText(const Snapshot& snapshot) {
  if (snapshot.serializer.empty()) return "…";
  return snapshot.serializer +
         (snapshot.is(Encoding::Pojo) ? "" : argumentsText(snapshot, serializerText));
}

std::string typeText(const Snapshot& snapshot) {
  std::string name(afterLast(snapshot.className, ".$"));
  switch (snapshot.encoding) {
    case Encoding::Unknown:
      return name.empty() ? serializerText(snapshot) : name;
    case Encoding::Custom:
      return std::string(afterLast(snapshot.serializer, ".$"));
    case Encoding::TimeToLive:
      return typeText(*snapshot.parts.front().snapshot);
    case Encoding::Pojo:
    case Encoding::Enum:
      return name;
    case Encoding::Kryo:
    case Encoding::Avro:
      return concat({name, " (", stemOf(snapshot.serializer), ")"});
    case Encoding::Simple:
    case Encoding::Composite:
      break;
  }
  const std::string_view stem = stemOf(snapshot.serializer);
  if (stem.ends_with(kPrimitiveArray))
    return toLower(stem.substr(0, stem.size() - kPrimitiveArray.size())) + "[]";
  const bool isNamed = snapshot.parts.empty() && !name.empty();
  return concat({isNamed ? name : stem, argumentsText(snapshot, typeText)});
}

std::string declarationText(const NamedState& state) {
  const KindNames& names = kKindNames[static_cast<size_t>(state.kind)];
  const Snapshot& whole = *state.serializer;
  if (names.isContainer && whole.is(Encoding::Composite))
    return concat({names.inJava, argumentsText(whole, typeText)});
  return concat({names.inJava, "<", typeText(whole), ">"});
}

std::vector<const Snapshot*> flatten(const Snapshot& snapshot) {
  std::vector<const Snapshot*> all{&snapshot};
  for (size_t next = 0; next < all.size(); ++next) {
    for (const SnapshotPart& part : all[next]->parts) all.push_back(part.snapshot.get());
  }
  return all;
}

bool hasPart(const Snapshot& snapshot, Encoding encoding) {
  return std::ranges::count(flatten(snapshot), encoding, &Snapshot::encoding) > 0;
}

bool isCertain(const NamedState& state) {
  return state.name && state.doubts.empty() && !hasPart(*state.serializer, Encoding::Unknown);
}

}  // namespace joblens::types
