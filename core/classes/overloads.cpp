#include "classes/overloads.h"

#include <algorithm>

namespace joblens::jvm {
namespace {

enum class Phase : uint8_t { Strict, Boxing, Varargs };

bool widens(Kind from, Kind to) {
  if (from == to) return true;
  if (from < Kind::Byte || from > Kind::Double || to > Kind::Double || to == Kind::Char)
    return false;
  return from < to;
}

bool takesLambda(Classes& classes, const Type& lambda, ClassId target) {
  if (classes[target].origin == Origin::Unknown) return true;
  if (classes[target].kind != ClassKind::Interface) return false;
  if (lambda.arity < 0) return true;
  const Method* method = classes.functionalMethod(target);
  return method == nullptr || std::ssize(method->parameters) == lambda.arity;
}

bool takesCount(size_t parameters, bool isVarargs, size_t arguments) {
  return parameters == arguments || (isVarargs && arguments + 1 >= parameters);
}

Type parameterAt(Classes& classes, const Method& method, size_t position, Phase phase) {
  return phase == Phase::Varargs ? parameterFor(classes, method, position)
                                 : classes.signatureOf(method).parameters[position];
}

bool appliesIn(Classes& classes, const Method& method, std::span<const Type> arguments,
               Phase phase) {
  if (phase == Phase::Varargs && !method.isVarargs) return false;
  if (!takesCount(method.parameters.size(), phase == Phase::Varargs, arguments.size()))
    return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!fits(classes, arguments[i], parameterAt(classes, method, i, phase),
              phase != Phase::Strict))
      return false;
  }
  return true;
}

bool isAsSpecific(Classes& classes, const Method& method, const Method& other, size_t count,
                  Phase phase) {
  for (size_t i = 0; i < count; ++i) {
    if (!fits(classes, parameterAt(classes, method, i, phase),
              parameterAt(classes, other, i, phase), false))
      return false;
  }
  return true;
}

bool takesAnything(const Classes& classes, const Type& parameter) {
  return parameter.dimensions == 0 && classes[parameter.base].name == "java.lang.Object";
}

constexpr int kFitsScore = 200;

// Negative where the number of arguments is wrong, and at least kFitsScore where their types fit.
int scoreOf(Classes& classes, const Method& method, std::span<const Type> arguments) {
  if (!takesCount(method.parameters.size(), method.isVarargs, arguments.size())) return -1;
  bool strictly = !method.isVarargs;
  bool loosely = true;
  int exact = 0;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Type parameter = parameterFor(classes, method, i);
    strictly = strictly && fits(classes, arguments[i], parameter, false);
    loosely = loosely &&
              (takesAnything(classes, parameter) || fits(classes, arguments[i], parameter, true));
    exact += parameter.base == arguments[i].base ? 1 : 0;
  }
  return (loosely ? kFitsScore : 0) + (strictly ? kFitsScore / 2 : 0) +
         std::min(exact, kFitsScore / 4);
}

}  // namespace

bool fits(Classes& classes, const Type& from, const Type& to, bool withBoxing) {
  using Form = Type::Form;
  const bool fromPrimitive = from.is(Form::Primitive) && from.dimensions == 0;
  const bool toPrimitive = to.is(Form::Primitive) && to.dimensions == 0;
  if (from.is(Form::Vague) || !to.base) return true;
  if (from.is(Form::Null)) return !toPrimitive;
  if (from.is(Form::Function))
    return to.dimensions == 0 && (to.is(Form::Variable) || takesLambda(classes, from, to.base));
  if (fromPrimitive != toPrimitive && !withBoxing) return false;
  if (toPrimitive) return from.dimensions == 0 && widens(from.kind, to.kind);

  const std::string& target = classes[to.base].name;
  if (from.dimensions != to.dimensions) {
    return from.dimensions > to.dimensions &&
           (target == "java.lang.Object" || target == "java.io.Serializable");
  }
  if (from.dimensions > 0 && from.is(Form::Primitive) != to.is(Form::Primitive)) return false;
  if (target == "java.lang.Object" || classes.inherits(from.base, target)) return true;
  return to.kind == Kind::Object && classes.unknownAncestor(from.base);
}

