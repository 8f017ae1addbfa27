// Generic calls: what each argument is expected to be, and the type that comes out.

#include <algorithm>

#include "classes/overloads.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

bool isVague(const Type& type) { return type.is(Type::Form::Vague); }

bool isFunctionNode(const Node& node) {
  return node.is(Syntax::Lambda) || node.is(Syntax::MethodRef);
}

// The lambdas and method references that an argument may evaluate to.
void collectFunctions(const Node& node, std::vector<const Node*>& found) {
  if (isFunctionNode(node)) found.push_back(&node);
  if (node.is(Syntax::Parentheses)) collectFunctions(operandOf(node), found);
  if (!node.is(Syntax::Conditional)) return;
  collectFunctions(ConditionalSyntax(node).whenTrue, found);
  collectFunctions(ConditionalSyntax(node).whenFalse, found);
}

std::vector<const Node*> functionsIn(const Node& argument) {
  std::vector<const Node*> found;
  collectFunctions(argument, found);
  return found;
}

// An array in the place of variable arguments is passed as it is.
Type declaredFor(jvm::Classes& classes, const jvm::Method& method, std::span<const Type> given,
                 size_t index) {
  const std::vector<Type>& parameters = classes.signatureOf(method).parameters;
  const Type& last = parameters.back();
  const bool isWhole = given.size() == parameters.size() && index + 1 == given.size() &&
                       given[index].dimensions >= last.dimensions &&
                       (given[index].dimensions > 1 || !given[index].is(Type::Form::Primitive));
  return isWhole ? last : jvm::parameterFor(classes, method, index);
}

// The class is known, but the type may be a subtype or have any type arguments.
Type blurred(const Type& type) {
  if (type.is(Type::Form::Primitive) || type.kind != Kind::Object) return {};
  Type vague = jvm::erasure(type);
  vague.form = Type::Form::Vague;
  return vague;
}

}  // namespace

// javac looks at an argument whose type may depend on its target only after the receiver and the
// other arguments, which shows in the numbers of anonymous classes.
bool isDeferredArgument(const Node& argument) {
  const Node& last = argument.is(Syntax::Chain) ? argument.children.back() : argument;
  switch (last.kind) {
    case Syntax::Lambda:
    case Syntax::MethodRef:
    case Syntax::Parentheses:
    case Syntax::Conditional:
    case Syntax::Switch:
      return true;
    case Syntax::Call:
      return !last.has(kTypeArguments);
    default:
      return last.is(Syntax::New) && last.has(kDiamond);
  }
}

void Binder::plainArguments(const Node& call, NodeSpan list) {
  std::vector<Type>& types = bindingOf(call).argumentTypes;
  types.resize(list.size());
  for (size_t i = 0; i < list.size(); ++i) {
    const Node& argument = list[i];
    if (!isDeferredArgument(argument)) {
      types[i] = expression(argument);
    } else if (isFunctionNode(argument)) {
      types[i] = shapeOfFunction(argument);
    } else if (argument.is(Syntax::New)) {
      types[i] = withVagueArguments(resolve(NewSyntax(argument).type));
    }
  }
}

Type Binder::withVagueArguments(const Type& type) {
  if (!type.base) return type;
  const size_t count = classes_.withGenerics(type.base).typeParameters.size();
  return jvm::parameterized(classes_, type.base, std::vector<Type>(count));
}

Binder::Callee Binder::chooseCallee(const CallShape& shape, std::span<const Type> given) {
  size_t compared = 0;
  const jvm::Overload own =
      jvm::chooseUserOverload(classes_, shape.owner, shape.name, given, compared);
  declarations_.spend(compared, shape.location);
  const jvm::Method* inherited =
      own.applies ? nullptr : jvm::chooseLibraryOverload(classes_, shape.owner, shape.name, given);
  if (inherited == nullptr)
    return {own.method, own.applies && !own.isGuess, own.method != nullptr && !own.isGuess};
  const bool hasVague = std::ranges::any_of(given, isVague);
  Callee callee{inherited, jvm::fitsLibraryMethod(classes_, *inherited, given), !hasVague};
  const auto isOpen = [](const Type& type) {
    return isVague(type) || (type.is(Type::Form::Function) && type.arity < 0);
  };
  if (std::ranges::none_of(given, isOpen)) return callee;
  for (const jvm::Method* other : classes_.libraryMethods(shape.owner, shape.name)) {
    if (other->parameters != inherited->parameters &&
        jvm::fitsLibraryMethod(classes_, *other, given))
      callee.rivals.push_back(other);
  }
  return callee;
}

