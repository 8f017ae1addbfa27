// The part of type extraction that starts from a function: its result, and what its inputs add.

#include <algorithm>

#include "base/text.h"
#include "types/extractor.h"

namespace joblens::types {
namespace {

constexpr std::string_view kFunction = "org.apache.flink.api.common.functions.Function";

[[noreturn]] void refuseInput(std::initializer_list<std::string_view> reason) {
  throw TypeError{kInvalidTypes, "Input mismatch: " + concat(reason)};
}

void demandTypeArguments(jvm::Classes& classes, const Reflected& type, jvm::ClassId base) {
  if (type.isVague() || !type.isClass() || type.type.dimensions > 0 ||
      classes.withGenerics(type.type.base).typeParameters.empty())
    return;
  throw TypeError{
      kInvalidTypes,
      concat({"The generic type parameters of '", classes.simpleName(type.type.base),
              "' are missing. In many cases lambda methods don't provide enough information for "
              "automatic type extraction when Java generics are involved. An easy workaround is to "
              "use an (anonymous) class instead that implements the '",
              classes[base].name,
              "' interface. Otherwise the type has to be specified explicitly using type "
              "information."})};
}

// Throws unless records of type `input` are what a function declares to take.
void matchInput(jvm::Classes& classes, Hierarchy hierarchy, Reflected declared,
                const TypeInfo& input) {
  declared = materialize(classes, hierarchy, declared);
  if (declared.isVariable() || declared.isVague() || declared.isWildcard() ||
      classes.unknownAncestor(declared.type.base))
    return;
  const std::string name = erasedName(classes, declared.type);
  const auto demandClass = [&](std::string_view kind, std::string_view wanted, bool holds) {
    if (holds) return;
    refuseInput({kind, " type '…'", wanted, " expected but was '",
                 canonicalName(classes, declared.type), "'."});
  };
  if (input.is(Category::Basic) && name != input.className) {
    const TypeRef own = builtInType(name);
    if (!own || !own->is(Category::Basic)) refuseInput({"Basic type expected."});
    refuseInput({"Basic type '", toString(input), "' expected but was '", toString(*own), "'."});
  } else if (input.is(Category::Time) && input.className.starts_with("java.sql.")) {
    if (name != input.className) refuseInput({"SQL time type …"});
  } else if (input.is(Category::Tuple)) {
    if (!classes.inherits(declared.plainClass(), kTuple)) refuseInput({"Tuple type expected."});
    if (name == kTuple) refuseInput({"Concrete subclass of Tuple expected."});
    const Reflected tuple = climbToTuple(classes, hierarchy, declared);
    if (!tuple.isParameterized() && !input.components.empty())
      refuseInput({"Parameterized Tuple type expected."});
    for (size_t i = 0; i < input.components.size(); ++i)
      matchInput(classes, hierarchy, tuple.argument(i), *input.components[i].type);
  } else if (input.isArray()) {
    if (declared.type.dimensions == 0)
      refuseInput({input.is(Category::ObjectArray) ? "Object array" : "Array", " type expected."});
    for (const Component& element : input.components)
      matchInput(classes, hierarchy, declared.element(), *element.type);
  } else if (input.is(Category::Pojo) || input.is(Category::AvroSpecific)) {
    if (declared.hasClass()) demandClass("POJO", "", name == input.className);
  } else if (input.is(Category::Enum)) {
    if (name != input.className) refuseInput({"Enum type …"});
  } else if (input.is(Category::Generic) && declared.plainClass() && name != "java.lang.Object") {
    const jvm::ClassId given = classes.require(input.className);
    demandClass("Generic", " or a subclass of it",
                classes.inherits(given, declared.type.base) || classes.unknownAncestor(given));
  }
}

}  // namespace

// Adds each class on the way to the hierarchy. Vague where the input does not show the way.
Reflected Extractor::argumentOf(Hierarchy& hierarchy, jvm::ClassId type, jvm::ClassId base,
                                size_t position) {
  for (size_t most = classes_.ancestors(type).size(); most-- > 0;) {
    hierarchy.push_back({typeOf(classes_, type)});
    std::vector<jvm::ClassId> supertypes = classes_[type].interfaces;
    supertypes.push_back(classes_[type].superclass);
    const auto next = std::ranges::find_if(
        supertypes, [&](jvm::ClassId supertype) { return classes_.inherits(supertype, base); });
    if (next == supertypes.end()) break;
    hierarchy.push_back(genericSupertype(classes_, type, *next));
    if (*next == base && hierarchy.back().isParameterized())
      return hierarchy.back().argument(position);
    // The table writes a few classes without their signatures.
    if (classes_[type].origin != jvm::Origin::User && !hierarchy.back().isParameterized() &&
        !classes_.withGenerics(*next).typeParameters.empty())
      return {};
    type = *next;
  }
  if (type != base) return {};
  throw TypeError{kInvalidTypes,
                  concat({"The types of the interface ", classes_[base].name,
                          " could not be inferred. Support for synthetic interfaces, lambdas, and "
                          "generic or raw types is limited at this point"})};
}

TypeRef Extractor::ofArgument(jvm::ClassId type, std::string_view base, size_t position) {
  Hierarchy hierarchy;
  const Reflected argument = argumentOf(hierarchy, type, classes_.require(base), position);
  return extract(std::move(hierarchy), argument);
}

TypeRef Extractor::resultOf(jvm::ClassId function, const FunctionKind& kind,
                            const InputTypes& inputs) {
  const jvm::ClassId base = classes_.require(concat({"org.apache.flink.", kind.base}));
  if (classes_[function].kind == jvm::ClassKind::Lambda)
    return resultOfLambda(classes_[function], base, kind);
  checkInput(function, base, kind.input, inputs.first);
  checkInput(function, base, kind.input + 1U, inputs.second);
  inputs_ = inputs;
  Hierarchy hierarchy;
  const Reflected result = argumentOf(hierarchy, function, base, kind.result);
  return extract(std::move(hierarchy), result);
}

TypeRef Extractor::resultOfLambda(const jvm::Class& lambda, jvm::ClassId base,
                                  const FunctionKind& kind) {
  // A lambda's own method is erased, whatever its types are.
  if (!kind.collector.empty() && !lambda.isMethodReference && lambda.origin == jvm::Origin::User)
    demandTypeArguments(classes_, {typeNamed(classes_, kind.collector)}, base);
  if (!lambda.implementation) return unknownType();
  Reflected result{lambda.implementation->returns};
  if (!kind.collector.empty()) {
    if (lambda.implementation->parameters.empty()) return unknownType();
    const Reflected collector{lambda.implementation->parameters.back()};
    demandTypeArguments(classes_, collector, base);
    result = collector.argument(0);
  }
  demandTypeArguments(classes_, result, base);
  return extract({}, result);
}

void Extractor::checkInput(jvm::ClassId function, jvm::ClassId base, size_t position,
                           const TypeRef& input) {
  if (!input) return;
  Hierarchy hierarchy;
  Reflected declared;
  try {
    declared = argumentOf(hierarchy, function, base, position);
  } catch (const TypeError&) {
    // Flink lets a raw function take anything.
    return;
  }
  matchInput(classes_, std::move(hierarchy), declared, *input);
}

TypeRef Extractor::fromInputs(const Hierarchy& hierarchy, const Reflected& variable) {
  const Hierarchy function(hierarchy.begin(),
                           std::ranges::find_if(hierarchy, [&](const Reflected& link) {
                             return !classes_.inherits(link.plainClass(), kFunction);
                           }));
  size_t position = 0;
  for (const TypeRef& input : {inputs_.first, inputs_.second}) {
    if (!input || function.empty()) break;
    if (TypeRef found =
            findInInput(variable, function, function.back().argument(position++), input))
      return found;
  }
  throw TypeError{
      kInvalidTypes,
      concat({"Type of TypeVariable '", variable.type.variable,
              "' in '…' could not be determined. This is most likely a type erasure problem. The "
              "type extraction currently supports types with generic variables only in cases where "
              "all variables in the return type can be deduced from the input type(s). Otherwise "
              "the type has to be specified explicitly using type information."})};
}

// The part of `input` that stands where `declared` has the variable. Null where it has it nowhere.
TypeRef Extractor::findInInput(const Reflected& variable, Hierarchy hierarchy,
                               const Reflected& declared, const TypeRef& input) {
  if (isSameVariable(declared, variable)) return input;
  const Reflected type = materialize(classes_, hierarchy, declared);
  if (type.isVague()) return unknownType();
  if (type.isVariable()) return isSameVariable(type, variable) ? input : nullptr;
  // Without type arguments, it cannot hold the function's variable.
  if (type.isClass() || type.isWildcard()) return nullptr;
  if (input->is(Category::Unknown) || (hasFactory(type.type) && !input->is(Category::Either)))
    return unknownType();

  std::vector<std::pair<Reflected, TypeRef>> parts;
  if (type.type.dimensions > 0) {
    if (input->isArray() && !input->components.empty())
      parts.emplace_back(type.element(), input->components[0].type);
  } else if (input->is(Category::Tuple) || input->is(Category::Either)) {
    const Reflected whole = input->is(Category::Tuple) && classes_.inherits(type.type.base, kTuple)
                                ? climbToTuple(classes_, hierarchy, type)
                                : type;
    for (const Component& component : input->components)
      parts.emplace_back(whole.argument(parts.size()), component.type);
  } else if (input->is(Category::Pojo)) {
    std::ranges::copy(withSuperclasses(classes_, type), std::back_inserter(hierarchy));
    for (const jvm::FieldId id : instanceFields(classes_, type.type.base)) {
      const auto field = std::ranges::find(input->components, classes_[id].name, &Component::name);
      if (field != input->components.end())
        parts.emplace_back(Reflected{classes_.genericTypeOf(id), classes_[id].owner}, field->type);
    }
  }
  for (const auto& [part, partType] : parts) {
    if (TypeRef found = findInInput(variable, hierarchy, part, partType)) return found;
  }
  return nullptr;
}

}  // namespace joblens::types
