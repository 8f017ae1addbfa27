#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "classes/primitives.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {

Binder::Block::Block(Binder& binder)
    : binder_(binder),
      locals_(binder.declaredLocals_.size()),
      localClasses_(binder.localClasses_.size()) {}

Binder::Block::~Block() {
  for (; binder_.declaredLocals_.size() > locals_; binder_.declaredLocals_.pop_back()) {
    binder_.locals_.find(binder_.declaredLocals_.back())->second.pop_back();
  }
  binder_.localClasses_.resize(localClasses_);
}

void Binder::statements(NodeSpan list) {
  for (const Node& node : list) statement(node);
}

void Binder::statement(const Node& node) {
  const DepthGuard guard(depth_, limits::kCallDepth, unit_.location(node));
  switch (node.kind) {
    case Syntax::Absent:
    case Syntax::Break:
    case Syntax::Continue:
      return;
    case Syntax::Variable:
      return variable(node);
    case Syntax::List:
    case Syntax::Labelled:
    case Syntax::Expression:
    case Syntax::Throw:
    case Syntax::Synchronized:
    case Syntax::Assert:
    case Syntax::If:
    case Syntax::While:
    case Syntax::DoWhile:
      return statements(node.children);
    case Syntax::Return:
      return result(node.size() > 0 ? operandOf(node) : kAbsentNode);
    case Syntax::Yield: {
      const Type type = expression(operandOf(node));
      return yields_.push_back(type);
    }
    case Syntax::Block: {
      const Block block(*this);
      return statements(node.children);
    }
    case Syntax::For: {
      const Block block(*this);
      const ForSyntax loop(node);
      statements(loop.init);
      expression(loop.condition);
      // javac attributes the body before the updates.
      statement(loop.body);
      return statements(loop.updates);
    }
    case Syntax::ForEach:
      return forEach(ForEachSyntax(node));
    case Syntax::Try:
      return tryStatement(TrySyntax(node));
    case Syntax::Delegate:
      return delegate(DelegateSyntax(node));
    case Syntax::Class:
      localClasses_.push_back(&declarations_.declareLocal(scope(), node, hasSelf()));
      return bindClass(*localClasses_.back());
    default:
      expression(node);
  }
}

void Binder::forEach(const ForEachSyntax& loop) {
  const Block block(*this);
  const Type source = expression(loop.iterable);
  const Type iterable =
      jvm::viewAs(classes_, source, classes_.require("java.lang.Iterable")).value_or(Type());
  const Type element = iterable.arguments != nullptr
                           ? jvm::upperBound(classes_, iterable.typeArguments()[0])
                           : Type();
  variable(loop.variable, source.dimensions > 0 ? source.element() : element);
  statement(loop.body);
}

void Binder::tryStatement(const TrySyntax& attempt) {
  {
    const Block block(*this);
    statements(attempt.resources);
    statement(attempt.body);
  }
  for (const Node& node : attempt.catches) {
    const Block block(*this);
    const CatchSyntax clause(node);
    for (const Node& type : clause.types) bindingOf(node).argumentTypes.push_back(resolve(type));
    variable(clause.variable);
    statement(clause.body);
  }
  statement(attempt.finally);
}

Type Binder::switchOf(const SwitchSyntax& choice) {
  const bool isExpression = choice.node.has(kYields);
  std::vector<Type> outer = isExpression ? std::exchange(yields_, {}) : std::vector<Type>();
  const Type selector = expression(choice.selector);
  const bool onEnum = selector.base && classes_[selector.base].kind == jvm::ClassKind::Enum;
  const Block block(*this);
  for (const Node& node : choice.cases) {
    const CaseSyntax arm(node);
    for (const Node& label : arm.labels) {
      if (label.is(Syntax::Variable) || label.is(Syntax::Pattern)) {
        pattern(label);
      } else if (!onEnum || !label.is(Syntax::Name)) {
        expression(label);
      }
    }
    expression(arm.guard);
    // Old-style cases share one scope.
    statements(arm.body.children);
  }
  if (!isExpression) return {};
  const std::vector<Type> yielded = std::exchange(yields_, std::move(outer));
  const Type type = jvm::commonSupertype(classes_, yielded);
  // Numbers of different types are promoted instead.
  return type.kind == Kind::Object &&
                 std::ranges::all_of(yielded,
                                     [](const Type& each) { return each.kind < Kind::String; })
             ? Type()
             : type;
}

// A pattern's variables stay visible to the end of the block, which is never too little.
void Binder::pattern(const Node& node) {
  if (node.is(Syntax::Variable)) return variable(node);
  bindingOf(node).type = resolve(node.is(Syntax::Pattern) ? PatternSyntax(node).type : node);
  if (!node.is(Syntax::Pattern)) return;
  for (const Node& component : PatternSyntax(node).components) pattern(component);
}

void Binder::delegate(const DelegateSyntax& call) {
  here().isPrologue = true;
  plainArguments(call.node, call.arguments);
  expression(call.outer);
  const Type own = jvm::selfType(classes_, here().owner->id);
  const ClassId super = classes_[own.base].superclass;
  construction(call.node, call.arguments,
               call.node.text == "this" || !super
                   ? own
                   : jvm::viewAs(classes_, own, super).value_or(Type()));
  here().isPrologue = false;
}

void Binder::variable(const Node& node, const Type& inferred) {
  const VariableSyntax syntax(node);
  Local& local = declarations_.addLocal({node.text, syntax.type ? resolve(syntax.type) : inferred,
                                         here().slots++, contexts_.size() - 1});
  locals_[node.text].push_back(&local);
  declaredLocals_.push_back(node.text);
  if (syntax.initializer) {
    const Type given = expression(syntax.initializer, local.type);
    if (!syntax.type) local.type = given;
    const Value* known = node.has(kFinal) ? constantAt(syntax.initializer) : nullptr;
    if (known != nullptr &&
        (local.type.is(Type::Form::Primitive) || local.type.holds(Kind::String))) {
      local.constant = jvm::convertNumber(*known, local.type.kind);
    }
  }
  Binding& binding = bindingOf(node);
  binding.type = local.type;
  binding.access.slot = local.slot;
}

}  // namespace joblens::java
