#include "closure/hazards.h"

#include <algorithm>
#include <set>

#include "closure/explain.h"
#include "closure/serialization/hooks.h"

namespace joblens::closure {
namespace {

using jvm::ClassId;
using jvm::FieldId;

bool isReplaced(const jvm::GraphObject& object) {
  return !object.links.empty() && object.links.back().name == "writeReplace()";
}

bool hasOuterField(const jvm::Classes& classes, ClassId type) {
  return std::ranges::any_of(classes[type].fields, [&](FieldId field) {
    return classes[field].role == jvm::FieldRole::Outer;
  });
}

class HazardScan {
 public:
  HazardScan(jvm::Runtime& runtime, const FieldUses& uses, std::string_view function)
      : runtime_(runtime), classes_(runtime.classes), uses_(uses), function_(function) {}

  void checkStatics() {
    for (const auto& [id, use] : uses_) {
      if (!classes_[id].isStatic || !use.read || use.isAssigned) continue;
      if (const Location assignment = runtime_.invoker->staticAssignment(id)) {
        warn(Message("closure.static-assigned"), id, use.read,
             {Message("closure.assigned-here"), assignment});
      }
    }
  }

  void checkConstructor(ClassId type) {
    if (classes_[type].kind != jvm::ClassKind::Class || classes_.inherits(type, "java.lang.Enum"))
      return;
    const ClassId built = firstConstructed(type);
    if (!built || classes_[built].origin == jvm::Origin::Unknown) return;
    if (classes_[built].hasDefaultConstructor && !hasOuterField(classes_, built)) return;
    const MessageArgument function("function", function_);
    const MessageArgument name("class", shortName(classes_[type].name));
    found.push_back({Severity::Warning,
                     built == type ? Message("closure.no-external-constructor", {function, name})
                                   : Message("closure.no-super-constructor",
                                             {function, name, {"super", classes_[built].name}}),
                     {classes_[type].location, classes_[built].location}});
  }

  void checkFields(const jvm::GraphObject& object) {
    const jvm::ObjectId id = object.value.object();
    for (const jvm::GraphLink& link : object.links) {
      const auto use = uses_.find(link.field);
      if (use == uses_.end() || !use->second.read || reported_.contains(link.field)) continue;
      const jvm::Value value = runtime_.heap.get(id, link.field);
      if (link.kind != jvm::LinkKind::Outer) {
        checkLostField(runtime_.heap[id].type, link.field, value, use->second);
      } else if (const jvm::Slot* slot = runtime_.heap.slot(id, link.field);
                 slot != nullptr && value.isNull()) {
        warn(Message("closure.nulled-outer-used"), link.field, use->second.read,
             {Message("closure.nulled-here"), slot->location});
      }
    }
  }

  std::vector<Diagnostic> found;

 private:
  // The class whose constructor without arguments deserialization runs.
  ClassId firstConstructed(ClassId type) {
    if (classes_.inherits(type, "java.io.Externalizable")) return type;
    for (const ClassId ancestor : classes_.ancestors(type)) {
      if (classes_[ancestor].kind != jvm::ClassKind::Interface &&
          runtime_.isSerializable(ancestor) == jvm::Answer::No)
        return ancestor;
    }
    return {};
  }

  // Whether code that runs as an object is constructed may set the field.
  bool isSetByConstruction(ClassId built, FieldId field) {
    if (!built) return false;
    for (const ClassId type : classes_.ancestors(built)) {
      for (const jvm::MethodFacts& method : runtime_.invoker->inspect(type).methods) {
        if (method.name != "<init>") continue;
        const bool sets = std::ranges::any_of(method.accesses, [&](const jvm::FieldAccess& access) {
          return access.isWrite && access.field == field;
        });
        const bool callsHelper = std::ranges::any_of(method.calls, [&](const jvm::MethodUse& use) {
          return use.name != "<init>" && use.owner &&
                 classes_[use.owner].origin == jvm::Origin::User;
        });
        if (sets || callsHelper) return true;
      }
    }
    return false;
  }

  void checkLostField(ClassId type, FieldId id, jvm::Value value, const FieldUse& use) {
    const jvm::Field& field = classes_[id];
    if (use.isAssigned || use.isNullChecked || classes_[field.owner].origin != jvm::Origin::User)
      return;
    const bool isAbove = runtime_.isSerializable(field.owner) == jvm::Answer::No;
    if (!field.isTransient && !isAbove) return;
    const bool isZero = (value.isNumber() || value.isBoolean()) && value.integer == 0 &&
                        !jvm::defaultValue(field.type).isNull();
    if (isZero || (isAbove && value.isNull()) || jvm::persistentFields(runtime_, field.owner) ||
        isSetByConstruction(firstConstructed(type), id))
      return;
    warn(isAbove ? Message("closure.super-field-lost") : Message("closure.transient-not-rebuilt"),
         id, use.read, {Message("closure.declared-here"), field.location});
  }

  void warn(Message message, FieldId id, Location read, Note note) {
    reported_.insert(id);
    message.add({{"function", function_},
                 {"class", shortName(classes_[classes_[id].owner].name)},
                 {"field", classes_[id].name}});
    found.push_back({Severity::Warning, std::move(message), {read}, {std::move(note)}});
  }

  jvm::Runtime& runtime_;
  jvm::Classes& classes_;
  const FieldUses& uses_;
  std::string_view function_;
  std::set<FieldId> reported_;
};

// The cluster does not get this object's fields as they are, but builds or looks up another.
bool isRebuilt(jvm::Classes& classes, ClassId type, const jvm::GraphObject& object) {
  return isReplaced(object) || classes[type].kind == jvm::ClassKind::Enum ||
         classes.inherits(type, "java.lang.Enum") ||
         std::ranges::any_of(classes.ancestors(type),
                             [&](ClassId ancestor) { return classes[ancestor].hooks.readResolve; });
}

}  // namespace

std::vector<Diagnostic> HazardFinder::find(const jvm::ObjectGraph& graph,
                                           const std::vector<jvm::GraphId>& shipped) {
  if (runtime_.invoker == nullptr) return {};
  std::vector<const jvm::GraphObject*> objects;
  std::set<ClassId> distinct;
  for (const jvm::GraphId id : shipped) {
    const jvm::GraphObject& object = graph[id];
    if (object.type->origin != jvm::Origin::User || !object.value.isObject() ||
        object.serializable == jvm::Answer::No)
      continue;
    objects.push_back(&object);
    distinct.insert(runtime_.heap.classOf(object.value));
  }
  const auto [known, isNew] = uses_.try_emplace({distinct.begin(), distinct.end()});
  if (isNew) known->second = findClusterUses(runtime_, known->first);

  HazardScan scan(runtime_, known->second, shortName(graph[jvm::ObjectGraph::kRoot].type->name));
  scan.checkStatics();
  for (const jvm::GraphObject* object : objects) {
    const ClassId type = runtime_.heap.classOf(object->value);
    if (distinct.erase(type) != 0 && !isReplaced(*object)) scan.checkConstructor(type);
    if (!isRebuilt(runtime_.classes, type, *object)) scan.checkFields(*object);
  }
  return std::move(scan.found);
}

}  // namespace joblens::closure
