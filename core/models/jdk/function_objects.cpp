#include "models/areas.h"
#include "models/jdk/conversions.h"

// Functions that the JDK makes out of other functions.
namespace joblens::library {
namespace {

// The call that made the function. Its operands are the receiver and the arguments.
struct Composition final : jvm::NativeState<Composition> {
  std::string name;
  Values operands;
};

Value composeFunction(Invocation& in, std::string_view interface) {
  Values operands(in.call.arguments.begin(), in.call.arguments.end());
  if (!in.isStatic()) operands.insert(operands.begin(), in.self);
  const bool isComparator = interface == "java.util.Comparator";
  const std::string_view seen = jvm::factoryResult(interface, in.call.name, in.count());
  const Value function =
      seen.empty() ? in.makeLambda(interface, interface, isComparator, operands) : in.make(seen);
  if (in.named("reversed")) in.store(function, "cmp", in.self);
  Composition& composition = in.attach<Composition>(function);
  composition.name = in.call.name;
  operands.resize(3);
  composition.operands = std::move(operands);
  return function;
}

Value callFunction(Invocation& in, Value function, std::string_view method) {
  return in.count() == 2 ? in.send(function, method, {in[0], in[1]})
                         : in.send(function, method, {in[0]});
}

int64_t compareByKey(Invocation& in, Value key, Value comparator) {
  const Value left = in.send(key, "apply", {in[0]});
  return compareValues(in, left, in.send(key, "apply", {in[1]}), comparator);
}

Value runComparator(Invocation& in) {
  const auto& made = in.native<Composition>(in.self);
  const Values& operands = made.operands;
  if (made.name == "naturalOrder") return Value::ofInt(compareValues(in, in[0], in[1]));
  if (made.name.starts_with("reverse"))
    return Value::ofInt(compareValues(in, in[1], in[0], operands[0]));
  if (made.name.starts_with("comparing"))
    return Value::ofInt(compareByKey(in, operands[0], operands[1]));
  if (const int64_t first = compareValues(in, in[0], in[1], operands[0]))
    return Value::ofInt(first);
  return Value::ofInt(in.is(operands[1], "java.util.Comparator")
                          ? compareValues(in, in[0], in[1], operands[1])
                          : compareByKey(in, operands[1], operands[2]));
}

Value runComposition(Invocation& in) {
  const auto& made = in.native<Composition>(in.self);
  if (made.name == "identity") return in[0];
  const bool isReversed = made.name == "compose";
  const Value second = made.operands[isReversed ? 0 : 1];
  const Value first = callFunction(in, made.operands[isReversed ? 1 : 0], in.call.name);
  if (in.named("apply")) return in.send(second, "apply", {first});
  if (made.name.starts_with('n')) return Value::ofBoolean(!in.truth(first));
  const bool isSettled = in.named("test") && in.truth(first) == (made.name == "or");
  return isSettled ? first : callFunction(in, second, in.call.name);
}

constexpr Method kComparatorMethods[] = {
    {"comparing comparingInt comparingLong comparingDouble naturalOrder reverseOrder reversed "
     "thenComparing thenComparingInt thenComparingLong",
     [](Invocation& in) { return composeFunction(in, "java.util.Comparator"); }},
    {"compare", runComparator},
};

constexpr Method kFunctionMethods[] = {
    {"identity andThen compose",
     [](Invocation& in) { return composeFunction(in, "java.util.function.Function"); }},
    {"apply", runComposition},
};

constexpr Method kPredicateMethods[] = {
    {"and or negate not",
     [](Invocation& in) { return composeFunction(in, "java.util.function.Predicate"); }},
    {"test", runComposition},
};

constexpr Method kConsumerMethods[] = {
    {"andThen", [](Invocation& in) { return composeFunction(in, "java.util.function.Consumer"); }},
    {"accept", runComposition},
};

constexpr Area kFunctionAreas[] = {
    {"java.util.Comparator java.util.Collections", kComparatorMethods},
    {"java.util.function.Function java.util.function.BiFunction", kFunctionMethods},
    {"java.util.function.Predicate java.util.function.BiPredicate", kPredicateMethods},
    {"java.util.function.Consumer java.util.function.BiConsumer", kConsumerMethods},
};

}  // namespace

std::span<const Area> functionAreas() { return kFunctionAreas; }

}  // namespace joblens::library
