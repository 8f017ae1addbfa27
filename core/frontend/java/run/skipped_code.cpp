// Code that an assumption kept from running: whatever it could have changed rests on that
// assumption.
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

bool Interpreter::skip(Frame& frame, Code code, Basis basis) {
  bool couldJump = false;
  for (const Node& node : basis ? code : Code()) {
    const Effects& effects = effects_.of(frame.owner->unit(), node);
    steps_ += effects.assigned.size() + (effects.mutated.size() + 1) * (effects.fields.size() + 1);
    if (effects.shapesGraph) runtime_.assumptions.rely(basis);
    if (effects.returns) frame.lingering = merge(frame.lingering, basis);
    couldJump = couldJump || effects.jumps;
    for (const Node* target : effects.assigned) taintAssigned(frame, *target, basis);
    for (const FieldId field : effects.fields) {
      taintOwnField(frame, field, basis);
      doubtField(field, basis);
    }
    for (const Node* target : effects.mutated) {
      const Value holder = taintContents(frame, *target, basis);
      for (const FieldId field : effects.fields) taintField(holder, field, basis);
    }
  }
  return couldJump;
}

void Interpreter::taintAssigned(Frame& frame, const Node& target, Basis basis) {
  const bool isChain = target.is(Syntax::Chain);
  const Binding& binding = bindingOf(frame, isChain ? target.children.back() : target);
  const FieldId field = binding.access.field;
  if (isChain) doubtField(field, basis);
  if (binding.is(Binding::Meaning::Local)) {
    Value& local = frame.locals[binding.access.slot];
    local.basis = merge(local.basis, basis);
  } else if (isChain && target[0].is(Syntax::Name) && !binding.is(Binding::Meaning::StaticField)) {
    taintField(taintContents(frame, target[0], basis), field, basis);
  } else {
    taintOwnField(frame, field, basis);
  }
}

// Gives the variable's value, or null where the name is no variable.
Value Interpreter::taintContents(Frame& frame, const Node& name, Basis basis) {
  using Meaning = Binding::Meaning;
  const Binding& binding = bindingOf(frame, name);
  if (!binding.is(Meaning::Local) && !binding.is(Meaning::OwnField) &&
      !binding.is(Meaning::StaticField))
    return {};
  const Value value = load(frame, placeOf(frame, name, {}));
  // What happens to a stream or an environment is judged by `shapesGraph`.
  if (value.isObject() && !flink::isGraphHandle(classes_, heap_.classOf(value))) {
    heap_[value.object()].basis = merge(heap_[value.object()].basis, basis);
  }
  return value;
}

// A static field, or one of `this` or an enclosing object.
void Interpreter::taintOwnField(Frame& frame, FieldId field, Basis basis) {
  if (declarations_.infoOf(field) == nullptr) return;
  if (classes_[field].isStatic) {
    Value& value = staticSlot(field);
    value.basis = merge(value.basis, basis);
    return;
  }
  uint32_t hops = 0;
  for (const ClassInfo* info = frame.owner; info != nullptr;
       info = info->hasOuter ? info->enclosing : nullptr) {
    taintField(selfAt(frame, hops++), field, basis);
  }
}

// Which object the code would have changed is not known, since it may have several references.
void Interpreter::doubtField(FieldId field, Basis basis) {
  if (!field) return;
  FieldDoubt& doubt = doubtedFields_[field];
  doubt = {merge(doubt.basis, basis), heap_.size()};
}

Basis Interpreter::doubtOf(const Place& field) {
  const jvm::ObjectId holder = field.holder.object();
  const Basis own = merge(field.holder.basis, heap_[holder].basis);
  const auto doubt = doubtedFields_.find(field.field);
  return doubt != doubtedFields_.end() && holder.index < doubt->second.objects
             ? merge(own, doubt->second.basis)
             : own;
}

void Interpreter::taintField(Value holder, FieldId field, Basis basis) {
  if (!field || classes_[field].isStatic || !holder.isObject() ||
      !heap_.isInstance(holder, classes_[classes_[field].owner].name))
    return;
  const jvm::Slot* slot = heap_.slot(holder.object(), field);
  heap_.set(holder.object(), field, runtime_.restingOn(heap_.get(holder.object(), field), basis),
            slot != nullptr ? slot->location : Location());
}

}  // namespace joblens::java
