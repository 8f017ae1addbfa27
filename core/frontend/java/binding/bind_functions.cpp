// The types of lambdas and method references, and the method that each compiles to.

#include <algorithm>

#include "base/text.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

Type erasedResult(jvm::Classes& classes, const Type& result) {
  // Type arguments show that a class is generic, even if it is not in the input.
  if (result.arguments != nullptr && classes[result.base].origin == jvm::Origin::Unknown)
    classes[result.base].typeParameters.resize(result.arguments->size());
  return jvm::erasure(result);
}

}  // namespace

Type Binder::shapeOfFunction(const Node& node) {
  if (node.is(Syntax::MethodRef)) return {.form = Type::Form::Function};
  const size_t count = std::min<size_t>(LambdaSyntax(node).parameters.size(), INT8_MAX);
  return {.form = Type::Form::Function, .arity = static_cast<int8_t>(count)};
}

Type Binder::lambda(const Node& node, const Type& target) {
  const LambdaSyntax syntax(node);
  jvm::Signature expected = jvm::functionType(classes_, target).value_or(jvm::Signature());
  if (expected.parameters.size() != syntax.parameters.size())
    expected = {.parameters = std::vector<Type>(syntax.parameters.size())};
  Closure& closure = enterClosure(node);
  const Type shape = shapeOfFunction(node);
  classes_[closure.id].arity = shape.arity;
  here().returns = expected.returns;
  jvm::Method body;
  jvm::Signature signature;
  {
    const Block block(*this);
    for (const Node& parameter : syntax.parameters) {
      variable(parameter, expected.parameters[signature.parameters.size()]);
      body.parameterNames.push_back({parameter.text, unit_.location(parameter)});
      signature.parameters.push_back(bindingOf(parameter).type);
      if (VariableSyntax(parameter).type) closure.writtenParameters = signature.parameters;
    }
    if (syntax.body.is(Syntax::Block)) {
      statement(syntax.body);
    } else {
      result(syntax.body);
    }
  }
  leaveClosure(node, std::move(body), std::move(signature));
  describeErasedMethod(closure, expected.returns);
  return shape;
}

void Binder::result(const Node& value) {
  if (!value) return;
  const Type type = expression(value, here().returns);
  if (here().closure != nullptr) here().closure->results.push_back(type);
}

// Without a target that fixes the result, javac takes what the returned values have in common.
void Binder::describeErasedMethod(const Closure& closure, const Type& expected) {
  const Type returns = expected.base ? expected : jvm::commonSupertype(classes_, closure.results);
  classes_[closure.id].implementation = jvm::Signature{.returns = erasedResult(classes_, returns)};
  classes_[closure.id].functionType = {.parameters = closure.writtenParameters, .returns = returns};
}

void Binder::settleFunction(const Node& node, const Type& target) {
  const Closure& closure = *bindingOf(node).closure;
  const std::optional<jvm::Signature> expected = jvm::functionType(classes_, target);
  if (!expected || closure.namesItsMethod) return;
  jvm::Signature erased{.returns = erasedResult(classes_, expected->returns)};
  for (const Type& parameter : expected->parameters)
    erased.parameters.push_back(jvm::erasure(parameter));
  classes_[closure.id].implementation = std::move(erased);
  classes_[closure.id].functionType = *expected;
}

