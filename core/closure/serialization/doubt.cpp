#include "closure/serialization/doubt.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::jvm {
namespace {

// Says little about the class of its values.
bool isOpenType(const Class& type) {
  return type.kind == ClassKind::Interface || type.isAbstract || type.name == "java.lang.Object";
}

Judgement judgeByAssumption(Runtime& runtime, std::string id, Message message, Location location) {
  const std::string* answer = runtime.assumptions.answer(id);
  const Basis basis = runtime.assumptions.add({.id = std::move(id),
                                               .kind = AssumptionKind::Class,
                                               .message = std::move(message),
                                               .location = location,
                                               .assumed = "serializable",
                                               .choices = {"serializable", "not-serializable"}});
  if (answer == nullptr) return {Answer::Unknown, basis};
  return {*answer == "serializable" ? Answer::Yes : Answer::No};
}

Judgement judgeClass(Runtime& runtime, ClassId type, Location use) {
  Classes& classes = runtime.classes;
  const Answer known = runtime.isSerializable(type);
  Judgement result{known};
  if (known == Answer::No) return result;
  for (ClassId ancestor : classes.ancestors(type)) {
    if (classes[ancestor].origin != Origin::Unknown) continue;
    // An unseen interface adds no fields, but an unseen superclass may.
    const bool isSuperclass =
        ancestor == type || std::ranges::any_of(classes.ancestors(type), [&](ClassId subclass) {
          return classes[subclass].superclass == ancestor;
        });
    if (known == Answer::Yes && !isSuperclass) continue;
    if (const Basis basis = runtime.assumeSerializable(ancestor, use))
      return {Answer::Unknown, basis};
  }
  return result;
}

Judgement judgeUnknown(Runtime& runtime, const Unknown facts, Location use) {
  Classes& classes = runtime.classes;
  const bool typed = facts.type && classes[facts.type].name != "java.lang.Object";
  if (typed && isHarmlessType(runtime, classes[facts.type].name)) return {};
  const ClassId named = typed ? facts.type : facts.source;
  if (named && classes[named].origin == Origin::Unknown) return judgeClass(runtime, named, use);
  const Location place = facts.location ? facts.location : use;
  return judgeByAssumption(runtime, runtime.placeId("serializable", place),
                           Message("closure.assume-value", {{"value", facts.label}}), place);
}

}  // namespace

Judgement judgeSerializable(Runtime& runtime, Value value, Location use) {
  if (value.isUnknown()) return judgeUnknown(runtime, runtime.heap.facts(value), use);
  const Object& object = runtime.heap[value.object()];
  const Location place = object.location ? object.location : use;
  const Class& type = runtime.classes[object.type];
  if (type.lacksTarget) {
    return judgeByAssumption(runtime, runtime.placeId("serializable", place),
                             Message("closure.assume-lambda"), place);
  }
  Judgement declared = judgeClass(runtime, object.type, place);
  // A model may have filled in what no sample showed.
  const auto isTransient = [&](const Slot& slot) {
    return runtime.classes[slot.field].isTransient;
  };
  if (type.hasUnseenParts && std::ranges::all_of(object.slots, isTransient)) {
    declared.insideBasis =
        runtime.assumptions.add({.id = "blame:" + type.name,
                                 .kind = AssumptionKind::Class,
                                 .message = Message("closure.assume-blame", {{"class", type.name}}),
                                 .location = place,
                                 .overridable = false});
  }
  if (object.isSketch) {
    declared.insideBasis = runtime.assumptions.add(
        {.id = runtime.placeId("contents", place),
         .kind = AssumptionKind::Class,
         .message = Message("closure.assume-contents", {{"class", type.name}}),
         .location = place,
         .overridable = false});
    declared.basis = runtime.assumptions.merge(declared.basis, declared.insideBasis);
  }
  if (declared.serializable != Answer::No || !object.opaque || !isOpenType(type) ||
      type.origin == Origin::Unknown)
    return declared;
  return judgeByAssumption(runtime, runtime.placeId("serializable", place),
                           Message("closure.assume-subclass", {{"type", type.name}}), place);
}

bool isHarmlessType(Runtime& runtime, std::string_view type) {
  Classes& classes = runtime.classes;
  while (type.ends_with("[]")) type.remove_suffix(2);
  if (type.starts_with('[')) {
    type.remove_prefix(type.find_first_not_of('['));
    if (!type.ends_with(';')) return true;
    type = type.substr(1, type.size() - 2);
  }
  if (type.empty()) return false;
  const ClassId id = classes.require(type);
  const Class& declared = classes[id];
  if (declared.kind == ClassKind::Enum) return true;
  return declared.origin == Origin::Library && declared.kind != ClassKind::Interface &&
         runtime.isSerializable(id) == Answer::Yes;
}

bool couldHold(Runtime& runtime, ClassId declared, Value object) {
  Classes& classes = runtime.classes;
  const ClassId type = runtime.heap.classOf(object);
  if (!declared || classes[declared].origin != Origin::User || classes[type].lacksTarget)
    return true;
  return classes.inherits(type, declared);
}

bool keepsArgument(Runtime& runtime, ClassId holder, Value given) {
  Classes& classes = runtime.classes;
  if (classes[holder].kind == ClassKind::Array ||
      classes.inherits(holder, "java.util.Collection") || classes.inherits(holder, "java.util.Map"))
    return true;
  if (classes[holder].origin == Origin::Unknown) return false;
  const ClassId type = runtime.heap.classOf(given);
  if (type && runtime.isSerializable(type) == Answer::Yes) return true;
  // A class that is meant to be shipped only reads anything else, unless it has a field for it.
  for (const ClassId ancestor : classes.ancestors(holder)) {
    for (const FieldId id : classes[ancestor].fields) {
      const Field& field = classes[id];
      if (field.isStatic || field.isTransient) continue;
      if (field.type == "java.lang.Object" || classes.inherits(type, field.type)) return true;
    }
  }
  return false;
}

}  // namespace joblens::jvm
