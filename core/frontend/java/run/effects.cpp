#include "frontend/java/run/effects.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/binding/binder.h"
#include "models/flink/flink_model.h"

namespace joblens::java {
namespace {

template <typename T>
void addOnce(std::vector<T>& list, const T& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

void addGraphEffects(Effects& effects, const Effects& inside) {
  effects.shapesGraph |= inside.shapesGraph;
  effects.usesHandle |= inside.usesHandle;
  effects.executesJob |= inside.executesJob;
}

}  // namespace

const Effects& EffectFinder::of(const Unit& unit, const Node& code) {
  // A recursive method finds its own entry, as yet incomplete.
  const auto [known, isNew] = known_.try_emplace(&code);
  Effects& effects = known->second;
  if (isNew) visit(unit, code, effects, false, false);
  return effects;
}

const Effects& EffectFinder::of(const Method& method) {
  Binder::ensureBound(declarations_, *method.owner);
  return of(method.owner->unit(), (*method.node)[part::kBody]);
}

void EffectFinder::visit(const Unit& unit, const Node& node, Effects& effects, bool inBreakable,
                         bool inLoop) {
  const DepthGuard guard(depth_, limits::kCallDepth, unit.location(node));
  switch (node.kind) {
    case Syntax::Class:
    case Syntax::Type:
      return;
    case Syntax::Lambda: {
      const Effects& inside = of(unit, node[1]);
      addGraphEffects(effects, inside);
      return;
    }
    case Syntax::Return:
    case Syntax::Throw:
      effects.returns = true;
      break;
    case Syntax::Break:
    case Syntax::Continue:
      effects.returns |= !node.text.empty();
      effects.jumps |= !(node.is(Syntax::Break) ? inBreakable : inLoop);
      break;
    case Syntax::While:
    case Syntax::DoWhile:
    case Syntax::For:
    case Syntax::ForEach:
      inBreakable = inLoop = true;
      break;
    case Syntax::Switch:
      inBreakable = true;
      break;
    case Syntax::Assign:
    case Syntax::Unary:
      if (node.is(Syntax::Assign) || node.text.size() == 2) effects.assigned.push_back(&node[0]);
      break;
    case Syntax::Expression:
      visitDiscardedCall(unit, node[0], effects);
      break;
    case Syntax::Call:
    case Syntax::New:
    case Syntax::MethodRef:
      visitCall(unit, node, effects);
      break;
    default:
      break;
  }
  for (const Node& child : node.children) visit(unit, child, effects, inBreakable, inLoop);
}

bool EffectFinder::isHandle(const Type& type) {
  return type.base && flink::isGraphHandle(declarations_.classes, type.base);
}

void EffectFinder::visitCall(const Unit& unit, const Node& call, Effects& effects) {
  const Binding& binding = declarations_.bindingOf(unit, call);
  const std::string_view name = call.is(Syntax::New) ? "<init>" : call.text;
  const bool passesHandle =
      std::ranges::any_of(binding.argumentTypes, [&](const Type& type) { return isHandle(type); });
  const std::vector<const Method*>& own = declarations_.methodsNamed(binding.owner, name);
  for (const Method* callee : own) {
    if (binding.method != nullptr && callee != binding.method) continue;
    include(*callee, effects);
    for (const Method* overrider : declarations_.overridersOf(*callee))
      include(*overrider, effects);
    // The code that would run is a subclass's, which is not known here.
    effects.shapesGraph |=
        !callee->hasCode() && (passesHandle || isHandle(callee->returns) || !callee->returns.base);
  }
  if (!own.empty()) return;
  const std::string_view owner =
      binding.owner ? declarations_.classes.simpleName(binding.owner) : "";
  const bool mayBeFlinks = isOneOf(owner, {"", "Object", "ExecutionConfig"}) ||
                           isHandle(declarations_.typeOf(binding.owner));
  effects.usesHandle |= isHandle(declarations_.typeOf(binding.owner)) && flink::shapesGraph(name);
  // A functional interface may stand for any lambda of the program.
  const bool mayRunLambda = owner == "Runnable" || owner == "Callable" ||
                            (binding.owner && declarations_.classes[binding.owner].name.starts_with(
                                                  "java.util.function."));
  effects.shapesGraph |= mayRunLambda || passesHandle || owner == "ClosureCleaner" ||
                         (mayBeFlinks && flink::shapesGraph(name));
  if (mayBeFlinks && isOneOf(name, {"execute", "executeAsync", "executeAndCollect"}))
    effects.executesJob = effects.shapesGraph = true;
}

// A call whose result is thrown away is made to change something.
void EffectFinder::visitDiscardedCall(const Unit& unit, const Node& expression, Effects& effects) {
  const Node& call = expression.is(Syntax::Chain) ? expression.children.back() : expression;
  if (!call.is(Syntax::Call)) return;
  if (expression.is(Syntax::Chain) && expression[0].is(Syntax::Name))
    effects.mutated.push_back(&expression[0]);
  const Binding& binding = declarations_.bindingOf(unit, call);
  if (binding.method == nullptr && !binding.is(Binding::Meaning::StaticCall)) return;
  for (const Node& argument : call.children) {
    if (argument.is(Syntax::Name)) effects.mutated.push_back(&argument);
  }
}

void EffectFinder::include(const Method& callee, Effects& effects) {
  if (callee.generated == Generated::Setter) addOnce(effects.fields, callee.fields[0]);
  if (callee.node == nullptr || !callee.hasCode()) return;
  const Effects& inside = of(callee);
  if (&inside == &effects) return;
  addOnce(effects.callees, &callee);
  addGraphEffects(effects, inside);
  if (callee.name == "<init>") return;
  for (const FieldId field : inside.fields) addOnce(effects.fields, field);
  for (const std::vector<const Node*>* targets : {&inside.assigned, &inside.mutated}) {
    for (const Node* target : *targets) {
      const Node& last = target->is(Syntax::Chain) ? target->children.back() : *target;
      const FieldId field = declarations_.bindingOf(callee.owner->unit(), last).access.field;
      if (declarations_.infoOf(field) != nullptr) addOnce(effects.fields, field);
    }
  }
}

}  // namespace joblens::java
