#include "exec/iteration.h"

#include "exec/calls/dispatch.h"
#include "exec/control/paths.h"
#include "exec/memory.h"
#include "runtime/arithmetic.h"

namespace joblens::exec {
namespace {

bool isPlainArray(Machine& machine, Value value) {
  if (!value.isObject()) return false;
  const jvm::Object& object = machine.heap[value.object()];
  return machine.classes[object.type].kind == jvm::ClassKind::Array && !object.opaque;
}

bool hasOwn(Machine& machine, Value value, std::string_view method) {
  return value.isObject() &&
         machine.runtime.invoker->overrides(machine.heap.classOf(value), method);
}

Value callOwn(Machine& machine, Value receiver, std::string_view method, Location location) {
  return callVirtual(machine, receiver, {.name = method}, {.site = {location, {}, location}});
}

// The elements of a rival of the collection are rivals of the elements.
Basis basisForElements(Machine& machine, Value collection) {
  Basis basis = machine.plain(collection.basis);
  for (const Value rival : machine.runtime.rivalsOf(collection))
    basis = machine.runtime.withElementsAsRivals(basis, rival.object());
  return basis;
}

// A rival of the user's own class would have run its code to give the elements.
void startRivals(Machine& machine, Value source, Location location) {
  for (const Value rival : machine.runtime.rivalsOf(source)) {
    if (!hasOwn(machine, rival, "iterator")) continue;
    Value cursor;
    mightDo(machine, source.basis, [&] { cursor = callOwn(machine, rival, "iterator", location); });
    machine.runtime.invoker->mightCall(cursor, machine.plain(source.basis));
  }
}

Value start(Machine& machine, Value source, Location location) {
  if (source.isNull()) source = memberOfMissing(machine, source, "iterator", {}, location);
  if (hasOwn(machine, source, "iterator")) {
    source = callOwn(machine, source, "iterator", location);
  } else {
    startRivals(machine, source, location);
  }
  if (isPlainArray(machine, source) || hasOwn(machine, source, "hasNext")) return source;

  const Basis chosen = basisForElements(machine, source);
  source.basis = machine.plain(source.basis);
  jvm::Iteration iteration = machine.runtime.model->iterate(source, location);
  const Basis basis = machine.merge(chosen, iteration.basis);
  if (!iteration.elements) {
    return machine.heap.unknown(
        source.isUnknown() ? machine.heap.facts(source) : jvm::Unknown{.location = location},
        basis);
  }
  // It does not count against the limit on elements: it holds no more than the collection does.
  const Value copy = machine.heap.createArray("java.lang.Object", {}, location);
  jvm::Object& array = machine.heap.change(copy.object());
  array.elements = std::move(*iteration.elements);
  array.basis = basis;
  return copy;
}

}  // namespace

Value iterate(Machine& machine, const ir::Iterate& step, Value source, Value round,
              Location location) {
  using Step = ir::Iterate::Step;
  if (step.step == Step::Start) return start(machine, source, location);
  const bool isNext = step.step == Step::Next;
  if (source.isUnknown()) {
    return isNext ? unseenMember(machine, source, "next", step.element, location)
                  : machine.heap.unknown({.location = location}, machine.plain(source.basis));
  }
  if (!isPlainArray(machine, source))
    return callOwn(machine, source, isNext ? "next" : "hasNext", location);

  const Value length = getField(machine, source, {.name = "length"}, location);
  const Value isInside =
      jvm::applyBinary(machine.runtime, ir::BinaryOperator::Less, round, length, location);
  if (!isNext) return isInside;
  if (isInside.isBoolean() && isInside.truth())
    return getElement(machine, source, round, step.element, location);
  // A round that only another answer would bring.
  const Basis contents = machine.heap[source.object()].basis;
  const Basis basis =
      machine.merge(machine.merge(isInside.basis, contents), basisForElements(machine, source));
  return unseenMember(machine, {.basis = basis}, "next", step.element, location);
}

}  // namespace joblens::exec
