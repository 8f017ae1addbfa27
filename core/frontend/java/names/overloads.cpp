#include "frontend/java/names/overloads.h"

#include <algorithm>

namespace joblens::java {
namespace {

enum class Phase : uint8_t { Strict, Boxing, Varargs };

bool widens(Kind from, Kind to) {
  if (from == to) return true;
  if (from < Kind::Byte || from > Kind::Double || to > Kind::Double || to == Kind::Char)
    return false;
  return from < to;
}

bool takesLambda(Declarations& declarations, const Type& lambda, ClassId target) {
  const jvm::Class& type = declarations.classes[target];
  if (type.origin == jvm::Origin::Unknown) return true;
  if (type.kind != jvm::ClassKind::Interface) return false;
  ClassInfo* info = declarations.infoOf(target);
  if (info == nullptr || lambda.arity < 0) return true;
  for (const Method& method : declarations.complete(*info).methods) {
    if (!method.hasCode()) return std::ssize(method.parameters) == lambda.arity;
  }
  return true;
}

bool takesCount(size_t parameters, bool isVarargs, size_t arguments) {
  return parameters == arguments || (isVarargs && arguments + 1 >= parameters);
}

Type parameterAt(const Method& method, size_t position, Phase phase) {
  if (phase != Phase::Varargs || position + 1 < method.parameters.size())
    return method.parameters[position];
  Type element = method.parameters.back();
  --element.dimensions;
  return element;
}

bool appliesIn(Declarations& declarations, const Method& method, std::span<const Type> arguments,
               Phase phase) {
  if (phase == Phase::Varargs && !method.isVarargs) return false;
  if (!takesCount(method.parameters.size(), phase == Phase::Varargs, arguments.size()))
    return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!fits(declarations, arguments[i], parameterAt(method, i, phase), phase != Phase::Strict))
      return false;
  }
  return true;
}

bool isAsSpecific(Declarations& declarations, const Method& method, const Method& other,
                  size_t count, Phase phase) {
  for (size_t i = 0; i < count; ++i) {
    if (!fits(declarations, parameterAt(method, i, phase), parameterAt(other, i, phase), false))
      return false;
  }
  return true;
}

constexpr int kFitsScore = 200;

// Negative where the number of arguments is wrong, and at least kFitsScore where their types fit.
int scoreOf(Declarations& declarations, const jvm::LibraryMethod& method,
            std::span<const Type> arguments) {
  if (!takesCount(method.parameters.size(), method.isVarargs, arguments.size())) return -1;
  bool strictly = !method.isVarargs;
  bool loosely = true;
  int exact = 0;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Type parameter = libraryParameter(declarations, method, i);
    strictly = strictly && fits(declarations, arguments[i], parameter, false);
    loosely = loosely && (parameter.is(Type::Form::Vague) ||
                          fits(declarations, arguments[i], parameter, true));
    exact += parameter.base == arguments[i].base ? 1 : 0;
  }
  return (loosely ? kFitsScore : 0) + (strictly ? kFitsScore / 2 : 0) +
         std::min(exact, kFitsScore / 4);
}

}  // namespace

bool fits(Declarations& declarations, const Type& from, const Type& to, bool withBoxing) {
  using Form = Type::Form;
  const bool fromPrimitive = from.is(Form::Primitive) && from.dimensions == 0;
  const bool toPrimitive = to.is(Form::Primitive) && to.dimensions == 0;
  if (from.is(Form::Vague) || !to.base) return true;
  if (from.is(Form::Null)) return !toPrimitive;
  if (from.is(Form::Function))
    return to.dimensions == 0 &&
           (to.is(Form::Variable) || takesLambda(declarations, from, to.base));
  if (fromPrimitive != toPrimitive && !withBoxing) return false;
  if (toPrimitive) return from.dimensions == 0 && widens(from.kind, to.kind);
  jvm::Classes& classes = declarations.classes;
  const std::string& target = classes[to.base].name;
  if (from.dimensions != to.dimensions) {
    return from.dimensions > to.dimensions &&
           (target == "java.lang.Object" || target == "java.io.Serializable");
  }
  if (from.dimensions > 0 && from.is(Form::Primitive) != to.is(Form::Primitive)) return false;
  if (target == "java.lang.Object" || classes.inherits(from.base, target)) return true;
  return to.kind == Kind::Object && classes.unknownAncestor(from.base);
}

