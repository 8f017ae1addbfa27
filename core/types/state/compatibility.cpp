#include "types/state/compatibility.h"

#include <algorithm>

#include "base/release_traits.h"
#include "base/text.h"
#include "types/state/avro_resolution.h"
#include "types/state/kryo_layout.h"
#include "types/state/snapshot_text.h"

namespace joblens::types {
namespace {

using enum Consequence;

// The serializers at one place of the two trees.
struct Place {
  const Snapshot* saved;
  const Snapshot* declared;
  // "Order.total". Empty outside any class.
  std::string path;
  Location savedAt;
  Location declaredAt;

  bool either(Encoding encoding) const { return saved->is(encoding) || declared->is(encoding); }
  std::string name() const { return path.empty() ? typeText(*saved) : path; }
};

// What the rules have found, and the places that they have yet to look at.
struct Walk {
  const Destination& destination;
  std::vector<Place> places;
  std::vector<Difference> differences;

  void note(const Place& place, Consequence consequence, Message why, bool isSure = true) {
    // A class that has only moved has the same short name.
    const bool hasMoved = typeText(*place.saved) == typeText(*place.declared) &&
                          place.saved->className != place.declared->className;
    const auto textOf = [&](const Snapshot* one) {
      return hasMoved ? one->className : typeText(*one);
    };
    why.add(
        {{"place", place.name()}, {"old", textOf(place.saved)}, {"new", textOf(place.declared)}});
    differences.push_back({consequence, std::move(why), place.savedAt, place.declaredAt, isSure});
  }

