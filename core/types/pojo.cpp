#include "types/pojo.h"

#include <algorithm>
#include <unordered_map>

#include "base/release_traits.h"
#include "base/text.h"

namespace joblens::types {
namespace {

// A class as the rules see it.
struct Candidate {
  jvm::Classes& classes;
  const Release& release;
  const jvm::Class& type;
  const Hierarchy& hierarchy;
  std::vector<jvm::FieldId> fields;
  // With its superclasses. Those of libraries are in `libraryBases` too.
  std::vector<const jvm::Class*> lineage;
  std::vector<const jvm::Class*> libraryBases;
  // The public ones that it declares or inherits, by their plain names.
  std::unordered_multimap<std::string, const jvm::Method*> methods;
};

void blame(RuleResult& result, std::string_view culprit, Location location) {
  if (result.holds) result.location = location;
  result.holds = false;
  if (!culprit.empty()) result.culprits.emplace_back(culprit);
}

// Flink compares names without case and underscores.
std::string plainName(std::string_view name) {
  std::string plain = toLower(name);
  std::erase(plain, '_');
  return plain;
}

bool carries(const Candidate& pojo, jvm::FieldId id, std::string_view accessorType) {
  const jvm::Field& field = pojo.classes[id];
  const jvm::Primitive* primitive = jvm::findPrimitive(field.type);
  if (accessorType == field.type || (primitive != nullptr && accessorType == primitive->box))
    return true;
  const Reflected declared{pojo.classes.genericTypeOf(id), field.owner};
  return declared.isVariable() &&
         accessorType ==
             erasedName(pojo.classes, materialize(pojo.classes, pojo.hierarchy, declared).type);
}

template <typename Test>
bool hasAccessor(const Candidate& pojo, std::initializer_list<std::string> names, Test fits) {
  return std::ranges::any_of(names, [&](const std::string& name) {
    const auto [first, last] = pojo.methods.equal_range(name);
    return std::any_of(first, last, [&](const auto& entry) { return fits(*entry.second); });
  });
}

bool hasGetter(const Candidate& pojo, jvm::FieldId id) {
  const std::string name = plainName(pojo.classes[id].name);
  return hasAccessor(pojo, {"get" + name, "is" + name, name}, [&](const jvm::Method& method) {
    return method.parameters.empty() && carries(pojo, id, method.returns);
  });
}

bool hasSetter(const Candidate& pojo, jvm::FieldId id) {
  const std::string name = plainName(pojo.classes[id].name);
  const bool dropsIs = has(pojo.release, traits::kSetterMayDropIs) && name.starts_with("is");
  return hasAccessor(pojo, {"set" + name, name + "$eq", "set" + name.substr(dropsIs ? 2 : 0)},
                     [&](const jvm::Method& method) {
                       return method.parameters.size() == 1 &&
                              carries(pojo, id, method.parameters[0]) &&
                              (method.returns == "void" || method.returns == pojo.type.name);
                     });
}

void checkPublic(const Candidate& pojo, RuleResult& result) {
  if (!pojo.type.isPublic) blame(result, "", pojo.type.nameLocation);
}

void checkHasFields(const Candidate& pojo, RuleResult& result) {
  if (pojo.fields.empty()) blame(result, "", pojo.type.nameLocation);
}

void checkUniqueNames(const Candidate& pojo, RuleResult& result) {
  std::unordered_map<std::string_view, Location> seen;
  for (const jvm::FieldId id : pojo.fields) {
    const jvm::Field& field = pojo.classes[id];
    const auto [first, isNew] = seen.emplace(field.name, field.location);
    if (!isNew) blame(result, field.name, first->second);
  }
}

template <bool (*kHasAccessor)(const Candidate&, jvm::FieldId)>
void checkAccessors(const Candidate& pojo, RuleResult& result) {
  for (const jvm::FieldId id : pojo.fields) {
    const jvm::Field& field = pojo.classes[id];
    // An inner class fails the rule on constructors, which says more than its this$0 would.
    if (field.role == jvm::FieldRole::Declared && !field.isPublic && !kHasAccessor(pojo, id))
      blame(result, field.name, field.location ? field.location : pojo.type.nameLocation);
  }
}

void checkSerializationMethods(const Candidate& pojo, RuleResult& result) {
  for (const jvm::Class* owner : pojo.lineage) {
    for (const jvm::Method* method : owner->methods) {
      if (isOneOf(method->name, {"readObject", "writeObject"}))
        blame(result, method->name, method->location);
    }
  }
  for (const jvm::Class* base : pojo.libraryBases) {
    if (result.holds && base->hooks.writeObject)
      blame(result, concat({afterLast(base->name, "."), ".writeObject"}), pojo.type.nameLocation);
  }
}

void checkConstructor(const Candidate& pojo, RuleResult& result) {
  const bool isInner = std::ranges::any_of(
      pojo.fields, [&](jvm::FieldId id) { return pojo.classes[id].role == jvm::FieldRole::Outer; });
  const auto plain = std::ranges::find_if(pojo.type.methods, [](const jvm::Method* method) {
    return method->name == jvm::kConstructor && method->parameters.empty();
  });
  if (isInner) {
    blame(result, "this$0", pojo.type.nameLocation);
  } else if (plain == pojo.type.methods.end()) {
    if (!pojo.type.isAbstract) blame(result, "", pojo.type.nameLocation);
  } else if (!(*plain)->isPublic) {
    blame(result, "", (*plain)->location ? (*plain)->location : pojo.type.nameLocation);
  }
}

struct Rule {
  PojoRule id;
  std::string_view name;
  void (*check)(const Candidate&, RuleResult&);
  // Flink builds a record through its canonical constructor.
  bool sparesRecords = false;
  // A superclass's fields or methods could make it hold.
  bool superclassMayMend = false;
};

constexpr Rule kPojoRules[] = {
    {PojoRule::PublicClass, "public-class", checkPublic},
    {PojoRule::HasFields, "has-fields", checkHasFields, false, true},
    {PojoRule::UniqueNames, "unique-names", checkUniqueNames},
    {PojoRule::Getters, "getters", checkAccessors<hasGetter>, true, true},
    {PojoRule::Setters, "setters", checkAccessors<hasSetter>, true, true},
    {PojoRule::NoCustomSerialization, "no-custom-serialization", checkSerializationMethods},
    {PojoRule::Constructor, "constructor", checkConstructor, true},
};

// The table lists only some members of most library classes. These have no fields that it lacks.
bool isFullyKnown(const jvm::Class& base) {
  constexpr std::string_view kTuples = "org.apache.flink.api.java.tuple.Tuple";
  if (base.name.starts_with(kTuples))
    return parseInteger(base.name.substr(kTuples.size())).value_or(0) <= std::ssize(base.fields);
  return isOneOf(base.name, {"java.lang.Record", "java.lang.Number",
                             "org.apache.avro.specific.SpecificRecordBase"});
}

Candidate candidateFor(jvm::Classes& classes, const Release& release, jvm::ClassId id,
                       const Hierarchy& hierarchy) {
  Candidate pojo{classes, release, classes.withMembers(id), hierarchy, instanceFields(classes, id)};
  for (const Reflected& link : withSuperclasses(classes, {typeOf(classes, id)})) {
    const jvm::Class& owner = classes[link.type.base];
    pojo.lineage.push_back(&owner);
    if (owner.origin != jvm::Origin::User) pojo.libraryBases.push_back(&owner);
  }
  for (const jvm::ClassId ancestor : classes.ancestors(id)) {
    for (const jvm::Method* method : classes.withMembers(ancestor).methods) {
      if (method->isPublic) pojo.methods.emplace(plainName(method->name), method);
    }
  }
  return pojo;
}

}  // namespace

PojoVerdict judgePojo(jvm::Classes& classes, const Release& release, jvm::ClassId id,
                      const Hierarchy& hierarchy) {
  const Candidate pojo = candidateFor(classes, release, id, hierarchy);
  const bool isRecord =
      pojo.type.kind == jvm::ClassKind::Record && has(release, traits::kRecordsArePojos);
  const bool seesAll = std::ranges::all_of(
      pojo.libraryBases, [](const jvm::Class* base) { return isFullyKnown(*base); });
  PojoVerdict verdict{seesAll ? jvm::Answer::Yes : jvm::Answer::Unknown};
  for (const Rule& rule : kPojoRules) {
    if (isRecord && rule.sparesRecords) continue;
    RuleResult result{rule.id};
    rule.check(pojo, result);
    if (!seesAll && (result.holds || rule.superclassMayMend)) continue;
    if (!result.holds) verdict.isPojo = jvm::Answer::No;
    verdict.rules.push_back(std::move(result));
  }
  return verdict;
}

std::string_view nameOf(PojoRule rule) { return kPojoRules[static_cast<size_t>(rule)].name; }

}  // namespace joblens::types
