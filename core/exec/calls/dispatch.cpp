#include "exec/calls/dispatch.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "exec/calls/library_code.h"
#include "exec/calls/model_calls.h"
#include "exec/calls/selection.h"
#include "exec/control/frames.h"
#include "exec/control/paths.h"
#include "exec/conversions.h"
#include "exec/memory.h"
#include "exec/statics.h"

namespace joblens::exec {
namespace {

// The values of a method's parameters: converted, and with variable arguments in an array.
std::vector<Value> parametersFor(Machine& machine, const Method& method,
                                 const Arguments& arguments) {
  const std::vector<Type>& types = machine.classes.signatureOf(method).parameters;
  const Location location = arguments.site.location;
  std::vector<Value> values = arguments.values;
  const size_t count = types.size();
  if (method.isVarargs && values.size() + 1 >= count) {
    const Type last = values.size() == count ? typesOf(machine, arguments).back() : Type();
    if (last.dimensions < types.back().dimensions && !last.is(Type::Form::Null)) {
      const Type element = types.back().element();
      std::vector<Value> rest(values.begin() + static_cast<ptrdiff_t>(count - 1), values.end());
      for (Value& value : rest) value = coerce(machine, value, element, location);
      values.resize(count);
      values.back() = machine.heap.createArray(jvm::erasedName(machine.classes, element),
                                               std::move(rest), location);
    }
  }
  values.resize(count);
  for (size_t i = 0; i < count; ++i) values[i] = coerce(machine, values[i], types[i], location);
  return values;
}

bool isUsers(const Machine& machine, const Method* method) {
  return method != nullptr && machine.classes[method->owner].origin == jvm::Origin::User;
}

Value callTarget(Machine& machine, Value receiver, const Callee& callee, const Method* target,
                 Arguments arguments) {
  if (target == nullptr) {
    return callModel(machine, jvm::CallKind::Virtual,
                     {machine.heap.classOf(receiver), callee.name, callee.method}, receiver,
                     std::move(arguments));
  }
  if (machine.runtime.intercept && !target->annotations.empty()) {
    if (const auto answer = machine.runtime.intercept(*target, receiver, arguments.site))
      return *answer;
  }
  const Value result = callMethod(machine, *target, receiver, arguments);
  if (target->name != jvm::kLambdaBody || !isUsers(machine, callee.method)) return result;
  return coerce(machine, result, machine.classes.signatureOf(*callee.method).returns,
                arguments.site.location);
}

// Whether the call could have been made on the rival, as far as static types tell.
bool couldReceive(Machine& machine, Value rival, Value receiver, const Callee& callee) {
  jvm::Classes& classes = machine.classes;
  const ClassId type = machine.heap.classOf(rival);
  if (lacksTarget(machine, rival)) return !callee.owner || classes[callee.owner].isAbstract;
  if (callee.owner && classes[callee.owner].name != "java.lang.Object")
    return classes.inherits(type, callee.owner);
  return type == machine.heap.classOf(receiver) ||
         !classes.userMethods(type, callee.name).empty() ||
         !classes.libraryMethods(type, callee.name).empty();
}

// Rehearses the call wherever another receiver would run other code. Where it runs the same method,
// that sees the rivals of its `this`. Gives what the results of those calls make the result rest
// on.
Basis callRivals(Machine& machine, Value receiver, const Callee& callee, const Method* target,
                 const Arguments& arguments) {
  const Basis basis = machine.plain(receiver.basis);
  Basis results;
  for (const Value rival : machine.runtime.rivalsOf(receiver)) {
    if (!couldReceive(machine, rival, receiver, callee)) continue;
    const Method* other =
        findTarget(machine, rival, machine.heap.classOf(rival), callee, arguments);
    if (other != nullptr && other == target) continue;
    Value result;
    mightDo(machine, basis, [&] { result = callTarget(machine, rival, callee, other, arguments); });
    results = machine.merge(results, machine.runtime.withRivalsFrom(basis, result));
  }
  if (receiver.isUnknown() && machine.bodies.hasCode(callee.method))
    mightDo(machine, basis, [&] { callMethod(machine, *callee.method, receiver, arguments); });
  return results;
}

// What a library's object is handed to its model with. A rival that could not stand in its place is
// one of its contents, which the model may give out or pass to a function.
Basis basisForModel(Machine& machine, Value receiver, const Callee& callee) {
  Basis basis = machine.plain(receiver.basis);
  for (const Value rival : machine.runtime.rivalsOf(receiver)) {
    if (!couldReceive(machine, rival, receiver, callee))
      basis = machine.runtime.withRivalsFrom(basis, rival);
  }
  return basis;
}

// `Type::name` is a static method, or a method of the first argument.
bool meansStatic(Machine& machine, const ir::MethodCall& call, std::span<const Value> values) {
  const auto takesAll = [&](const Method* method) {
    return method->isStatic && (method->isVarargs || method->parameters.size() == values.size());
  };
  jvm::Classes& classes = machine.classes;
  return values.empty() ||
         std::ranges::any_of(classes.userMethods(call.owner, call.name), takesAll) ||
         std::ranges::any_of(classes.libraryMethods(call.owner, call.name), takesAll) ||
         (classes[call.owner].origin == jvm::Origin::Unknown &&
          machine.heap.classOf(values[0]) != call.owner);
}

Value callSuper(Machine& machine, Value self, const Callee& callee, Arguments arguments) {
  if (const Method* target = findTarget(machine, self, callee.owner, callee, arguments))
    return callMethod(machine, *target, self, arguments);
  for (const Value rival : machine.runtime.rivalsOf(self)) {
    if (!machine.classes.inherits(machine.heap.classOf(rival), callee.owner)) continue;
    mightDo(machine, self.basis,
            [&] { callModel(machine, jvm::CallKind::Virtual, callee, rival, arguments); });
  }
  return callModel(machine, jvm::CallKind::Virtual, callee, self, std::move(arguments));
}

}  // namespace

Value callMethod(Machine& machine, const Method& method, Value self, const Arguments& arguments) {
  const Value result = runAcrossLibraries(machine, method, self,
                                          parametersFor(machine, method, arguments), arguments);
  if (const auto held = machine.resultInterfaces.find(method.owner);
      held != machine.resultInterfaces.end()) {
    const Type interface = jvm::typeOf(machine.classes, held->second);
    giveTarget(machine, result, {&interface, 1});
  }
  return coerce(machine, result, machine.classes.signatureOf(method).returns,
                arguments.site.location);
}

Value callStatic(Machine& machine, const Callee& callee, Arguments arguments) {
  const Method* method = select(machine, callee.owner, callee, arguments);
  if (!machine.bodies.hasCode(method))
    return callModel(machine, jvm::CallKind::Static, callee, {}, std::move(arguments));
  initialize(machine, method->owner);
  return callMethod(machine, *method, {}, arguments);
}

Value callVirtual(Machine& machine, Value receiver, const Callee& callee, Arguments arguments) {
  jvm::Runtime& runtime = machine.runtime;
  const Location location = arguments.site.location;
  if (receiver.isNull()) {
    receiver = coerce(machine, memberOfMissing(machine, receiver, "null", {}, location),
                      jvm::typeOf(machine.classes, callee.owner), location);
  }
  if (receiver.isUnknown()) receiver = runtime.model->receiverFor(receiver, callee.name, location);
  const Method* target =
      findTarget(machine, receiver, machine.heap.classOf(receiver), callee, arguments);
  if (!receiver.basis) return callTarget(machine, receiver, callee, target, std::move(arguments));

  const Basis others = callRivals(machine, receiver, callee, target, arguments);
  // Which code runs depends on the receiver, unless the static type says so already.
  const bool isChosen = target != nullptr && (others || target != callee.method);
  const Basis chosen = isChosen ? machine.plain(receiver.basis) : Basis();
  const Basis before = std::exchange(runtime.control, machine.merge(runtime.control, chosen));
  if (target == nullptr) receiver.basis = basisForModel(machine, receiver, callee);
  const Value result = callTarget(machine, receiver, callee, target, std::move(arguments));
  runtime.control = before;
  return runtime.restingOn(result, machine.merge(chosen, others));
}

void callConstructor(Machine& machine, Value self, const Callee& callee, Arguments arguments) {
  const jvm::Class& type = machine.classes[callee.owner];
  if (type.loader == nullptr) {
    if (arguments.values.empty() && machine.heap.classOf(self) != callee.owner &&
        isOneOf(type.name, {"java.lang.Object", "java.lang.Enum"}))
      return;
    callModel(machine, jvm::CallKind::Constructor, callee, self, std::move(arguments));
    return;
  }
  if (const Method* constructor = select(machine, callee.owner, callee, arguments);
      machine.bodies.hasCode(constructor)) {
    callMethod(machine, *constructor, self, arguments);
    return;
  }
  // The constructor that would take these arguments is not in the input, as where a tool writes it.
  const Arguments none{.site = arguments.site};
  if (type.superclass) callConstructor(machine, self, {type.superclass, jvm::kConstructor}, none);
  for (const Method* fields : machine.classes.ownMethods(callee.owner, jvm::kFieldInitializer))
    callMethod(machine, *fields, self, none);
  if (arguments.values.empty()) return;
  const Basis unseen = unseenMember(machine, {}, callee.name, {}, arguments.site.location).basis;
  jvm::Object& object = machine.heap.change(self.object());
  object.basis = machine.merge(object.basis, unseen);
}

Value dispatch(Machine& machine, const ir::MethodCall& call, Value receiver, Arguments arguments) {
  const Callee callee{call.owner, call.name, call.method};
  switch (call.dispatch) {
    case ir::Dispatch::Virtual:
      return callVirtual(machine, receiver, callee, std::move(arguments));
    case ir::Dispatch::Super:
      return callSuper(machine, receiver, callee, std::move(arguments));
    case ir::Dispatch::Constructor:
      callConstructor(machine, receiver, callee, std::move(arguments));
      return {};
    case ir::Dispatch::StaticOrUnbound:
      if (meansStatic(machine, call, arguments.values)) break;
      receiver = arguments.values.front();
      arguments.values.erase(arguments.values.begin());
      if (receiver.isUnknown()) {
        receiver = coerce(machine, receiver, jvm::typeOf(machine.classes, call.owner),
                          arguments.site.location);
      }
      return callVirtual(machine, receiver, callee, std::move(arguments));
    case ir::Dispatch::Static:
      break;
  }
  return callStatic(machine, callee, std::move(arguments));
}

}  // namespace joblens::exec
