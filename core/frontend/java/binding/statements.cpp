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

void Binder::statements(const Node& parent) {
  const bool wasDead = here().isDead;
  for (const Node& child : parent.children) {
    statement(child);
    here().isDead = here().isDead || (child.is(Syntax::If) && alwaysJumps(child));
  }
  here().isDead = wasDead;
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
    case Syntax::Return:
    case Syntax::Throw:
    case Syntax::Yield:
    case Syntax::Synchronized:
    case Syntax::Assert:
    case Syntax::DoWhile:
      return statements(node);
    case Syntax::Block: {
      const Block block(*this);
      return statements(node);
    }
    case Syntax::If:
      return ifStatement(node);
    case Syntax::While:
      expression(node[0]);
      return guarded(node[0], false, node[1]);
    case Syntax::For: {
      const Block block(*this);
      // javac attributes the body before the updates.
      for (const size_t position : {0U, 1U, 3U, 2U}) statement(node[position]);
      return;
    }
    case Syntax::ForEach: {
      const Block block(*this);
      Type element = expression(node[1]);
      if (element.dimensions > 0) {
        --element.dimensions;
      } else {
        element = declarations_.typeOf(element.argument);
      }
      variable(node[0], element);
      return statement(node[2]);
    }
    case Syntax::Try:
      return tryStatement(node);
    case Syntax::Delegate:
      return delegate(node);
    case Syntax::Class:
      localClasses_.push_back(&declarations_.declareLocal(scope(), node, hasSelf()));
      return bindClass(*localClasses_.back());
    default:
      expression(node);
  }
}

void Binder::ifStatement(const Node& node) {
  const bool wasDead = here().isDead;
  for (size_t i = 0; i + 1 < node.size(); i += 2) {
    expression(node[i]);
    guarded(node[i], false, node[i + 1]);
    here().isDead = here().isDead || settledTruth(node[i]) == true;
  }
  if (node.size() % 2 == 1) statement(node.children.back());
  here().isDead = wasDead;
}

void Binder::tryStatement(const Node& node) {
  {
    const Block block(*this);
    statement(node[0]);
    statement(node[1]);
  }
  for (const Node& clause : node[2].children) {
    const Block block(*this);
    for (const Node& type : clause[0].children)
      bindingOf(clause).argumentTypes.push_back(resolve(type));
    variable(clause[1]);
    statement(clause[2]);
  }
  statement(node[3]);
}

void Binder::switchOf(const Node& node) {
  const Type selector = expression(node[0]);
  const bool onEnum = selector.base && classes_[selector.base].kind == jvm::ClassKind::Enum;
  const Block block(*this);
  for (const Node& branch : node.children.subspan(1)) {
    for (const Node& label : branch[0].children) {
      if (label.is(Syntax::Variable) || label.is(Syntax::Pattern)) {
        pattern(label);
      } else if (!onEnum || !label.is(Syntax::Name)) {
        expression(label);
      }
    }
    statement(branch[1]);
    // Old-style cases share one scope.
    statements(branch[2]);
  }
}

// A pattern's variables stay visible to the end of the block, which is never too little.
void Binder::pattern(const Node& node) {
  if (node.is(Syntax::Variable)) return variable(node);
  bindingOf(node).type = resolve(node.is(Syntax::Pattern) ? node[0] : node);
  if (!node.is(Syntax::Pattern)) return;
  for (const Node& component : node[1].children) pattern(component);
}

void Binder::delegate(const Node& node) {
  here().isPrologue = true;
  arguments(node, node[0].children, false);
  statement(node[1]);
  arguments(node, node[0].children, true);
  here().isPrologue = false;
  const ClassId own = here().owner->id;
  note(jvm::MethodUse{node.text == "this" ? own : classes_[own].superclass, "<init>",
                      unit_.location(node)});
}

void Binder::variable(const Node& node, const Type& inferred) {
  const Node& initializer = node[part::kInitializer];
  Local& local =
      declarations_.addLocal({node.text, node[part::kType] ? resolve(node[part::kType]) : inferred,
                              here().slots++, contexts_.size() - 1});
  locals_[node.text].push_back(&local);
  declaredLocals_.push_back(node.text);
  if (initializer) {
    const Type given = expression(initializer);
    if (!node[part::kType]) local.type = given;
    const Value* known = node.has(kFinal) ? constantAt(initializer) : nullptr;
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
