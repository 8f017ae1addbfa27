#include "models/invocation.h"

#include "base/limits.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {

Invocation::Invocation(jvm::Runtime& runtime, State& state, const Call& call)
    : runtime(runtime),
      heap(runtime.heap),
      classes(runtime.classes),
      state(state),
      call(call),
      self(call.receiver),
      location(call.site.location),
      basis(call.receiver.basis) {}

Values Invocation::rest(size_t first) {
  if (count() <= first) return {};
  const Value only = call[first];
  if (count() == first + 1 && isArray(only)) {
    if (only.isUnknown()) throw Declined{};
    const jvm::Object& array = object(only);
    // An array of primitives is one argument.
    if (classes[array.type].name.size() > 2) {
      read(array.basis);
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

jvm::Object& Invocation::object(Value value) {
  if (!known(value).isObject()) throw Declined{};
  return heap[value.object()];
}

size_t Invocation::position(Value value, int64_t last) {
  const int64_t index = integer(value);
  if (index < 0 || index > last) {
    fail(self.isString() ? "java.lang.StringIndexOutOfBoundsException"
                         : "java.lang.IndexOutOfBoundsException",
         concat({"Index ", std::to_string(index), " out of bounds for length ",
                 std::to_string(last + 1)}));
  }
  return static_cast<size_t>(index);
}

size_t Invocation::amount(Value value, std::string_view exception, std::string_view prefix) {
  const int64_t number = integer(value);
  if (number < 0) fail(exception, concat({prefix, std::to_string(number)}));
  return static_cast<size_t>(std::min<int64_t>(number, INT32_MAX));
}

bool Invocation::isArray(Value value) {
  const ClassId type = value.isObject() || value.isUnknown() ? heap.classOf(value) : ClassId();
  return type && classes[type].kind == jvm::ClassKind::Array;
}

Value Invocation::make(std::string_view className) {
  const Value made = heap.create(className, location);
  addHeldObjects(*this, made, className);
  return made;
}

Value Invocation::makeResult(std::string_view otherwise) {
  const std::string_view seen = seenResult(*this);
  return make(seen.empty() ? otherwise : seen);
}

Value Invocation::makeLambda(std::string_view host, std::string_view interface, bool isSerializable,
                             std::span<const Value> captured) {
  ClassId& type = state.lambdaClasses[concat({host, " ", call.name})];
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

void Invocation::store(Value target, std::string_view field, Value value) {
  heap.set(target.object(), field, runtime.restingOn(value, runtime.control), location);
}

Value Invocation::send(Value receiver, std::string_view method,
                       std::initializer_list<Value> arguments) {
  const DepthGuard guard(state.depth, limits::kNesting, location);
  spend(3);
  if (receiver.isNull()) throw Declined{};
  const ClassId type = heap.classOf(receiver);
  if (receiver.isObject() && classes[type].origin == jvm::Origin::User &&
      runtime.invoker != nullptr) {
    if (const std::optional<Value> result = runtime.invoker->invoke(receiver, method, arguments))
      return runtime.restingOn(*result, receiver.basis);
  }
  return runtime.model->call({CallKind::Virtual, type, method, receiver, arguments, {}, call.site});
}

void Invocation::fail(std::string_view exceptionClass, std::string message) {
  if (basis) throw Declined{};
  runtime.throwJava(exceptionClass, std::move(message), location);
}

void Invocation::spend(size_t amount) { enforce(limits::kSteps, state.work += amount, location); }

}  // namespace joblens::library
