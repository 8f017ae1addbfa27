#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

// Unwinding costs about as much time as this many steps.
constexpr size_t kStepsPerException = 200;

bool isLoop(const Node& node) {
  return node.is(Syntax::While) || node.is(Syntax::DoWhile) || node.is(Syntax::For) ||
         node.is(Syntax::ForEach);
}

}  // namespace

Interpreter::Flow Interpreter::executeAll(Frame& frame, Code statements) {
  for (const Node& statement : statements) {
    if (const Flow flow = execute(frame, statement); flow != Flow::Normal) return flow;
  }
  return Flow::Normal;
}

Interpreter::Flow Interpreter::execute(Frame& frame, const Node& node) {
  const Location location = frame.location(node);
  const DepthGuard guard(depth_, limits::kCallDepth, location);
  step(location);
  if (isLoop(node)) return loop(frame, node, {});
  switch (node.kind) {
    case Syntax::Block:
    case Syntax::List:
      return executeAll(frame, node.children);
    case Syntax::Expression:
      evaluate(frame, node[0]);
      break;
    case Syntax::Variable: {
      const Node& initializer = node[part::kInitializer];
      declare(frame, node,
              initializer.is(Syntax::Ellipsis)
                  ? leftOut(frame.location(initializer), node.text)
                  : evaluateAs(frame, initializer, bindingOf(frame, node).type));
      break;
    }
    case Syntax::If:
      return ifStatement(frame, node);
    case Syntax::Switch:
      return switchOf(frame, node);
    case Syntax::Try:
      return tryStatement(frame, node);
    case Syntax::Return:
    case Syntax::Yield:
      frame.result = evaluate(frame, node[0]);
      frame.result.basis = merge(frame.result.basis, runtime_.control);
      return node.is(Syntax::Return) ? Flow::Return : Flow::Yield;
    case Syntax::Throw:
      throw jvm::Thrown{evaluate(frame, node[0])};
    case Syntax::Break:
    case Syntax::Continue:
      frame.label = node.text;
      return node.is(Syntax::Break) ? Flow::Break : Flow::Continue;
    case Syntax::Labelled: {
      const Flow flow = isLoop(node[0]) ? loop(frame, node[0], node.text) : execute(frame, node[0]);
      return flow == Flow::Break && frame.label == node.text ? Flow::Normal : flow;
    }
    case Syntax::Synchronized:
      return execute(frame, node[1]);
    case Syntax::Ellipsis:
      skipLeftOutCode(location);
      break;
    default:
      break;
  }
  return Flow::Normal;
}

void Interpreter::declare(Frame& frame, const Node& variable, Value value) {
  const Binding& binding = bindingOf(frame, variable);
  frame.locals[binding.access.slot] = coerce(value, binding.type, frame.location(variable));
}

Interpreter::Flow Interpreter::loop(Frame& frame, const Node& node, std::string_view label) {
  const Basis before = runtime_.control;
  const Node* outer = std::exchange(frame.loop, &node);
  const Flow flow =
      node.is(Syntax::ForEach) ? forEach(frame, node, label) : conditionLoop(frame, node, label);
  frame.loop = outer;
  runtime_.control = merge(before, frame.lingering);
  return flow;
}

bool Interpreter::leavesLoop(Frame& frame, Flow& flow, std::string_view label) {
  const bool isOwn = (flow == Flow::Break || flow == Flow::Continue) &&
                     (frame.label.empty() || frame.label == label);
  const bool leaves = flow != Flow::Normal && !(isOwn && flow == Flow::Continue);
  if (isOwn) flow = Flow::Normal;
  return leaves;
}

Interpreter::Flow Interpreter::conditionLoop(Frame& frame, const Node& node,
                                             std::string_view label) {
  const bool isFor = node.is(Syntax::For);
  const Node& condition = node[node.is(Syntax::While) ? 0 : 1];
  const Node& body = node[isFor ? 3 : node.is(Syntax::While) ? 1 : 0];
  if (isFor) execute(frame, node[0]);
  Basis basis;
  Flow flow = Flow::Normal;
  for (size_t round = 0;; ++round) {
    if (condition && (round > 0 || !node.is(Syntax::DoWhile))) {
      const Value goesOn = evaluate(frame, condition);
      Basis rests = goesOn.basis;
      const bool continues =
          goesOn.isBoolean() ? goesOn.truth() : round < assumeRounds(frame, node, rests);
      basis = merge(basis, rests);
      runtime_.control = merge(runtime_.control, rests);
      if (!continues) break;
    }
    flow = execute(frame, body);
    if (leavesLoop(frame, flow, label)) break;
    if (isFor) execute(frame, node[2]);
  }
  skip(frame, {&node, 1}, basis);
  return flow;
}