Type Binder::methodReference(const Node& node, const Type& target) {
  Binding& binding = bindingOf(node);
  const Node& left = operandOf(node);
  Type type;
  bool namesClass = left.is(Syntax::Type);
  if (namesClass) {
    type = resolve(left);
  } else if (left.is(Syntax::Name) || left.is(Syntax::Chain)) {
    type = chain(left, {}, true);
    namesClass =
        bindingOf(left.is(Syntax::Chain) ? left.children.back() : left).is(Binding::Meaning::Class);
  } else {
    type = expression(left);
  }
  binding.owner =
      type.dimensions > 0 ? classes_.require(jvm::erasedName(classes_, type)) : type.base;
  binding.meaning = namesClass               ? Binding::Meaning::StaticCall
                    : left.is(Syntax::Super) ? Binding::Meaning::SuperCall
                                             : Binding::Meaning::VirtualCall;
  binding.argumentTypes = {type};

  Closure& closure = enterClosure(node);
  if (!namesClass) {
    const Location location = unit_.location(left);
    closure.receiverField = addClosureField(
        closure, type, location,
        left.is(Syntax::Super) ? "this" : shorten(runtime_.sources.text(location), 40));
  }
  jvm::Signature signature;
  if (node.text == "new" && type.dimensions > 0) {
    signature.parameters.push_back(typeOf(Kind::Int));
    ++here().slots;
  } else if (node.text == "new") {
    // The binding of what stands before `::` is free to describe the creation.
    bindingOf(left).owner = binding.owner;
    prepareCreation(bindingOf(left), unit_.location(node), false);
  }
  leaveClosure(node, {}, std::move(signature));
  if (node.text == "new") {
    closure.results = {jvm::isRaw(classes_, type) ? withVagueArguments(type) : type};
    closure.namesItsMethod = type.dimensions == 0 && !bindingOf(left).onSelf;
    describeErasedMethod(closure, type);
  } else {
    describeReferred(node, type, jvm::functionType(classes_, target));
  }
  return shapeOfFunction(node);
}

// Finds the method behind `::`, whose declaration is what Flink reads.
void Binder::describeReferred(const Node& node, const Type& left,
                              const std::optional<jvm::Signature>& expected) {
  const Binding& binding = bindingOf(node);
  Closure& closure = *binding.closure;
  closure.results = {Type()};
  closure.namesItsMethod = true;
  if (left.dimensions > 0 || !left.base) return;
  CallShape shape{left.base, node.text, left, {}, unit_.location(node)};
  std::vector<Type> given;
  Callee callee;
  if (expected) {
    given = expected->parameters;
    callee = chooseCallee(shape, given);
  }
  const bool namesClass = binding.is(Binding::Meaning::StaticCall);
  if (namesClass && !given.empty() && !(callee.applies && callee.method->isStatic)) {
    // The first argument is the receiver, and gives a generic class its type arguments.
    if (jvm::isRaw(classes_, left)) shape.receiver = given[0];
    given.erase(given.begin());
    callee = chooseCallee(shape, given);
  } else if (!expected) {
    const jvm::Methods& named = classes_.userMethods(left.base, node.text);
    if (named.size() != 1 || classes_.unknownAncestor(left.base)) return;
    callee = {named[0], true};
    given.resize(named[0]->parameters.size());
  }
  const Type returns = resultOfCall(shape, callee, {}, given);
  const auto differs = [&](const jvm::Method* rival) {
    return rival->returns != callee.method->returns;
  };
  if (!callee.applies || std::ranges::any_of(callee.rivals, differs)) return;
  closure.results = {returns};
  // A method that gives its results to a parameter, such as a Collector, has their type there.
  const jvm::Signature& declared = classes_.signatureOf(*callee.method);
  if (expected && !given.empty() && callee.method->returns == "void" && callee.rivals.empty() &&
      declared.typeParameters.empty() && !declared.parameters.empty() &&
      declared.parameters.back().arguments != nullptr &&
      classes_.withGenerics(callee.method->owner).typeParameters.empty() &&
      declared.parameters.back().base == given.back().base) {
    closure.writtenParameters = expected->parameters;
    closure.writtenParameters.back() = declared.parameters.back();
  }
  // javac writes a lambda for what a method handle cannot do.
  closure.namesItsMethod = !callee.method->isVarargs && !binding.is(Binding::Meaning::SuperCall);
  if (closure.namesItsMethod) {
    classes_[closure.id].implementation = classes_.signatureOf(*callee.method);
  } else {
    describeErasedMethod(closure, expected ? expected->returns : Type());
  }
}

}  // namespace joblens::java
