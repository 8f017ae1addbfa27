// How a doubt passes from a branch or a reference to what is written under it or through it.

#include <algorithm>

#include "runtime/runtime.h"

namespace joblens::jvm {
namespace {

// A larger container is one rival, which stands for whatever it holds when it is asked.
constexpr size_t kMostListedElements = 32;

}  // namespace

Value Runtime::restingOn(Value value, Basis basis) {
  value.basis = assumptions.merge(value.basis, basis);
  return value;
}

Basis Runtime::basisOf(const Call& call) {
  Basis basis = call.receiver.basis;
  for (const Value argument : call.arguments) basis = assumptions.merge(basis, argument.basis);
  return basis;
}

Basis Runtime::withRivalsFrom(Basis basis, Value other) {
  if (!basis) return basis;
  if (other.isObject()) basis = assumptions.withRival(basis, {other.object()});
  if (other.isUnknown()) {
    const ClassId type = heap.facts(other).type;
    if (!type || classes[type].valueKind == Kind::Object) basis = assumptions.withRival(basis, {});
  }
  if (!assumptions.hasRivals(other.basis)) return basis;
  for (const Rival rival : assumptions.rivalsOf(other.basis, rehearsedSteps_))
    basis = assumptions.withRival(basis, rival);
  return basis;
}

Basis Runtime::withElementsAsRivals(Basis basis, ObjectId container) {
  const std::vector<Value>& elements = heap[container].elements;
  if (!basis || assumptions.isRelied(basis)) return basis;
  if (elements.size() > kMostListedElements) return assumptions.withRival(basis, {container, true});
  for (const Value element : elements) basis = withRivalsFrom(basis, element);
  return basis;
}

Value Runtime::either(Value own, Value other, Basis basis) {
  const bool isSame =
      own.kind == other.kind &&
      (own.integer == other.integer || (own.isString() && heap.text(own) == heap.text(other)));
  if (!basis || (isSame && (!other.basis || other.basis == own.basis))) return own;
  // Once the assumption matters, nothing is gained by following what else it could change.
  if (assumptions.isRelied(basis)) return restingOn(own, basis);
  if (other.isNull() && !own.isNull() && !own.isUnknown())
    basis = assumptions.withRival(basis, {.isNull = true});
  return restingOn(own, withRivalsFrom(basis, isSame ? Value{.basis = other.basis} : other));
}

std::vector<Value> Runtime::rivalsOf(Value value) {
  std::vector<Value> found;
  if (!assumptions.hasRivals(value.basis) || assumptions.isRelied(value.basis)) return found;
  // Where following them would take too long, the job is taken to depend on the choice.
  if (!canRehearse()) {
    rely(value);
    return found;
  }
  for (const Rival rival : assumptions.rivalsOf(value.basis, rehearsedSteps_)) {
    if (!rival.isContainer) {
      found.push_back(Value::ofObject(rival.object));
      continue;
    }
    for (const Value element : heap[rival.object].elements)
      found.push_back(Value::ofObject(element.object()));
  }
  rehearsedSteps_ += found.size() / 8;
  std::erase_if(found,
                [&](Value rival) { return !rival.object() || rival.object() == value.object(); });
  return found;
}

bool Runtime::hasUnseenRival(Basis basis) {
  if (!assumptions.hasRivals(basis) || assumptions.isRelied(basis)) return false;
  return std::ranges::any_of(assumptions.rivalsOf(basis, rehearsedSteps_), [&](Rival rival) {
    if (!rival.object) return !rival.isNull;
    return rival.isContainer && std::ranges::any_of(heap[rival.object].elements, &Value::isUnknown);
  });
}

bool Runtime::hasNullRival(Basis basis) {
  return std::ranges::any_of(assumptions.rivalsOf(basis, rehearsedSteps_), &Rival::isNull);
}

bool Runtime::isNews(Basis before, Basis after, size_t earlierObjects) {
  if (!before) return !!after;
  if (before == after || earlierObjects == 0 || !assumptions.hasRivals(after)) return false;
  const std::vector<Rival> known = assumptions.rivalsOf(before, rehearsedSteps_);
  return std::ranges::any_of(assumptions.rivalsOf(after, rehearsedSteps_), [&](Rival rival) {
    return rival.object.index < earlierObjects && std::ranges::count(known, rival) == 0;
  });
}

Basis Runtime::guardOf(Value holder) {
  const bool isNew = heap[holder.object()].createdUnder == control;
  return assumptions.withoutRivals(assumptions.merge(isNew ? Basis() : control, holder.basis));
}

void Runtime::store(Value holder, FieldId field, Value value, Location location) {
  if (const Basis guard = guardOf(holder))
    value = either(value, heap.get(holder.object(), field), guard);
  heap.set(holder.object(), field, value, location);
}

}  // namespace joblens::jvm