  void descend(const Place& place, const SnapshotPart& saved, const SnapshotPart& declared) {
    places.push_back({saved.snapshot.get(), declared.snapshot.get(),
                      saved.name.empty() ? place.path : concat({place.name(), ".", saved.name}),
                      saved.location ? saved.location : place.savedAt,
                      declared.location ? declared.location : place.declaredAt});
  }
};

Message changedType(const Place& place) {
  return place.path.empty() ? Message("state.why.type") : Message("state.why.field-type");
}

void changeTimeToLive(const Place& place, Walk& walk) {
  const bool hadOne = place.saved->is(Encoding::TimeToLive);
  const TimeToLiveChange change = walk.destination.timeToLive;
  Message why = hadOne ? Message("state.why.ttl-off") : Message("state.why.ttl-on");
  const bool isSure = change != TimeToLiveChange::RefusesUnlessRocksDb;
  if (!isSure) why = Message("state.why.ttl-backend", {{"why", why}});
  walk.note(place, change == TimeToLiveChange::Migrates ? Migrated : Refused, std::move(why),
            isSure);
  Place inner = place;
  const Snapshot*& wrapper = hadOne ? inner.saved : inner.declared;
  wrapper = wrapper->parts.front().snapshot.get();
  walk.places.push_back(std::move(inner));
}

void askAboutCustom(const Place& place, Walk& walk) {
  const Snapshot& custom = place.declared->is(Encoding::Custom) ? *place.declared : *place.saved;
  const std::string id = assumptionAbout(custom);
  const std::initializer_list<MessageArgument> values = {{"class", custom.serializer}, {"id", id}};
  const auto answer = walk.destination.answers.find(id);
  if (answer == walk.destination.answers.end()) {
    walk.note(place, Unknown, Message("state.why.custom", values));
  } else if (answer->second != kCompatible) {
    walk.note(place, Refused, Message("state.why.custom-answered", values));
  }
}

void compareConstants(const Place& place, Walk& walk) {
  for (const std::string& constant : place.saved->constants) {
    if (std::ranges::count(place.declared->constants, constant) == 0)
      return walk.note(place, Refused, Message("state.why.constant", {{"constant", constant}}));
  }
}

bool namesJobsClass(const Snapshot& snapshot) {
  const std::string& name = snapshot.className;
  return !name.empty() && !name.ends_with("]") && !name.starts_with("java.") &&
         !name.starts_with("org.apache.flink.");
}

bool hasOtherKryo(const Snapshot& saved, const Destination& destination) {
  return saved.kryo != KryoFormat::Unknown &&
         (saved.kryo == KryoFormat::Two) != has(destination.release, traits::kHasKryo2);
}

void changeKryo(const Place& place, const Snapshot& held, Walk& walk) {
  const KryoUpgrade upgrade = upgradeOf(held);
  if (upgrade == KryoUpgrade::Reads)
    return walk.note(place, Unknown, Message("state.why.kryo-portable"));
  walk.note(place, Misread, Message("state.why.kryo-release"), upgrade == KryoUpgrade::Misreads);
}

// The old serializer reads a dropped field's values into the new version's classes. Only those
// that the state still holds elsewhere are known.
void readPast(const Place& dropped, const Snapshot& held, Walk& walk) {
  if (held.is(Encoding::Simple)) return;
  if (held.is(Encoding::Composite)) {
    for (const SnapshotPart& part : held.parts) readPast(dropped, *part.snapshot, walk);
    return;
  }
  if (hasOtherKryo(held, walk.destination)) return changeKryo(dropped, held, walk);
  if (held.layout && held.layout->size() == 1 && !namesJobsClass(held)) return;
  const std::vector<const Snapshot*> known = flatten(*walk.places.front().declared);
  const auto now = std::ranges::find(known, held.className, &Snapshot::className);
  if (!namesJobsClass(held) || now == known.end()) {
    return walk.note(dropped, Unknown,
                     Message("state.why.class-unseen", {{"class", typeText(held)}}));
  }
  for (Difference& difference : differencesOf(held, **now, walk.destination)) {
    if (difference.consequence < Unknown) break;
    // No snapshot is asked, so it fails only on values that do not fit.
    difference.isSure = false;
    walk.differences.push_back(std::move(difference));
  }
}

// Flink reads a dropped field's values before it drops them, for which it needs their classes.
void dropField(const Place& place, const SnapshotPart& field, Walk& walk) {
  Place dropped = place;
  dropped.path = concat({place.name(), ".", field.name});
  dropped.savedAt = field.location;
  dropped.declaredAt = place.declared->location;
  if (std::ranges::count(place.declared->unwrittenFields, field.name) > 0)
    return walk.note(dropped, Refused, Message("state.why.transient"));
  walk.note(dropped, FieldDropped, Message("state.why.field-gone"));
  for (const Snapshot* part : flatten(*field.snapshot)) {
    const std::string& name = part->className;
    if (!namesJobsClass(*part) || std::ranges::binary_search(walk.destination.classes, name))
      continue;
    // One that the old input did not declare may come from a library.
    return walk.note(dropped, part->location ? Refused : Unknown,
                     Message("state.why.class-gone", {{"class", name}}));
  }
  readPast(dropped, *field.snapshot, walk);
}

// Flink looks for a saved field from the class that declared it upwards.
bool isSameField(const Place& place, const SnapshotPart& saved, const SnapshotPart& declared) {
  const bool movedDown = !saved.owner.empty() && saved.owner != place.saved->className &&
                         declared.owner == place.declared->className;
  return saved.name == declared.name && !movedDown;
}

void compareFields(const Place& place, Walk& walk) {
  const std::vector<SnapshotPart>& fields = place.declared->parts;
  size_t kept = 0;
  for (const SnapshotPart& saved : place.saved->parts) {
    const auto declared = std::ranges::find_if(
        fields, [&](const SnapshotPart& field) { return isSameField(place, saved, field); });
    if (declared == fields.end()) {
      dropField(place, saved, walk);
    } else {
      walk.descend(place, saved, *declared);
      ++kept;
    }
  }
  if (kept < fields.size()) walk.note(place, Migrated, Message("state.why.field-added"));
  for (const SnapshotPart& saved : place.saved->subclasses) {
    const auto& known = place.declared->subclasses;
    const auto declared = std::ranges::find(known, saved.name, &SnapshotPart::name);
    if (declared == known.end()) {
      walk.note(place, Unknown, Message("state.why.subclass", {{"class", saved.name}}));
      continue;
    }
    // Code shows which subclasses the state could hold, and a savepoint which it does.
    for (Difference& difference :
         differencesOf(*saved.snapshot, *declared->snapshot, walk.destination)) {
      difference.isSure = difference.isSure && !saved.snapshot->location;
      walk.differences.push_back(std::move(difference));
    }
  }
}

void compareKryo(const Place& place, Walk& walk) {
  const Snapshot& saved = *place.saved;
  const Snapshot& declared = *place.declared;
  // A savepoint does not show the fields.
  // The class that wraps such an object has another name in 2.x.
  if (hasOtherKryo(saved, walk.destination) && saved.holdsSerializerObject)
    return walk.note(place, Refused, Message("state.why.kryo-object"), false);
  if (hasOtherKryo(saved, walk.destination))
    changeKryo(place, saved.layout ? saved : declared, walk);
  if (!saved.layout || !declared.layout || saved.kryo == KryoFormat::Unknown)
    return walk.note(place, Unknown, Message("state.why.kryo-unseen"));
  const std::optional<LayoutChange> change = firstChange(*saved.layout, *declared.layout);
  if (!change) return;
  Place field = place;
  if (change->saved) field.savedAt = change->saved;
  if (change->declared) field.declaredAt = change->declared;
  walk.note(field, Misread, Message("state.why.kryo-layout", {{"field", change->field}}),
            change->isSure);
}

void compareSchemas(const Place& place, Walk& walk) {
  const AvroResolution resolution = resolveAvro(place.saved->schema, place.declared->schema);
  if (!resolution.isRead) return walk.note(place, Unknown, Message("state.why.schema-unseen"));
  if (!resolution.conflict.empty())
    return walk.note(place, Refused, Message("state.why.schema", {{"field", resolution.conflict}}));
  if (!resolution.keepsFields && place.saved->className.ends_with(".GenericRecord"))
    walk.note(place, Unknown, Message("state.why.generic-record"));
  if (!resolution.isSame) walk.note(place, Migrated, Message("state.why.schema-changed"));
  for (const std::string& field : resolution.skipped) {
    Place dropped = place;
    dropped.path = field;
    walk.note(dropped, FieldDropped, Message("state.why.field-gone"));
  }
}

void compareByPosition(const Place& place, Walk& walk) {
  for (size_t i = 0; i < place.saved->parts.size(); ++i)
    walk.descend(place, place.saved->parts[i], place.declared->parts[i]);
}

void refuse(const Place& place, Walk& walk) { walk.note(place, Refused, changedType(place)); }

bool hasOtherClass(const Place& place) {
  const std::string& saved = place.saved->className;
  const std::string& declared = place.declared->className;
  return saved != declared && !saved.empty() && !declared.empty();
}

struct Rule {
  std::string_view name;
  bool (*applies)(const Place&);
  void (*decide)(const Place&, Walk&);
};

template <Encoding kEncoding>
bool isOf(const Place& place) {
  return place.either(kEncoding);
}

// The first rule that applies decides a place.
constexpr Rule kRules[] = {
    {"a serializer that the input does not show", isOf<Encoding::Unknown>,
     [](const Place& place, Walk& walk) {
       walk.note(place, Unknown, Message("state.why.unseen"));
     }},
    {"a time-to-live on one side only",
     [](const Place& place) {
       return place.saved->is(Encoding::TimeToLive) != place.declared->is(Encoding::TimeToLive);
     },
     changeTimeToLive},
    {"a custom serializer decides for itself", isOf<Encoding::Custom>, askAboutCustom},
    {"another serializer",
     [](const Place& place) { return place.saved->serializer != place.declared->serializer; },
     refuse},
    {"a tuple's snapshot holds its class, and does not compare it",
     [](const Place& place) {
       return place.saved->serializer == "TupleSerializer" && hasOtherClass(place) &&
              place.saved->parts.size() == place.declared->parts.size();
     },
     [](const Place& place, Walk& walk) {
       walk.note(place, Unknown, Message("state.why.tuple-class"));
       compareByPosition(place, walk);
     }},
    {"another class", hasOtherClass, refuse},
    {"a POJO may gain and lose fields", isOf<Encoding::Pojo>, compareFields},
    {"an enum may gain and reorder constants", isOf<Encoding::Enum>, compareConstants},
    {"Kryo accepts any change, and survives few", isOf<Encoding::Kryo>, compareKryo},
    {"Avro resolves the schemas", isOf<Encoding::Avro>, compareSchemas},
    {"another number of parts",
     [](const Place& place) { return place.saved->parts.size() != place.declared->parts.size(); },
     refuse},
    {"the parts decide", [](const Place&) { return true; }, compareByPosition},
};

}  // namespace

std::vector<Difference> differencesOf(const Snapshot& saved, const Snapshot& declared,
                                      const Destination& destination) {
  Walk walk{destination, {{&saved, &declared}}};
  for (size_t next = 0; next < walk.places.size(); ++next) {
    const Place place = walk.places[next];
    std::ranges::find_if(kRules, [&](const Rule& rule) {
      return rule.applies(place);
    })->decide(place, walk);
  }
  std::ranges::stable_sort(walk.differences, std::greater(), &Difference::consequence);
  return std::move(walk.differences);
}

std::string assumptionAbout(const Snapshot& custom) { return "serializer:" + custom.serializer; }

}  // namespace joblens::types