Overload chooseOverload(Declarations& declarations, std::span<const Method* const> candidates,
                        std::span<const Type> arguments) {
  if (candidates.size() > 1)
    declarations.spend(candidates.size(), declarations.classes[candidates[0]->owner->id].location);
  Overload choice;
  bool hasRivals = false;
  for (const Method* method : candidates) {
    if (!takesCount(method->parameters.size(), method->isVarargs, arguments.size())) continue;
    hasRivals = hasRivals || (choice.method != nullptr && !canOverride(*choice.method, *method));
    if (choice.method == nullptr) choice.method = method;
  }
  if (choice.method == nullptr) return choice;
  choice.isGuess = hasRivals && std::ranges::any_of(arguments, [](const Type& type) {
                     return type.is(Type::Form::Vague);
                   });
  for (const Phase phase : {Phase::Strict, Phase::Boxing, Phase::Varargs}) {
    for (const Method* method : candidates) {
      if (!appliesIn(declarations, *method, arguments, phase)) continue;
      const bool isBetter =
          !choice.applies ||
          (isAsSpecific(declarations, *method, *choice.method, arguments.size(), phase) &&
           !isAsSpecific(declarations, *choice.method, *method, arguments.size(), phase));
      if (isBetter) choice.method = method;
      choice.applies = true;
    }
    if (choice.applies) break;
  }
  return choice;
}

bool canOverride(const Method& method, const Method& base) {
  if (method.owner == base.owner) return &method == &base;
  return std::ranges::equal(
      method.parameters, base.parameters, [](const Type& own, const Type& inherited) {
        return inherited.is(Type::Form::Variable) ||
               (own.base == inherited.base && own.dimensions == inherited.dimensions &&
                own.is(Type::Form::Primitive) == inherited.is(Type::Form::Primitive));
      });
}

Type libraryParameter(Declarations& declarations, const jvm::LibraryMethod& method,
                      size_t position) {
  const bool isVariable = method.isVarargs && position + 1 >= method.parameters.size();
  Type type =
      declarations.typeNamed(isVariable ? method.parameters.back() : method.parameters[position]);
  if (isVariable) --type.dimensions;
  return type;
}

const jvm::LibraryMethod* chooseLibraryOverload(Declarations& declarations, ClassId owner,
                                                std::string_view name,
                                                std::span<const Type> arguments) {
  if (!owner) return nullptr;
  const jvm::LibraryMethod* best = nullptr;
  int bestScore = -1;
  for (const jvm::LibraryMethod& method : declarations.classes.libraryMethods(owner, name)) {
    const int score = scoreOf(declarations, method, arguments);
    if (score > bestScore) {
      best = &method;
      bestScore = score;
    }
  }
  return best;
}

ClassId namesakeThatTakes(Declarations& declarations, ClassId owner, std::string_view name,
                          std::span<const Type> arguments) {
  const std::span<const ClassId> namesakes = declarations.namesakesOf(owner);
  const auto takes = [&](ClassId type) {
    const jvm::LibraryMethod* method = chooseLibraryOverload(declarations, type, name, arguments);
    return method != nullptr && scoreOf(declarations, *method, arguments) >= kFitsScore;
  };
  if (namesakes.size() < 2 || takes(owner)) return owner;
  const auto better = std::ranges::find_if(
      namesakes, [&](ClassId type) { return declarations.isInRelease(type) && takes(type); });
  return better == namesakes.end() ? owner : *better;
}

}  // namespace joblens::java
