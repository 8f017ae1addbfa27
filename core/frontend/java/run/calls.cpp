#include <algorithm>

#include "base/limits.h"
#include "frontend/java/binding/binder.h"
#include "frontend/java/names/overloads.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

constexpr size_t kStepsPerLibraryCall = 8;

}  // namespace

Interpreter::Arguments Interpreter::evaluateArguments(Frame& frame, const Node& call, Code list) {
  Arguments arguments{.types = bindingOf(frame, call).argumentTypes,
                      .site = {frame.location(call), {}, frame.location(call)}};
  arguments.values.reserve(list.size());
  arguments.locations.reserve(list.size());
  for (const Node& argument : list) {
    arguments.values.push_back(evaluate(frame, argument));
    arguments.locations.push_back(frame.location(argument));
  }
  return arguments;
}

Value Interpreter::call(Frame& frame, const Node& node, Value receiver, const jvm::CallSite& site,
                        ClassId held) {
  const Binding& binding = bindingOf(frame, node);
  Arguments arguments = evaluateArguments(frame, node, node.children);
  arguments.site = site;
  arguments.held = held;
  if (binding.is(Binding::Meaning::StaticCall))
    return callStatic(binding.owner, node.text, arguments, binding.method);
  if (binding.onSelf) receiver = selfAt(frame, binding.access.hops);
  if (receiver.isNull())
    receiver = coerce(fromMissing(receiver, "null", {}, site.location),
                      declarations_.typeOf(binding.owner), site.location);
  return callVirtual(receiver, node.text, arguments, binding.method,
                     binding.is(Binding::Meaning::SuperCall) ? binding.owner : ClassId());
}

Value Interpreter::callStatic(ClassId owner, std::string_view name, Arguments& arguments,
                              const Method* known) {
  const Method* method = known != nullptr ? known : select(owner, name, arguments);
  if (method == nullptr) return callModel(jvm::CallKind::Static, owner, name, {}, arguments);
  initialize(*method->owner);
  return run(*method, {}, arguments);
}

// `startAt` is the superclass in a call on `super`.
Value Interpreter::callVirtual(Value receiver, std::string_view name, Arguments& arguments,
                               const Method* known, ClassId startAt) {
  if (receiver.isUnknown()) receiver = guessHandle(receiver, name, arguments.site.location);
  const ClassId type = startAt ? startAt : heap_.classOf(receiver);
  if (!receiver.isObject() || !type || classes_[type].origin != jvm::Origin::User) {
    return callModel(jvm::CallKind::Virtual, type, name, receiver, arguments);
  }
  const Method* method = known != nullptr ? known : select(type, name, arguments);
  if (method != nullptr && !method->isPrivate && !method->isStatic) {
    const std::vector<const Method*>& candidates = declarations_.methodsNamed(type, name);
    const auto nearest = std::ranges::find_if(candidates, [&](const Method* next) {
      // Erasure leaves open which of a subclass's overloads stands for a generic method.
      return next->hasCode() && canOverride(*next, *method) &&
             (candidates.size() <= 2 || next == method ||
              chooseOverload(declarations_, {&next, 1}, typesOf({arguments.values})).applies);
    });
    if (nearest != candidates.end()) method = *nearest;
  }
  const Closure* closure = declarations_.closureOf(type);
  const bool hasCode = method != nullptr && method->hasCode();
  if (!hasCode &&
      (closure == nullptr ||
       (method == nullptr && !isFunctionalMethod(type, name, arguments.values.size())))) {
    return callModel(jvm::CallKind::Virtual, type, name, receiver, arguments);
  }
  // Which code runs depends on the receiver, unless no class could override it.
  const Basis before = runtime_.control;
  if (!hasCode || known == nullptr || known->owner != method->owner)
    runtime_.control = merge(before, receiver.basis);
  Value result =
      hasCode ? run(*method, receiver, arguments) : callClosure(*closure, receiver, arguments);
  runtime_.control = before;
  if (!hasCode && method != nullptr)
    result = coerce(result, method->returns, arguments.site.location);
  return runtime_.restingOn(result, receiver.basis);
}