jvm::Inference Binder::infer(const CallShape& shape, const jvm::Method& method, NodeSpan list,
                             std::span<const Type> given) {
  const jvm::Signature& signature = classes_.signatureOf(method);
  jvm::Inference inference(classes_, method.owner, signature,
                           method.isStatic ? Type() : shape.receiver, shape.infersClass);
  inference.state(shape.typeArguments);
  inference.use(shape.infersClass ? jvm::selfType(classes_, method.owner) : signature.returns,
                shape.target);
  for (size_t i = 0; i < given.size(); ++i) {
    const Type declared = declaredFor(classes_, method, given, i);
    const std::vector<const Node*> functions =
        i < list.size() ? functionsIn(list[i]) : std::vector<const Node*>();
    if (functions.empty()) inference.pass(given[i], declared);
    for (const Node* function : functions) {
      const Closure* closure = bindingOf(*function).closure;
      const auto expected =
          closure != nullptr ? jvm::functionType(classes_, declared) : std::nullopt;
      if (!expected) continue;
      for (const Type& result : closure->results) inference.pass(result, expected->returns);
      if (closure->writtenParameters.size() != expected->parameters.size()) continue;
      for (size_t at = 0; at < expected->parameters.size(); ++at)
        inference.equate(closure->writtenParameters[at], expected->parameters[at]);
    }
  }
  return inference;
}

Type Binder::expectedArgument(const CallShape& shape, NodeSpan list, std::span<const Type> given,
                              size_t index) {
  const Callee callee = chooseCallee(shape, given);
  if (!callee.applies) return {};
  const Type declared = declaredFor(classes_, *callee.method, given, index);
  if (std::ranges::any_of(callee.rivals, [&](const jvm::Method* rival) {
        return declaredFor(classes_, *rival, given, index).base != declared.base;
      }))
    return {};
  if (declared.arguments == nullptr && !declared.is(Type::Form::Variable)) return declared;
  const jvm::Inference inference = infer(shape, *callee.method, list, given);
  // A lambda's parameters cannot wait for what comes later.
  return functionsIn(list[index]).empty() ? inference.settled(declared)
                                          : inference.solved(declared);
}

void Binder::deferredArguments(const Node& call, NodeSpan list, const CallShape& shape) {
  std::vector<Type>& given = bindingOf(call).argumentTypes;
  // Each expectation looks at every argument, so the long list of a factory gets none.
  constexpr size_t kMostInferredArguments = 32;
  for (size_t i = 0; i < list.size(); ++i) {
    if (!isDeferredArgument(list[i])) continue;
    given[i] = expression(list[i], list.size() > kMostInferredArguments
                                       ? Type()
                                       : expectedArgument(shape, list, given, i));
  }
}

Type Binder::resultOfCall(const CallShape& shape, const Callee& callee, NodeSpan list,
                          std::span<const Type> given) {
  if (callee.method == nullptr) return {};
  const jvm::Method& method = *callee.method;
  const Type declared = shape.infersClass ? jvm::selfType(classes_, method.owner)
                                          : classes_.signatureOf(method).returns;
  if (!callee.applies || std::ranges::any_of(callee.rivals, [&](const jvm::Method* rival) {
        return rival->returns != method.returns;
      }))
    return blurred(declared);
  const bool takesFunctions =
      std::ranges::any_of(list, [](const Node& node) { return !functionsIn(node).empty(); });
  if (!takesFunctions && declared.arguments == nullptr && !declared.is(Type::Form::Variable))
    return declared;
  const jvm::Inference inference = infer(shape, method, list, given);
  for (size_t i = 0; i < list.size() && callee.rivals.empty(); ++i) {
    for (const Node* function : functionsIn(list[i]))
      settleFunction(*function, inference.solved(declaredFor(classes_, method, given, i)));
  }
  const Type result = inference.result(declared);
  return result.base || !declared.base ? result : blurred(declared);
}

}  // namespace joblens::java
