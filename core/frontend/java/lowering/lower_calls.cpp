// Chains of selectors, calls, and the creation of objects and lambdas.

#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {

ir::Operand Lowerer::links(const Node& chain, size_t count) {
  const ir::Register result = code_.temporary();
  Operand left;
  for (size_t i = 0; i < count; ++i) {
    const Node& link = chain[i];
    const Binding& binding = bindingOf(link);
    if (binding.is(Binding::Meaning::Class) || binding.is(Binding::Meaning::Package)) continue;
    if (i == 0) {
      left = value(link);
      continue;
    }
    // Each link has the same temporaries, however long the chain is.
    const ir::Builder::Scope scope(code_);
    if (link.is(Syntax::Call)) {
      const Node& before = chain[i - 1];
      ir::MethodCall invoked = invocation(link, link.children);
      invoked.receiver = left;
      invoked.held = jvm::heldClass(bindingOf(before).type);
      invoked.site.selector = {unit_.file, before.end, link.end};
      invoked.site.whole = {unit_.file, chain.begin, link.end};
      left = call(link, std::move(invoked), result);
    } else {
      left = link.is(Syntax::New) ? creation(link, left) : load(placeOf(link, left));
    }
    if (left.source && left.source != result) left = code_.assign(result, ir::Move{left}, at(link));
  }
  return left;
}

ir::MethodCall Lowerer::invocation(const Node& node, NodeSpan arguments) {
  ir::MethodCall invoked{.arguments = values(arguments),
                         .argumentTypes = bindingOf(node).argumentTypes,
                         .site = {at(node), {}, at(node), true}};
  invoked.argumentLocations.reserve(arguments.size());
  for (const Node& argument : arguments) invoked.argumentLocations.push_back(at(argument));
  return invoked;
}

ir::Operand Lowerer::call(const Node& node, ir::MethodCall invoked, ir::Register result) {
  const Binding& binding = bindingOf(node);
  invoked.owner = binding.owner;
  invoked.name = node.text;
  invoked.method = binding.method;
  if (binding.is(Binding::Meaning::StaticCall)) invoked.dispatch = ir::Dispatch::Static;
  if (binding.is(Binding::Meaning::SuperCall)) invoked.dispatch = ir::Dispatch::Super;
  if (binding.onSelf) invoked.receiver = objects_.selfAt(binding.access.hops, at(node));
  code_.assign(result, ir::Builder::invoke(std::move(invoked)), at(node));
  if (node.has(kTypeArguments)) giveTypeArguments({result}, node);
  return {result};
}

ir::Operand Lowerer::creation(const Node& node, Operand explicitOuter) {
  const Binding& binding = bindingOf(node);
  const NodeSpan arguments = NewSyntax(node).arguments;
  // Strings and boxes are values, not objects.
  if (classes_[binding.owner].valueKind != Kind::Object) {
    if (arguments.empty()) return code_.text("");
    ir::MethodCall invoked = invocation(node, arguments);
    invoked.dispatch = ir::Dispatch::Static;
    invoked.owner = binding.owner;
    invoked.name = "valueOf";
    return code_.compute(ir::Builder::invoke(std::move(invoked)), at(node));
  }
  const Operand object = objects_.allocate(binding, explicitOuter, at(node));
  const ir::Builder::Scope scope(code_);
  objects_.construct(object, binding.owner, invocation(node, arguments));
  giveTypeArguments(object, node);
  return object;
}

// The lambdas in `Arrays.<MapFunction<A, B>>asList(a -> b)` implement the type argument.
void Lowerer::giveTypeArguments(Operand container, const Node& node) {
  const Type& written = bindingOf(node).type;
  if (!jvm::heldInterface(classes_, written)) return;
  Type type = jvm::typeOf(classes_, classes_.require("java.lang.Object"));
  type.arguments = written.arguments;
  code_.perform(ir::Convert{container, type}, at(node));
}

ir::Operand Lowerer::closure(const Node& node) {
  const Binding& binding = bindingOf(node);
  const Closure& function = *binding.closure;
  ir::Allocate allocation{function.id};
  if (const FieldId field = function.receiverField) {
    allocation.hidden.push_back({field,
                                 function.capturesThis ? objects_.self : value(operandOf(node)),
                                 classes_[field].location});
  }
  for (size_t i = 0; i < function.captures.size(); ++i) {
    const Capture& capture = function.captures[i];
    allocation.hidden.push_back({capture.field,
                                 objects_.read(binding.captured[i].second, capture.firstUse),
                                 capture.firstUse});
  }
  return code_.compute(std::move(allocation), at(node));
}

}  // namespace joblens::java
