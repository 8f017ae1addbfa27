// Code for which javac emits nothing, because constants settle a condition. It reads no this$n.
#include <algorithm>

#include "frontend/java/binding/binder.h"

namespace joblens::java {

std::optional<bool> Binder::settledTruth(const Node& condition) {
  if (const Value* known = constantAt(condition)) return known->truth();
  if (condition.is(Syntax::Parentheses)) return settledTruth(condition[0]);
  if (condition.is(Syntax::Binary)) return bindingOf(condition).settledTruth;
  if (!condition.is(Syntax::Unary) || condition.text != "!") return std::nullopt;
  const std::optional<bool> inner = settledTruth(condition[0]);
  return inner ? std::optional(!*inner) : std::nullopt;
}

void Binder::guarded(const Node& condition, bool deadWhen, const Node& node) {
  const bool wasDead = here().isDead;
  here().isDead = wasDead || settledTruth(condition) == deadWhen;
  statement(node);
  here().isDead = wasDead;
}

bool Binder::alwaysJumps(const Node& node) {
  if (node.is(Syntax::Block))
    return std::ranges::any_of(node.children, [&](const Node& next) { return alwaysJumps(next); });
  if (!node.is(Syntax::If)) {
    return node.is(Syntax::Return) || node.is(Syntax::Throw) || node.is(Syntax::Break) ||
           node.is(Syntax::Continue);
  }
  for (size_t i = 0; i + 1 < node.size(); i += 2) {
    const std::optional<bool> truth = settledTruth(node[i]);
    if (truth != false) return truth && alwaysJumps(node[i + 1]);
  }
  return node.size() % 2 == 1 && alwaysJumps(node.children.back());
}

}  // namespace joblens::java