Overload chooseOverload(Classes& classes, std::span<const Method* const> candidates,
                        std::span<const Type> arguments) {
  Overload choice;
  bool hasRivals = false;
  for (const Method* method : candidates) {
    if (!takesCount(method->parameters.size(), method->isVarargs, arguments.size())) continue;
    hasRivals =
        hasRivals || (choice.method != nullptr && !canOverride(classes, *choice.method, *method));
    if (choice.method == nullptr) choice.method = method;
  }
  if (choice.method == nullptr) return choice;
  choice.isGuess = hasRivals && std::ranges::any_of(arguments, [](const Type& type) {
                     return type.is(Type::Form::Vague);
                   });

  for (const Phase phase : {Phase::Strict, Phase::Boxing, Phase::Varargs}) {
    for (const Method* method : candidates) {
      if (!appliesIn(classes, *method, arguments, phase)) continue;
      const bool isBetter =
          !choice.applies ||
          (isAsSpecific(classes, *method, *choice.method, arguments.size(), phase) &&
           !isAsSpecific(classes, *choice.method, *method, arguments.size(), phase));
      if (isBetter) choice.method = method;
      choice.applies = true;
    }
    if (choice.applies) break;
  }
  return choice;
}

Overload chooseUserOverload(Classes& classes, ClassId owner, std::string_view name,
                            std::span<const Type> arguments, size_t& compared) {
  const Methods& candidates = classes.userMethods(owner, name);
  if (candidates.size() <= 1) return chooseOverload(classes, candidates, arguments);
  // No method is more specific than one that takes just these types.
  const bool areExact = std::ranges::all_of(arguments, [](const Type& type) {
    return type.is(Type::Form::Exact) || type.is(Type::Form::Primitive);
  });
  if (const Method* exact = areExact ? classes.userMethodTaking(owner, name, arguments) : nullptr)
    return {exact, true};
  compared += candidates.size();
  return chooseOverload(classes, candidates, arguments);
}

bool canOverride(Classes& classes, const Method& method, const Method& base) {
  if (method.owner == base.owner) return &method == &base;
  if (!method.descriptor.empty() && !base.descriptor.empty())
    return method.descriptor == base.descriptor;
  return std::ranges::equal(
      classes.signatureOf(method).parameters, classes.signatureOf(base).parameters,
      [](const Type& own, const Type& inherited) {
        return inherited.is(Type::Form::Variable) ||
               (own.base == inherited.base && own.dimensions == inherited.dimensions &&
                own.is(Type::Form::Primitive) == inherited.is(Type::Form::Primitive));
      });
}

Type parameterFor(Classes& classes, const Method& method, size_t position) {
  const std::vector<Type>& parameters = classes.signatureOf(method).parameters;
  return method.isVarargs && position + 1 >= parameters.size() ? parameters.back().element()
                                                               : parameters[position];
}

const Method* chooseLibraryOverload(Classes& classes, ClassId owner, std::string_view name,
                                    std::span<const Type> arguments) {
  const Method* best = nullptr;
  int bestScore = -1;
  const bool areExact =
      std::ranges::all_of(arguments, [](const Type& type) { return type.is(Type::Form::Exact); });
  for (const Method* method : classes.libraryMethods(owner, name)) {
    const int score = scoreOf(classes, *method, arguments);
    const bool isNarrower =
        areExact && score == bestScore && score >= kFitsScore && !method->isVarargs &&
        !best->isVarargs &&
        isAsSpecific(classes, *method, *best, arguments.size(), Phase::Strict) &&
        !isAsSpecific(classes, *best, *method, arguments.size(), Phase::Strict);
    if (score > bestScore || isNarrower) {
      best = method;
      bestScore = score;
    }
  }
  return best;
}

bool fitsLibraryMethod(Classes& classes, const Method& method, std::span<const Type> arguments) {
  return scoreOf(classes, method, arguments) >= kFitsScore;
}

}  // namespace joblens::jvm
