#include "models/unmodelled/kept_arguments.h"

#include <algorithm>

#include "models/notes.h"
#include "models/unmodelled/signatures.h"

namespace joblens::library {
namespace {

// Their classes work on a cluster, whether or not the class table has them.
constexpr std::string_view kVendorPackages[] = {
    "org.apache.",      "com.ververica.cdc.", "com.amazonaws.services.schemaregistry.",
    "software.amazon.", "io.delta.",          "com.starrocks."};
// More than this many are not a connector's settings.
constexpr ptrdiff_t kMostKept = 64;

bool carriesUserCode(Invocation& in, Value value) {
  if (!value.isObject()) return false;
  const jvm::Object& object = in.heap[value.object()];
  const jvm::Class& type = in.classes[object.type];
  if (type.origin == jvm::Origin::User) return type.kind != jvm::ClassKind::Enum;
  if (std::ranges::any_of(object.slots, [&](const jvm::Slot& slot) {
        return slot.value.isObject() && !isNote(in.classes, slot.field);
      }))
    return true;
  return type.origin == jvm::Origin::Unknown &&
         std::ranges::none_of(kVendorPackages, [&](std::string_view vendor) {
           return type.name.starts_with(vendor);
         });
}

// Only what is declared Serializable is taken to be shipped. Anything else may only be read.
bool isShipped(Invocation& in, Value value, std::string_view parameter) {
  if (!carriesUserCode(in, value)) return false;
  const ClassId declared = parameter.empty() ? in.heap.classOf(value) : in.classes.find(parameter);
  return declared && in.runtime.isSerializable(declared) != jvm::Answer::No;
}

// "setKeySerializer" gives "keySerializer".
std::string fieldNameFor(const Invocation& in, std::string_view parameter) {
  std::string_view name = parameter.empty() ? "argument" : afterLast(parameter, ".$");
  for (const std::string_view verb : {"set", "with"}) {
    if (in.call.name.starts_with(verb) && in.call.name.size() > verb.size())
      name = in.call.name.substr(verb.size());
  }
  return concat({toLower(name.substr(0, 1)), name.substr(1)});
}

// The nearest library class that has a field for a function, since the cleaner skips inherited
// ones.
ClassId keepingClass(Invocation& in, ClassId holder) {
  ClassId nearest;
  for (const ClassId type : in.classes.ancestors(holder)) {
    if (in.classes[type].origin == jvm::Origin::User) continue;
    if (!nearest) nearest = type;
    if (std::ranges::any_of(in.classes[type].fields,
                            [&](jvm::FieldId id) { return !in.classes[id].isStatic; }))
      return type;
  }
  return nearest;
}

// Whether an inner class's outer object has to be cleaned away for the value to serialize.
bool needsCleaning(Invocation& in, Value value) {
  return std::ranges::any_of(in.heap[value.object()].slots, [&](const jvm::Slot& slot) {
    return in.classes[slot.field].role == jvm::FieldRole::Outer && slot.value.isObject() &&
           in.runtime.isSerializable(in.heap.classOf(slot.value)) != jvm::Answer::Yes;
  });
}

// Flink hands a FLIP-27 source or a Sink V2 to no cleaner. This takes their builders too.
bool isNeverCleaned(Invocation& in, ClassId holder) {
  const std::string& name = in.classes[holder].name;
  const ClassId connector =
      in.classes.find(name.substr(0, std::min(name.find('$'), name.find("Builder"))));
  return in.classes.inherits(connector, "org.apache.flink.api.connector.sink2.Sink") ||
         in.classes.inherits(connector, "org.apache.flink.api.connector.source.Source");
}

// The real field if one has the value's type, else one that stands for wherever it really goes.
void keepIn(Invocation& in, Value holder, const std::string& name, Value value, Location location) {
  const auto isKept = [&](const jvm::Slot& slot) { return !isNote(in.classes, slot.field); };
  if (std::ranges::count_if(in.heap[holder.object()].slots, isKept) >= kMostKept) return;
  const ClassId owner = keepingClass(in, in.heap.classOf(holder));
  const bool replaces = in.call.name.starts_with("set") || in.call.name.starts_with("with");
  const std::vector<jvm::FieldId>& fields = in.classes[owner].fields;
  const auto found = std::ranges::find_if(fields, [&](jvm::FieldId id) {
    const jvm::Field& field = in.classes[id];
    const jvm::Slot* slot = in.heap.slot(holder.object(), id);
    const bool isFree = !field.isStatic && (slot == nullptr || slot->value.isNull());
    return field.type == "java.lang.Object" ? field.name == name && (isFree || replaces)
                                            : isFree && in.is(value, field.type);
  });
  const jvm::FieldId field =
      found != fields.end()
          ? *found
          : in.classes.addField(
                {.name = name, .owner = owner, .type = "java.lang.Object", .isPrivate = true});
  // Only for Kafka's classes is the cleaner's way to such a field recorded.
  if (value.isObject() && in.classes[field].type == "java.lang.Object" &&
      !contains(in.classes[owner].name, "Kafka") && needsCleaning(in, value) &&
      !isNeverCleaned(in, owner)) {
    value.basis = in.runtime.assumptions.merge(
        value.basis, in.runtime.assumptions.add(
                         {.id = in.runtime.placeId("cleaned", location),
                          .kind = AssumptionKind::Connector,
                          .message = Message("library.assume-cleaned",
                                             {{"call", describeCall(in.runtime, in.call)}}),
                          .location = location,
                          .assumed = "reachable",
                          .choices = {"reachable"}}));
  }
  in.runtime.store(holder, field, value, location);
}

}  // namespace

void cleanRecursively(Invocation& in, Value value, Location location) {
  const ClassId levels =
      in.classes.require("org.apache.flink.api.common.ExecutionConfig$ClosureCleanerLevel");
  const Value arguments[] = {value, in.heap.enumConstant(levels, "RECURSIVE"),
                             Value::ofBoolean(true)};
  const Location locations[] = {location};
  in.runtime.model->call({CallKind::Static,
                          in.classes.require("org.apache.flink.api.java.ClosureCleaner"),
                          "clean",
                          {},
                          arguments,
                          locations,
                          in.call.site});
}

void keepArguments(Invocation& in, const jvm::Method* signature, Value holder) {
  for (size_t i = 0; i < in.count(); ++i) {
    const std::string_view parameter = signature != nullptr ? parameterType(*signature, i) : "";
    if (!isShipped(in, in[i], parameter)) continue;
    if (signature != nullptr && signature->cleans)
      cleanRecursively(in, in[i], in.call.locationOf(i));
    // What a class does with its arguments is not known unless the class is.
    if (in.classes[in.heap.classOf(holder)].origin != jvm::Origin::Unknown &&
        in.classes[in.call.owner].origin != jvm::Origin::Unknown)
      keepIn(in, holder, fieldNameFor(in, parameter), in[i], in.call.locationOf(i));
  }
}

void passOnKept(Invocation& in, Value builder, Value built) {
  for (const jvm::Slot& slot : std::vector(in.heap[builder.object()].slots)) {
    if (isNote(in.classes, slot.field)) {
      in.heap.set(built.object(), slot.field, slot.value, slot.location);
    } else if (isShipped(in, slot.value, "") || (slot.value.isNull() && slot.value.basis)) {
      // Such a null stands for what a skipped branch would have given the builder.
      keepIn(in, built, in.classes[slot.field].name, slot.value, slot.location);
    }
  }
}

}  // namespace joblens::library
