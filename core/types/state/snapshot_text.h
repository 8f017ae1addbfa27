// States and their serializers in words. None of it is translated, as it is all Flink's or Java's.
#pragma once

#include "types/state/operator_state.h"

namespace joblens::types {

// "MapSerializer<StringSerializer, PojoSerializer>". "…" stands for what is not known.
std::string serializerText(const Snapshot& snapshot);
// What it serializes: "Map<String, Order>", "Order (Kryo)".
std::string typeText(const Snapshot& snapshot);
// As the job would declare it: "MapState<String, Order>".
std::string declarationText(const NamedState& state);
// As reports and descriptions spell them, in the order of StateKind.
inline constexpr std::string_view kStateKindWords[] = {"value",      "list",        "map",
                                                       "reducing",   "aggregating", "timers",
                                                       "split-list", "union-list",  "broadcast"};
inline std::string_view nameOf(StateKind kind) {
  return kStateKindWords[static_cast<size_t>(kind)];
}

// The snapshot and all its parts, outermost first.
std::vector<const Snapshot*> flatten(const Snapshot& snapshot);
bool hasPart(const Snapshot& snapshot, Encoding encoding);
// The input shows its name and all of its serializer, and nothing about it is assumed.
bool isCertain(const NamedState& state);

}  // namespace joblens::types
