#include <algorithm>

#include "base/text.h"
#include "frontend/java/names/operators.h"
#include "frontend/java/names/overloads.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

Interpreter::Flow Interpreter::ifStatement(Frame& frame, const Node& node) {
  const Basis before = runtime_.control;
  bool couldJump = false;
  Code rest = node.children;
  while (rest.size() > 1) {
    const Code yes = rest.subspan(1, 1);
    const Code no = rest.subspan(2);
    const Decision decision = decide(frame, rest[0], yes, no);
    couldJump |= skip(frame, decision.truth ? no : yes, decision.basis);
    runtime_.control = merge(runtime_.control, decision.basis);
    rest = decision.truth ? yes : no;
  }
  const Flow flow = executeAll(frame, rest);
  if (runtime_.control != before) {
    couldJump = couldJump || (!rest.empty() && effects_.of(frame.owner->unit(), rest[0]).jumps);
    leaveBranch(frame, flow, before, couldJump);
  }
  return flow;
}

void Interpreter::leaveBranch(Frame& frame, Flow flow, Basis before, bool couldJump) {
  if (runtime_.control == before) return;
  // A jump that rests on an assumption skips the rest of the method or loop.
  const Node* skipped = flow == Flow::Return                            ? frame.body
                        : flow == Flow::Break || flow == Flow::Continue ? frame.loop
                                                                        : nullptr;
  if (skipped != nullptr) skip(frame, {skipped, 1}, runtime_.control);
  if (flow == Flow::Normal && !couldJump) runtime_.control = merge(before, frame.lingering);
}

Value Interpreter::conditional(Frame& frame, const Node& node) {
  const Decision decision =
      decide(frame, node[0], node.children.subspan(1, 1), node.children.subspan(2));
  skip(frame, node.children.subspan(decision.truth ? 2 : 1, 1), decision.basis);
  const Basis before = std::exchange(runtime_.control, merge(runtime_.control, decision.basis));
  const Value value = evaluateAs(frame, node[decision.truth ? 1 : 2], bindingOf(frame, node).type);
  runtime_.control = before;
  return runtime_.restingOn(value, decision.basis);
}

Interpreter::Flow Interpreter::switchOf(Frame& frame, const Node& node) {
  const Basis before = runtime_.control;
  const Value selector = evaluate(frame, node[0]);
  Basis basis = selector.basis;
  const bool isOpen = selector.isUnknown() || (selector.isNull() && basis);
  const size_t chosen =
      isOpen ? assumeCase(frame, node, basis) : chooseCase(frame, node, selector, basis);
  skip(frame, {&node, 1}, basis);
  runtime_.control = merge(runtime_.control, basis);
  const Node* outer = frame.loop;
  if (outer == nullptr) frame.loop = &node;
  Flow flow = Flow::Normal;
  for (size_t i = chosen; i < node.size() && flow == Flow::Normal; ++i) {
    flow = execute(frame, node[i][2]);
    if (node[i].has(kArrow)) break;
  }
  frame.loop = outer;
  if ((flow == Flow::Break && frame.label.empty()) || (flow == Flow::Yield && node.has(kYields)))
    flow = Flow::Normal;
  if (runtime_.control != before)
    leaveBranch(frame, flow, before, effects_.of(frame.owner->unit(), node).jumps);
  return flow;
}

size_t Interpreter::chooseCase(Frame& frame, const Node& node, Value selector, Basis& basis) {
  size_t fallback = node.size();
  for (size_t i = 1; i < node.size(); ++i) {
    const Node& branch = node[i];
    steps_ += branch[0].size();
    if (branch.has(kDefault)) fallback = i;
    if (std::ranges::none_of(branch[0].children,
                             [&](const Node& label) { return matches(frame, label, selector); }))
      continue;
    const Decision guard = branch[1] ? decide(frame, branch[1], {}, {}) : Decision{true};
    basis = merge(basis, guard.basis);
    if (guard.truth) return i;
  }
  return fallback;
}

// `test` is a type, a pattern or a case label.
bool Interpreter::matches(Frame& frame, const Node& test, Value value) {
  if (!test.is(Syntax::Type) && !test.is(Syntax::Variable) && !test.is(Syntax::Pattern)) {
    if (value.isObject())
      return heap_[value.object()].label ==
             (test.is(Syntax::Chain) ? test.children.back() : test).text;
    return isSameValue(heap_, evaluate(frame, test), value);
  }
  const Type& type = bindingOf(frame, test).type;
  if (value.isNull()) return false;
  if (!value.isUnknown() && type.base) {
    const Type actual = typeOfValue(value);
    const bool isSubclass = actual.dimensions > 0 || type.dimensions > 0
                                ? fits(declarations_, actual, type, true)
                                : classes_[type.base].name == "java.lang.Object" ||
                                      heap_.isInstance(value, classes_[type.base].name);
    if (!isSubclass) return false;
  }
  if (test.is(Syntax::Variable)) declare(frame, test, value);
  const ClassInfo* record =
      test.is(Syntax::Pattern) && value.isObject() ? declarations_.infoOf(type.base) : nullptr;
  for (size_t i = 0; record != nullptr && i < std::min(test[1].size(), record->fields.size());
       ++i) {
    const Value component = heap_.get(value.object(), record->fields[i].id);
    if (component.isNull() && test[1][i].is(Syntax::Variable)) {
      declare(frame, test[1][i], component);
    } else if (!matches(frame, test[1][i], component)) {
      return false;
    }
  }
  return true;
}

}  // namespace joblens::java