Value Interpreter::callModel(jvm::CallKind kind, ClassId owner, std::string_view name,
                             Value receiver, Arguments& arguments) {
  steps_ += kStepsPerLibraryCall;
  std::vector<Value>& values = arguments.values;
  const auto needsType = [&](Value value) {
    return value.isUnknown() || untargeted(value) != nullptr;
  };
  const jvm::LibraryMethod* signature =
      std::ranges::any_of(values, needsType)
          ? chooseLibraryOverload(declarations_, owner, name, typesOf(arguments))
          : nullptr;
  for (size_t i = 0; signature != nullptr && i < values.size(); ++i) {
    if (!needsType(values[i])) continue;
    const Type parameter = libraryParameter(declarations_, *signature, i);
    if (parameter.is(Type::Form::Vague)) {
      const Type held = declarations_.typeOf(arguments.held);
      target(values[i], {&held, 1});
    } else if (values[i].isUnknown() ? flink::isGraphHandle(classes_, parameter.base)
                                     : classes_[parameter.base].origin != jvm::Origin::Unknown) {
      values[i] = coerce(values[i], parameter, arguments.site.location);
    }
  }
  return runtime_.model->call(
      {kind, owner, name, receiver, values, arguments.locations, arguments.site});
}

// The input's method that a call means. Null where there is none, or a library's fits better.
const Method* Interpreter::select(ClassId owner, std::string_view name,
                                  const Arguments& arguments) {
  const std::vector<const Method*>& candidates = declarations_.methodsNamed(owner, name);
  if (candidates.empty()) return nullptr;
  const std::vector<Type> types = typesOf(arguments);
  const Overload choice = chooseOverload(declarations_, candidates, types);
  return choice.applies || chooseLibraryOverload(declarations_, owner, name, types) == nullptr
             ? choice.method
             : nullptr;
}

std::vector<Type> Interpreter::typesOf(const Arguments& arguments) {
  std::vector<Type> types;
  for (size_t i = 0; i < arguments.values.size(); ++i) {
    const bool isKnown = i < arguments.types.size() && !arguments.types[i].is(Type::Form::Vague);
    types.push_back(isKnown ? arguments.types[i] : typeOfValue(arguments.values[i]));
  }
  return types;
}

// The values of a method's parameters: converted, and with variable arguments in an array.
std::vector<Value> Interpreter::parametersFor(const Method& method, const Arguments& arguments) {
  std::vector<Value> values = arguments.values;
  const Location location = arguments.site.location;
  const size_t count = method.parameters.size();
  if (method.isVarargs && values.size() + 1 >= count) {
    const Type last = values.size() == count ? typesOf(arguments).back() : Type();
    Type element = method.parameters.back();
    if (last.dimensions < element.dimensions-- && !last.is(Type::Form::Null)) {
      std::vector<Value> rest(values.begin() + static_cast<ptrdiff_t>(count - 1), values.end());
      for (Value& value : rest) value = coerce(value, element, location);
      values.resize(count);
      values.back() =
          heap_.createArray(declarations_.erasedName(element), std::move(rest), location);
    }
  }
  values.resize(count);
  for (size_t i = 0; i < count; ++i) values[i] = coerce(values[i], method.parameters[i], location);
  return values;
}

Interpreter::Frame Interpreter::enter(const Method& method, Value self,
                                      const Arguments& arguments) {
  Binder::ensureBound(declarations_, *method.owner);
  self.basis = {};
  Frame frame{method.owner, self, parametersFor(method, arguments), &(*method.node)[part::kBody]};
  frame.locals.resize(std::max<size_t>(method.slots, frame.locals.size()));
  steps_ += frame.locals.size() / 16;
  return frame;
}

Value Interpreter::run(const Method& method, Value self, Arguments& arguments) {
  if (method.node == nullptr) return runGenerated(method, self, arguments);
  Frame frame = enter(method, self, arguments);
  return coerce(runBody(frame, frame.body->children), method.returns, arguments.site.location);
}

Value Interpreter::runBody(Frame& frame, Code statements) {
  const Basis before = runtime_.control;
  const Flow flow = executeAll(frame, statements);
  runtime_.control = before;
  return flow == Flow::Return ? frame.result : Value();
}

}  // namespace joblens::java
