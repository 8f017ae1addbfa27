#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

Value Interpreter::makeClosure(Frame& frame, const Node& node) {
  const Binding& binding = bindingOf(frame, node);
  const Closure& closure = *binding.closure;
  const Value function = heap_.create(closure.id, frame.location(node));
  if (closure.receiverField) {
    const Value receiver = closure.capturesThis ? frame.self : evaluate(frame, node[0]);
    heap_.set(function.object(), closure.receiverField, receiver,
              classes_[closure.receiverField].location);
  }
  for (size_t i = 0; i < closure.captures.size(); ++i) {
    const Capture& capture = closure.captures[i];
    heap_.set(function.object(), capture.field, read(frame, binding.captured[i].second),
              capture.firstUse);
  }
  return function;
}

Value Interpreter::callClosure(const Closure& closure, Value function, Arguments& arguments) {
  const Node& node = *closure.node;
  const DepthGuard guard(depth_, limits::kCallDepth, arguments.site.location);
  Frame frame{closure.enclosing,
              closure.receiverField ? heap_.get(function.object(), closure.receiverField) : Value(),
              std::vector<Value>(closure.slots)};
  for (const Capture& capture : closure.captures)
    frame.locals[capture.slot] = heap_.get(function.object(), capture.field);
  if (node.is(Syntax::MethodRef)) return callReference(frame, node, arguments);
  for (size_t i = 0; i < std::min(node[0].size(), arguments.values.size()); ++i)
    declare(frame, node[0][i], arguments.values[i]);
  frame.body = &node[1];
  const Value result =
      node[1].is(Syntax::Block) ? runBody(frame, node[1].children) : evaluate(frame, node[1]);
  const Type resultType = declarations_.typeOf(closure.resultInterface);
  target(result, {&resultType, 1});
  return result;
}

// A bound receiver is the frame's `self`.
Value Interpreter::callReference(Frame& frame, const Node& node, Arguments& arguments) {
  const Binding& binding = bindingOf(frame, node);
  const Location location = frame.location(node);
  arguments.site = {location, {}, location};
  arguments.types = {};
  if (node.text == "new" && binding.owner) {
    if (node[0].dimensions > 0)
      return newArray(binding.argumentTypes[0], arguments.values, location);
    return create(frame, bindingOf(frame, node[0]), arguments, {});
  }
  Value receiver = frame.self;
  if (binding.is(Binding::Meaning::StaticCall)) {
    const size_t count = arguments.values.size();
    const auto isOwnStatic = [&](const Method* method) {
      return method->isStatic && (method->isVarargs || method->parameters.size() == count);
    };
    const auto isStatic = [&](const jvm::LibraryMethod& method) {
      return method.isStatic && (method.isVarargs || method.parameters.size() == count);
    };
    if (!binding.owner) return leftOut(location);
    if (count == 0 ||
        std::ranges::any_of(declarations_.methodsNamed(binding.owner, node.text), isOwnStatic) ||
        std::ranges::any_of(classes_.libraryMethods(binding.owner, node.text), isStatic) ||
        (classes_[binding.owner].origin == jvm::Origin::Unknown &&
         heap_.classOf(arguments.values[0]) != binding.owner)) {
      return callStatic(binding.owner, node.text, arguments, nullptr);
    }
    receiver = arguments.values[0];
    arguments.values.erase(arguments.values.begin());
    arguments.locations.clear();
  }
  if (receiver.isNull()) receiver = fromMissing(receiver, "null", {}, location);
  return callVirtual(receiver, node.text, arguments, nullptr,
                     binding.is(Binding::Meaning::SuperCall) ? binding.owner : ClassId());
}

// As opposed to a default method of its interface, such as andThen, or one of Object's.
bool Interpreter::isFunctionalMethod(ClassId lambda, std::string_view name, size_t count) {
  if (isOneOf(name, {"toString", "equals", "hashCode", "getClass"})) return false;
  const std::vector<jvm::LibraryMethod>& inherited = classes_.libraryMethods(lambda, name);
  const auto nearest = std::ranges::find(
      inherited, count, [](const jvm::LibraryMethod& method) { return method.parameters.size(); });
  return nearest == inherited.end() || nearest->isAbstract;
}

}  // namespace joblens::java
