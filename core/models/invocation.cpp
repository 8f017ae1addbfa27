#include "models/invocation.h"

#include <algorithm>
#include <utility>
#include "base/limits.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {
namespace {

// A longer array whose elements have not been set is a buffer, and is not worth reading.
constexpr size_t kMostFilledElements = 1 << 20;
constexpr size_t kMostRecentUnits = 8;
// A shorter text is converted anew each time.
constexpr size_t kLeastRecentLength = 64;

}  // namespace

Invocation::Invocation(jvm::Runtime& runtime, Memory& memory, const Call& call)
    : runtime(runtime),
      heap(runtime.heap),
      classes(runtime.classes),
      memory(memory),
      call(call),
      self(call.receiver),
      location(call.site.location),
      basis(call.receiver.basis) {}

bool Invocation::declares(size_t index, std::string_view type) const {
  return call.signature != nullptr && index < call.signature->parameters.size() &&
         call.signature->parameters[index] == type;
}

Values Invocation::rest(size_t first) {
  if (count() <= first) return {};
  const Value only = call[first];
  if (count() == first + 1 && mayBeSpread(only)) throw Declined{};
  if (count() == first + 1 && isArray(only)) {
    // An array of primitives is one argument.
    if (classes[heap.classOf(only)].name.size() > 2) {
      const jvm::Object& array = object(only);
      spend(array.elements.size());
      return array.elements;
    }
  }
  return {call.arguments.begin() + static_cast<ptrdiff_t>(first), call.arguments.end()};
}

Value Invocation::known(Value value) {
  read(value.basis);
  if (value.isUnknown()) throw Declined{};
  return value;
}

const std::string& Invocation::text(Value value) {
  if (value.isObject() && is(value, "java.lang.CharSequence")) value = send(value, "toString");
  if (!known(value).isString()) throw Declined{};
  spend(heap.text(value).size() / 16);
  return heap.text(value);
}

std::shared_ptr<const std::u16string> Invocation::units(Value value) {
  auto& recent = memory.recentUnits;
  for (const auto& [string, converted] : recent) {
    if (known(value).isString() && string == value.integer) return converted;
  }
  auto converted = std::make_shared<const std::u16string>(toUtf16(text(value)));
  if (value.isString() && converted->size() >= kLeastRecentLength) {
    recent.emplace_front(value.integer, converted);
    recent.resize(std::min(recent.size(), kMostRecentUnits));
  }
  return converted;
}

int64_t Invocation::integer(Value value) {
  if (!known(value).isIntegral()) throw Declined{};
  return value.integer;
}

double Invocation::real(Value value) {
  if (!known(value).isNumber()) throw Declined{};
  return value.asDouble();
}

bool Invocation::truth(Value value) {
  if (!known(value).isBoolean()) throw Declined{};
  return value.truth();
}

const jvm::Object& Invocation::object(Value value) {
  if (!known(value).isObject()) throw Declined{};
  const jvm::Object& found = heap[value.object()];
  read(found.basis);
  if (found.unsetElements > kMostFilledElements) throw Declined{};
  heap.fillArray(value.object(), found.length(), location);
  return found;
}

void Invocation::doubt(Value object, Basis other) {
  const Basis merged = runtime.assumptions.merge(heap[object.object()].basis, other);
  if (merged != heap[object.object()].basis) heap.change(object.object()).basis = merged;
}

size_t Invocation::position(Value value, int64_t last) {
  const int64_t index = integer(value);
  mayThrow(self.isString() ? "java.lang.StringIndexOutOfBoundsException"
                           : "java.lang.IndexOutOfBoundsException");
  if (index < 0 || index > last) {
    fail(risk, concat({"Index ", std::to_string(index), " out of bounds for length ",
                       std::to_string(last + 1)}));
  }
  return static_cast<size_t>(index);
}

size_t Invocation::amount(Value value, std::string_view exception, std::string_view prefix) {
  const int64_t number = integer(value);
  mayThrow(exception);
  if (number < 0) fail(exception, concat({prefix, std::to_string(number)}));
  return static_cast<size_t>(std::min<int64_t>(number, INT32_MAX));
}

