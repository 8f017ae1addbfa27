// Values that Kryo cannot rebuild, among the records that a job lists for a source. These exist
// while the job is built, so their classes tell.
#include <algorithm>
#include <functional>
#include <unordered_set>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/typing/record_hazards.h"
#include "types/reflection.h"

namespace joblens::flink {
namespace {

using jvm::Value;

struct BrittleClass {
  // A part of its name.
  std::string_view words;
  ReleaseSet releases = kEveryRelease;
};

constexpr BrittleClass kBrittleClasses[] = {
    {"java.util.Collections$Unmodifiable"},
    {"java.util.Collections$Synchronized"},
    {"java.util.Collections$CopiesList"},
    {"java.util.ArrayList$SubList"},
    {"java.util.HashMap$"},
    {"java.util.TreeMap$"},
    {"java.util.ImmutableCollections$", traits::kHasKryo2},
    {"ImmutableList"},
    {"ImmutableSet"},
    {"ImmutableMap"},
    {"ImmutableBiMap"},
};

// A value inside a record. Its type is null once Kryo has taken over.
struct RecordPart {
  Value value;
  types::TypeRef type;
  std::string path;
};

bool isBrittle(const jvm::Runtime& runtime, const jvm::Class& type) {
  return type.origin == jvm::Origin::Library &&
         std::ranges::any_of(kBrittleClasses, [&](const BrittleClass& each) {
           return contains(type.name, each.words) && has(runtime.release, each.releases);
         });
}

void addFields(jvm::Runtime& runtime, const RecordPart& part, std::vector<RecordPart>& pending) {
  const jvm::Object& object = runtime.heap[part.value.object()];
  for (const jvm::Slot& slot : object.slots) {
    const jvm::Field& field = runtime.classes[slot.field];
    const std::string path = concat({part.path, ".", field.name});
    if (part.type) {
      const auto component =
          std::ranges::find(part.type->components, field.name, &types::Component::name);
      if (component != part.type->components.end())
        pending.push_back({slot.value, component->type, path});
    } else if (runtime.classes[field.owner].origin == jvm::Origin::User && !field.isTransient) {
      pending.push_back({slot.value, nullptr, part.path});
    }
  }
}

// The first object in the records that Kryo writes and whose class passes the test.
std::optional<RecordPart> findUnderKryo(jvm::Runtime& runtime, std::span<const Value> records,
                                        const types::TypeRef& type,
                                        const types::SerializerOptions& options,
                                        const std::function<bool(jvm::ClassId)>& test) {
  std::vector<RecordPart> pending;
  for (const Value record : records) pending.push_back({record, type, shortName(*type)});
  std::unordered_set<jvm::ObjectId> seen;
  while (!pending.empty()) {
    RecordPart part = std::move(pending.back());
    pending.pop_back();
    if (!part.value.isObject() || !seen.insert(part.value.object()).second) continue;
    if (part.type && usesKryo(*part.type, options)) part.type = nullptr;
    if (!part.type && test(runtime.heap.classOf(part.value))) return part;
    addFields(runtime, part, pending);
  }
  return std::nullopt;
}

}  // namespace

void reportBrittleElements(jvm::Runtime& runtime, std::span<const Value> records,
                           const chaining::StreamNode& source,
                           const types::SerializerOptions& options) {
  if (!options.ownKryoSerializers.empty()) return;
  const auto part =
      findUnderKryo(runtime, records, source.outputType, options,
                    [&](jvm::ClassId type) { return isBrittle(runtime, runtime.classes[type]); });
  if (!part) return;
  const jvm::Object& object = runtime.heap[part->value.object()];
  const std::string_view value = afterLast(runtime.classes[object.type].name, ".");
  runtime.diagnostics.add(
      {.severity = Severity::Warning,
       .message = Message("types.kryo-crash",
                          {{"value", value}, {"path", part->path}, {"operator", source.name}}),
       .locations = {object.location ? object.location : source.location},
       .advice = Message("types.advice.mutable")});
}

Location findRecordUnderKryo(jvm::Runtime& runtime, std::span<const Value> records,
                             const types::TypeRef& type, const types::SerializerOptions& options) {
  if (!has(runtime.release, traits::kHasKryo2)) return {};
  jvm::Classes& classes = runtime.classes;
  Location found;
  const auto isRecord = [&](jvm::ClassId id) {
    if (id && classes[id].kind == jvm::ClassKind::Record &&
        !types::instanceFields(classes, id).empty())
      found = classes[id].nameLocation;
    return static_cast<bool>(found);
  };
  // Kryo asks for the serializer of a field's final class even where the field is null.
  const auto part = findUnderKryo(runtime, records, type, options, [&](jvm::ClassId id) {
    return classes[id].origin == jvm::Origin::User &&
           (isRecord(id) ||
            std::ranges::any_of(types::instanceFields(classes, id), [&](jvm::FieldId field) {
              const jvm::Type declared = classes.genericTypeOf(field);
              return declared.dimensions == 0 && isRecord(declared.base);
            }));
  });
  return part && !part->value.basis ? found : Location();
}

}  // namespace joblens::flink