Interpreter::Flow Interpreter::forEach(Frame& frame, const Node& node, std::string_view label) {
  const Location location = frame.location(node[1]);
  Value source = evaluate(frame, node[1]);
  if (source.isNull()) source = fromMissing(source, "iterator", {}, location);
  if (const std::optional<Value> own = invoke(source, "iterator", {}, {})) source = *own;
  Basis basis = merge(source.basis, source.isObject() ? heap_[source.object()].basis : Basis());
  const bool isOwnIterator = source.isObject() && overrides(heap_.classOf(source), "hasNext");
  std::optional<std::vector<Value>> items =
      isOwnIterator ? std::vector<Value>() : library::iterate(runtime_, source, location);
  if (!items) {
    const Value item = fromMissing(source.isUnknown() ? source : runtime_.restingOn({}, basis),
                                   "next", bindingOf(frame, node[0]).type, location, true);
    items.emplace(assumeRounds(frame, node, basis), item);
  }
  runtime_.control = merge(runtime_.control, basis);
  const auto callOwn = [&](std::string_view method) {
    return invoke(source, method, {}, {}).value_or(Value());
  };
  Flow flow = Flow::Normal;
  for (size_t i = 0; isOwnIterator ? callOwn("hasNext").truth() : i < items->size(); ++i) {
    declare(frame, node[0],
            runtime_.restingOn(isOwnIterator ? callOwn("next") : (*items)[i], basis));
    flow = execute(frame, node[2]);
    if (leavesLoop(frame, flow, label)) break;
  }
  skip(frame, {&node, 1}, basis);
  return flow;
}

Interpreter::Flow Interpreter::tryStatement(Frame& frame, const Node& node) {
  if (!node[3]) return tryAndCatch(frame, node);
  return finishWith(
      frame, [&] { return tryAndCatch(frame, node); }, [&] { return execute(frame, node[3]); });
}

Interpreter::Flow Interpreter::withResources(Frame& frame, Code resources, const Node& body) {
  if (resources.empty()) return execute(frame, body);
  const DepthGuard guard(depth_, limits::kCallDepth, frame.location(body));
  const Node& first = resources[0];
  if (first.is(Syntax::Variable)) execute(frame, first);
  const Value resource = first.is(Syntax::Variable)
                             ? frame.locals[bindingOf(frame, first).access.slot]
                             : evaluate(frame, first[0]);
  return finishWith(
      frame, [&] { return withResources(frame, resources.subspan(1), body); },
      [&] {
        invoke(resource, "close", {}, {});
        return Flow::Normal;
      });
}

Interpreter::Flow Interpreter::finishWith(Frame& frame, const std::function<Flow()>& work,
                                          const std::function<Flow()>& cleanUp) {
  Flow flow = Flow::Normal;
  std::optional<Value> pending;
  try {
    flow = work();
  } catch (const jvm::Thrown& thrown) {
    pending = thrown.exception;
  }
  const Value result = frame.result;
  if (const Flow overruling = cleanUp(); overruling != Flow::Normal) return overruling;
  if (pending) throw jvm::Thrown{*pending};
  frame.result = result;
  return flow;
}

Interpreter::Flow Interpreter::tryAndCatch(Frame& frame, const Node& node) {
  const size_t outerHandlers = handlers_.size();
  const Node* outerLoop = frame.loop;
  const Basis before = runtime_.control;
  for (const Node& clause : node[2].children) handlers_.push_back(&bindingOf(frame, clause));
  Value exception;
  try {
    const Flow flow = withResources(frame, node[0].children, node[1]);
    handlers_.resize(outerHandlers);
    return flow;
  } catch (const jvm::Thrown& thrown) {
    exception = thrown.exception;
  }
  handlers_.resize(outerHandlers);
  steps_ += kStepsPerException;
  frame.loop = outerLoop;
  // The branches that led to the exception are still in force.
  runtime_.control = merge(runtime_.control, exception.basis);
  if (runtime_.control != before) skip(frame, {&node[1], 1}, runtime_.control);
  for (const Node& clause : node[2].children) {
    if (!isCaughtBy(heap_.classOf(exception), bindingOf(frame, clause))) continue;
    declare(frame, clause[1], exception);
    const Flow flow = execute(frame, clause[2]);
    leaveBranch(frame, flow, before, false);
    return flow;
  }
  throw jvm::Thrown{exception};
}

bool Interpreter::isCaughtBy(ClassId exception, const Binding& clause) {
  const bool isVague = !exception || classes_.unknownAncestor(exception);
  return std::ranges::any_of(clause.argumentTypes, [&](const Type& caught) {
    if (!caught.base) return false;
    const std::string& name = classes_[caught.base].name;
    return classes_.inherits(exception, name) ||
           (isVague && isOneOf(name, {"java.lang.Exception", "java.lang.Throwable"}));
  });
}

}  // namespace joblens::java