bool Invocation::isArray(Value value) {
  const ClassId type = value.isObject() || value.isUnknown() ? heap.classOf(value) : ClassId();
  return type && classes[type].kind == jvm::ClassKind::Array;
}

bool Invocation::mayBeSpread(Value value) {
  return value.isUnknown() && (!heap.classOf(value) || isArray(value));
}

Value Invocation::make(std::string_view className) {
  const Value made = heap.create(className, location);
  addHeldObjects(*this, made, className);
  return made;
}

Value Invocation::makeResult(std::string_view otherwise) {
  const std::string_view seen = seenResult(*this);
  const Value made = make(seen.empty() ? otherwise : seen);
  if (seen.empty() && otherwise.starts_with("java.util.")) markAsSketch(*this, made);
  return made;
}

Value Invocation::makeLambda(std::string_view host, std::string_view interface, bool isSerializable,
                             std::span<const Value> captured) {
  ClassId& type = memory.lambdaClasses[concat({host, " ", interface, " ", call.name})];
  if (!type) {
    jvm::Class lambda{.name = concat({host, "$$Lambda"}),
                      .kind = jvm::ClassKind::Lambda,
                      .origin = jvm::Origin::Library,
                      .superclass = classes.require("java.lang.Object"),
                      .interfaces = {classes.require(interface)},
                      .hooks = {.writeReplace = isSerializable}};
    if (isSerializable) lambda.interfaces.push_back(classes.require("java.io.Serializable"));
    type = classes.add(std::move(lambda));
  }
  const Value made = heap.create(type, location);
  for (size_t i = 0; i < captured.size(); ++i)
    store(made, "arg$" + std::to_string(i + 1), captured[i]);
  return made;
}

Value Invocation::singleton(const std::string& name, const std::function<Value()>& make) {
  if (const auto known = memory.singletons.find(name); known != memory.singletons.end())
    return known->second;
  const Basis control = std::exchange(runtime.control, {});
  const Basis earlier = std::exchange(basis, {});
  const size_t first = heap.size();
  const Value made = make();
  for (size_t index = first; index < heap.size(); ++index)
    heap.keepForGood(Value::ofObject(ObjectId(index)));
  runtime.control = control;
  basis = earlier;
  return memory.singletons[name] = made;
}

void Invocation::store(Value target, std::string_view field, Value value) {
  if (!known(target).isObject()) throw Declined{};
  runtime.store(target, heap.requireField(target.object(), field), value, location);
}

Value Invocation::send(Value receiver, std::string_view method,
                       std::initializer_list<Value> arguments) {
  const DepthGuard guard(memory.depth, limits::kNesting, location);
  spend(3);
  if (receiver.isNull()) throw Declined{};
  const ClassId type = heap.classOf(receiver);
  const ControlScope scope(runtime, basis);
  if (receiver.isObject() && classes[type].kind == jvm::ClassKind::Lambda) mayCall(receiver);
  if (receiver.isObject() && classes[type].origin == jvm::Origin::User &&
      runtime.invoker != nullptr) {
    const Basis control = runtime.control;
    const std::optional<Value> result = runtime.invoker->invoke(receiver, method, arguments);
    // Another answer would have ended this call here, by an exception.
    if (runtime.control != control) read(runtime.control);
    if (result)
      return runtime.restingOn(*result, runtime.assumptions.withoutRivals(receiver.basis));
  }
  return runtime.model->call({CallKind::Virtual, type, method, receiver, arguments, {}, call.site});
}

Value Invocation::sendStatic(std::string_view className, std::string_view method,
                             std::initializer_list<Value> arguments) {
  const ControlScope scope(runtime, basis);
  return runtime.model->call(
      {CallKind::Static, classes.require(className), method, {}, arguments, {}, call.site});
}

void Invocation::mayCall(Value function) {
  if (function.isObject() && std::ranges::count(callbacks, function.object(), &Value::object) == 0)
    callbacks.push_back(function);
}

void Invocation::fail(std::string_view exceptionClass, std::string message) {
  if (basis) throw Declined{};
  runtime.throwJava(exceptionClass, std::move(message), location);
}

}  // namespace joblens::library
