#include "types/extractor.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "types/pojo.h"

namespace joblens::types {
namespace {

// Classes that refer to each other are unfolded along every path. Past these, a type is Unknown.
constexpr size_t kMostExtractionSteps = 4'000;
constexpr size_t kDeepestExtraction = 48;

constexpr std::string_view kEither = "org.apache.flink.types.Either";
constexpr std::string_view kEitherFactory =
    "org.apache.flink.api.java.typeutils.EitherTypeInfoFactory";

// Interfaces whose implementations have a type of Flink's own.
constexpr std::pair<std::string_view, ReleaseSet> kSpecialTypes[] = {
    {"org.apache.flink.types.variant.Variant", traits::kHasVariantType},
    {"org.apache.flink.types.bitmap.Bitmap", traits::kHasBitmapType},
};

constexpr std::pair<std::string_view, Category> kNullableCollections[] = {
    {"java.util.List", Category::NullableList},
    {"java.util.Collection", Category::NullableList},
    {"java.lang.Iterable", Category::NullableList},
    {"java.util.Set", Category::NullableSet},
    {"java.util.Map", Category::NullableMap},
};

[[noreturn]] void refuse(std::string message) {
  throw TypeError{kInvalidTypes, std::move(message)};
}

jvm::ClassId annotatedFactory(const std::vector<jvm::Annotation>& annotations) {
  for (const jvm::Annotation& annotation : annotations) {
    if (isOneOf(annotation.name, {"org.apache.flink.api.common.typeinfo.TypeInfo", "TypeInfo"}) &&
        !annotation.elements.empty())
      return annotation.elements[0].type.base;
  }
  return {};
}

bool isRepeated(const Hierarchy& hierarchy, const jvm::Type& type) {
  return std::ranges::count_if(hierarchy, [&](const Reflected& link) {
           return link.hasClass() && link.type.base == type.base &&
                  link.type.dimensions == type.dimensions && link.type.form == type.form;
         }) > 1;
}

Fallback libraryFallback(jvm::Classes& classes, jvm::ClassId id) {
  if (classes[id].name == "org.apache.flink.types.Row") return Fallback::UntypedRow;
  if (classes.inherits(id, "java.util.Collection") || classes.inherits(id, "java.util.Map"))
    return Fallback::Collection;
  return classes[id].kind == jvm::ClassKind::Interface ? Fallback::Interface : Fallback::Library;
}

// Flink's Value and Hadoop's Writable both declare write(), so only such a class can be either.
bool mayWriteItself(jvm::Classes& classes, jvm::ClassId id) {
  return classes.unknownAncestor(id) && !classes.userMethods(id, "write").empty();
}

// The fields whose types Flink has extracted by the time that it finds a class to be no POJO.
std::vector<jvm::FieldId> fieldsBeforeFailure(jvm::Classes& classes, jvm::ClassId id,
                                              const std::vector<RuleResult>& rules) {
  std::vector<jvm::FieldId> fields = instanceFields(classes, id);
  for (const RuleResult& result : rules) {
    if (result.holds) continue;
    if (result.rule == PojoRule::PublicClass || result.rule == PojoRule::UniqueNames) return {};
    if (result.rule != PojoRule::Getters && result.rule != PojoRule::Setters) continue;
    fields.erase(
        std::ranges::find_if(
            fields, [&](jvm::FieldId field) { return classes[field].name == result.culprits[0]; }),
        fields.end());
  }
  return fields;
}

TypeRef eitherOf(const TypeArguments& arguments) {
  for (const size_t side : {0, 1}) {
    if (side < arguments.size() && arguments[side].second) continue;
    refuse(
        concat({"Type extraction is not possible on Either type as it does not contain "
                "information about the '",
                side == 0 ? "left" : "right", "' type."}));
  }
  return compose(Category::Either, {arguments[0].second, arguments[1].second});
}

}  // namespace

Reflected climbToTuple(jvm::Classes& classes, Hierarchy& hierarchy, const Reflected& type) {
  for (const Reflected& link : withSuperclasses(classes, type)) {
    if (classes[link.type.base].name == kTuple) break;
    hierarchy.push_back(link);
  }
  return hierarchy.back();
}

TypeRef Extractor::ofClass(const jvm::Type& type) { return extract({{type}}, {type}); }

TypeRef Extractor::ofInstance(const jvm::Type& type) { return extract({}, {type}); }

bool Extractor::hasFactory(const jvm::Type& type) {
  Hierarchy unused;
  return static_cast<bool>(closestFactory(unused, {type}));
}

TypeRef Extractor::named(Category category, const jvm::Type& type) {
  return make({.category = category,
               .className = erasedName(classes_, type),
               .location = classes_[type.base].nameLocation,
               .isComparable = classes_.inherits(type.base, "java.lang.Comparable")});
}

TypeRef Extractor::generic(const jvm::Type& type, Fallback why, std::vector<RuleResult> rules) {
  TypeInfo made = *named(Category::Generic, type);
  made.isComparable = made.isComparable && type.dimensions == 0;
  made.canonicalName = canonicalName(classes_, type);
  for (std::vector<jvm::Type> pending{type}; !pending.empty();) {
    const jvm::Type next = pending.back();
    pending.pop_back();
    for (const jvm::Type& argument : next.typeArguments()) {
      const bool isClass = argument.base && !argument.is(jvm::Type::Form::Variable);
      made.argumentClasses.push_back(isClass ? erasedName(classes_, argument) : "");
      pending.push_back(argument);
    }
  }
  made.fallback = why;
  made.rules = std::move(rules);
  return make(std::move(made));
}

TypeRef Extractor::pojo(jvm::ClassId type, std::vector<Component> fields,
                        std::vector<RuleResult> rules, Category category) {
  TypeInfo made = *named(category, typeOf(classes_, type));
  std::ranges::sort(fields, {}, &Component::name);
  made.components = std::move(fields);
  made.rules = std::move(rules);
  made.declaresHashCode =
      classes_[type].kind == jvm::ClassKind::Record || category == Category::AvroSpecific ||
      classes_.inherits(type, kTuple) ||
      std::ranges::any_of(classes_.userMethods(type, "hashCode"), [&](const jvm::Method* method) {
        return method->parameters.empty() &&
               classes_[method->owner].kind != jvm::ClassKind::Interface;
      });
  return make(std::move(made));
}

TypeRef Extractor::extract(Hierarchy hierarchy, const Reflected& type) {
  if (type.isWildcard()) refuse("Type Information could not be created.");
  if (type.isVague()) return unknownType();
  if (++steps_ > kMostExtractionSteps || depth_ >= kDeepestExtraction)
    return unknownType(erasedName(classes_, type.type));
  const DepthGuard guard(depth_, limits::kNesting, {});

  for (const Reflected& annotated : {type, type.raw()}) {
    Hierarchy extended = hierarchy;
    if (const jvm::ClassId factory = closestFactory(extended, annotated))
      return fromFactory(extended, factory, annotated, extended.back());
    if (factories_.registered.empty()) break;
  }
  if (classes_.inherits(type.plainClass(), kTuple)) return extractTuple(hierarchy, type);
  if (type.isVariable()) {
    const Reflected value = materialize(classes_, hierarchy, type);
    return value.isVariable() ? fromInputs(hierarchy, value) : extract(std::move(hierarchy), value);
  }
  if (!type.hasClass())
    return compose(Category::ObjectArray, {extract(std::move(hierarchy), type.element())});
  return extractClass(hierarchy, type);
}

TypeRef Extractor::extractClass(const Hierarchy& hierarchy, const Reflected& type) {
  const std::string name = erasedName(classes_, type.type);
  const jvm::ClassId id = type.type.base;
  if (name == "java.lang.Object") return generic(type.type, Fallback::Object);
  if (isRepeated(hierarchy, type.type)) return generic(type.type, Fallback::Recursive);
  if (type.type.dimensions == 1 && type.type.is(jvm::Type::Form::Primitive))
    return make({Category::PrimitiveArray, name});
  if (type.type.dimensions > 0) return arrayType(extract(hierarchy, type.element()));
  if (TypeRef basic = builtInType(name)) return basic;
  if (classes_.inherits(id, "org.apache.flink.types.Value"))
    return named(Category::Value, type.type);
  if (classes_[id].origin == jvm::Origin::Unknown || mayWriteItself(classes_, id))
    return named(Category::Unknown, type.type);

  if (classes_[id].kind == jvm::ClassKind::Enum || classes_.inherits(id, "java.lang.Enum"))
    return named(Category::Enum, type.type);
  for (const auto& [interface, releases] : kSpecialTypes) {
    if (has(release_, releases) && classes_.inherits(id, interface))
      return make({Category::Special, std::string(interface)});
  }
  if (TypeRef collection = extractCollection(type)) return collection;
  if (classes_.inherits(id, "org.apache.avro.specific.SpecificRecordBase"))
    return extractAvro(type);
  if (classes_[id].kind == jvm::ClassKind::Interface || classes_[id].isGenericToFlink)
    return generic(type.type, libraryFallback(classes_, id));
  if (classes_[id].origin == jvm::Origin::Library) return named(Category::Unknown, type.type);
  return extractPojo(hierarchy, type);
}

TypeRef Extractor::extractTuple(const Hierarchy& hierarchy, const Reflected& type) {
  if (classes_[type.type.base].name == kTuple) {
    refuse(
        "Usage of class Tuple as a type is not allowed. Use a concrete subclass (e.g. Tuple1, "
        "Tuple2, etc.) instead.");
  }
  Hierarchy extended = hierarchy;
  const Reflected tuple = climbToTuple(classes_, extended, type);
  if (classes_[tuple.type.base].name == concat({kTuple, "0"})) return compose(Category::Tuple, {});
  if (!tuple.isParameterized()) refuse("Tuple needs to be parameterized by using generics.");
  std::vector<TypeRef> fields;
  for (size_t i = 0; i < tuple.type.arguments->size(); ++i)
    fields.push_back(extractArgument(extended, tuple.argument(i)));

  const bool addsFields =
      std::ranges::any_of(instanceFields(classes_, type.type.base), [&](auto id) {
        return classes_[id].isPublic && classes_[classes_[id].owner].origin == jvm::Origin::User;
      });
  if (addsFields) {
    // Where such a class is no POJO either, Flink has no type at all.
    const TypeRef asPojo = extractPojo(hierarchy, type);
    const bool isNull = asPojo->is(Category::Generic) && classes_[type.type.base].isPublic;
    return isNull ? named(Category::Unknown, type.type) : asPojo;
  }
  TypeInfo made = *named(Category::Tuple, type.type);
  const TypeRef plain = compose(Category::Tuple, fields);
  made.category = plain->category;
  made.components = plain->components;
  return make(std::move(made));
}

TypeRef Extractor::extractArgument(Hierarchy hierarchy, const Reflected& argument) {
  const Reflected value = materialize(classes_, hierarchy, argument);
  hierarchy.push_back(value);
  return extract(std::move(hierarchy), value);
}

// Null unless it is a List, a Set or a Map of plain classes, on a release that has types for those.
TypeRef Extractor::extractCollection(const Reflected& type) {
  const auto* row = std::ranges::find(kNullableCollections, classes_[type.type.base].name,
                                      &std::pair<std::string_view, Category>::first);
  if (row == std::end(kNullableCollections) || !type.isParameterized() ||
      !has(release_, traits::kCollectionsHaveTypes))
    return nullptr;
  const std::span<const jvm::Type> arguments = type.type.typeArguments();
  if (!std::ranges::all_of(arguments,
                           [](const jvm::Type& one) { return Reflected{one}.isClass(); }))
    return nullptr;
  std::vector<TypeRef> components;
  for (const jvm::Type& argument : arguments) {
    // Flink starts afresh for each element, so it never notices a class that holds its own kind.
    Extractor fresh(classes_, release_, factories_);
    fresh.restarts_ = restarts_;
    fresh.restarts_.push_back(erasedName(classes_, argument));
    if (std::ranges::count(restarts_, fresh.restarts_.back()) > 0)
      throw TypeError{kStackOverflow, fresh.restarts_.back()};
    fresh.depth_ = depth_;
    fresh.steps_ = steps_;
    components.push_back(fresh.ofClass(argument));
    steps_ = fresh.steps_;
  }
  return compose(row->second, components);
}

TypeRef Extractor::extractAvro(const Reflected& type) {
  const bool isUsers = classes_[type.type.base].origin == jvm::Origin::User;
  const TypeRef plain = isUsers ? extractPojo({type.raw()}, type.raw()) : unknownType();
  if (!plain->is(Category::Pojo)) return named(Category::Unknown, type.type);
  std::vector<Component> fields = plain->components;
  for (Component& field : fields) {
    if (field.type->className == "java.lang.CharSequence")
      field.type = generic(typeNamed(classes_, "org.apache.avro.util.Utf8"), Fallback::Library);
  }
  return pojo(type.type.base, std::move(fields), {}, Category::AvroSpecific);
}

TypeRef Extractor::extractPojo(Hierarchy hierarchy, const Reflected& type) {
  const jvm::ClassId id = type.type.base;
  std::ranges::copy(withSuperclasses(classes_, type), std::back_inserter(hierarchy));
  PojoVerdict verdict = judgePojo(classes_, release_, id, hierarchy);
  if (verdict.isPojo == jvm::Answer::Unknown) return named(Category::Unknown, type.type);
  if (verdict.isPojo == jvm::Answer::No) {
    // Their types are dropped, but a collection of the class's own kind never ends.
    if (has(release_, traits::kCollectionsHaveTypes)) {
      for (const jvm::FieldId field : fieldsBeforeFailure(classes_, id, verdict.rules))
        extractField(hierarchy, field);
    }
    return generic(type.type, Fallback::PojoRule, std::move(verdict.rules));
  }
  std::vector<Component> fields;
  for (const jvm::FieldId field : instanceFields(classes_, id))
    fields.push_back(
        {classes_[field].name, extractField(hierarchy, field), classes_[field].location});
  return pojo(id, std::move(fields), std::move(verdict.rules));
}

TypeRef Extractor::extractField(Hierarchy hierarchy, jvm::FieldId id) {
  const Reflected type{classes_.genericTypeOf(id), classes_[id].owner};
  try {
    if (const jvm::ClassId factory = annotatedFactory(classes_[id].annotations))
      return fromFactory(hierarchy, factory, type, type);
    hierarchy.push_back(type);
    return extract(std::move(hierarchy), type);
  } catch (const TypeError& error) {
    if (error.exception != kInvalidTypes) throw;
    return generic(type.hasClass() ? type.type : typeNamed(classes_, "java.lang.Object"),
                   Fallback::Erased);
  }
}

jvm::ClassId Extractor::closestFactory(Hierarchy& hierarchy, const Reflected& type) {
  for (const Reflected& link : withSuperclasses(classes_, type)) {
    hierarchy.push_back(link);
    const jvm::Class& owner = classes_.withMembers(link.type.base);
    const auto registered = factories_.registered.find(owner.name);
    if (link.isClass() && registered != factories_.registered.end())
      return classes_.require(registered->second);
    if (owner.name == kEither) return classes_.require(kEitherFactory);
    if (const jvm::ClassId factory = annotatedFactory(owner.annotations)) return factory;
  }
  return {};
}

TypeRef Extractor::fromFactory(const Hierarchy& hierarchy, jvm::ClassId factory,
                               const Reflected& type, const Reflected& annotated) {
  TypeArguments arguments;
  if (annotated.isParameterized()) {
    for (const jvm::TypeParameter& parameter :
         classes_.withGenerics(annotated.type.base).typeParameters) {
      const Reflected argument = annotated.argument(arguments.size());
      arguments.emplace_back(parameter.name, nullptr);
      try {
        arguments.back().second = extractArgument(hierarchy, argument);
      } catch (const TypeError& error) {
        if (error.exception != kInvalidTypes) throw;
      }
    }
  }
  if (classes_[factory].name == kEitherFactory) return eitherOf(arguments);
  return factories_.run(factory, type.type, arguments);
}

}  // namespace joblens::types
