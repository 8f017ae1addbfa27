// Functions that the JDK makes out of other functions.

#include <array>

#include "models/areas.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// The receiver, if there is one, and the arguments of the call that made the function.
using Operands = std::array<Value, 3>;
using Combinator = Value (*)(Invocation& in, const Operands& operands);

struct Composition final : jvm::NativeState<Composition> {
  Combinator run = nullptr;
  Operands operands;
};

// A comparator's lambdas serialize, and no others do.
template <Combinator kRun>
Value composeFunction(Invocation& in) {
  Values operands(in.call.arguments.begin(), in.call.arguments.end());
  if (!in.isStatic()) operands.insert(operands.begin(), in.self);
  const std::string_view seen = seenResult(in);
  const Value function = seen.empty()
                             ? in.makeLambda(in.modelledClass, in.modelledClass,
                                             in.modelledClass == "java.util.Comparator", operands)
                             : in.make(seen);
  Composition& composition = in.attach<Composition>(function);
  composition.run = kRun;
  std::ranges::copy(operands, composition.operands.begin());
  return function;
}

Value runComposition(Invocation& in) {
  const Composition& made = in.native<Composition>(in.self);
  return made.run(in, made.operands);
}

Value passOn(Invocation& in, Value function, std::string_view method) {
  return in.count() == 2 ? in.send(function, method, {in[0], in[1]})
                         : in.send(function, method, {in[0]});
}

int64_t compareByKey(Invocation& in, Value key, Value comparator) {
  const Value left = in.send(key, "apply", {in[0]});
  return compareValues(in, left, in.send(key, "apply", {in[1]}), comparator);
}

Value inNaturalOrder(Invocation& in, const Operands& /*operands*/) {
  return Value::ofInt(compareValues(in, in[0], in[1]));
}

Value inReverseOrder(Invocation& in, const Operands& operands) {
  return Value::ofInt(compareValues(in, in[1], in[0], operands[0]));
}

Value inOrderOfKeys(Invocation& in, const Operands& operands) {
  return Value::ofInt(compareByKey(in, operands[0], operands[1]));
}

Value inOneOrderThenAnother(Invocation& in, const Operands& operands) {
  if (const int64_t first = compareValues(in, in[0], in[1], operands[0]))
    return Value::ofInt(first);
  return Value::ofInt(in.is(operands[1], "java.util.Comparator")
                          ? compareValues(in, in[0], in[1], operands[1])
                          : compareByKey(in, operands[1], operands[2]));
}

template <int kNullAgainstOthers>
Value withNullsAtOneEnd(Invocation& in, const Operands& operands) {
  const int nulls = int{in.known(in[0]).isNull()} - int{in.known(in[1]).isNull()};
  if (in[0].isNull() || in[1].isNull() || in.known(operands[0]).isNull())
    return Value::ofInt(int64_t{nulls} * kNullAgainstOthers);
  return Value::ofInt(compareValues(in, in[0], in[1], operands[0]));
}

constexpr Row kComparatorMethods[] = {
    {"naturalOrder", composeFunction<inNaturalOrder>},
    {"reverseOrder reversed", composeFunction<inReverseOrder>},
    {"comparing comparingInt comparingLong comparingDouble", composeFunction<inOrderOfKeys>},
    {"thenComparing thenComparingInt thenComparingLong thenComparingDouble",
     composeFunction<inOneOrderThenAnother>},
    {"nullsFirst", composeFunction<withNullsAtOneEnd<-1>>},
    {"nullsLast", composeFunction<withNullsAtOneEnd<1>>},
    {"compare", runComposition},
};

Value giveArgument(Invocation& in, const Operands& /*operands*/) { return in[0]; }

template <size_t kFirst>
Value applyInTurn(Invocation& in, const Operands& operands) {
  return in.send(operands[1 - kFirst], "apply", {passOn(in, operands[kFirst], "apply")});
}

constexpr Row kFunctionMethods[] = {
    {"identity", composeFunction<giveArgument>},
    {"andThen", composeFunction<applyInTurn<0>>},
    {"compose", composeFunction<applyInTurn<1>>},
    {"apply", runComposition},
};

constexpr Row kUnaryOperatorMethods[] = {{"identity", composeFunction<giveArgument>}};

template <bool kSettlingResult>
Value testInTurn(Invocation& in, const Operands& operands) {
  in.mayCall(operands[1]);
  const Value first = passOn(in, operands[0], "test");
  return in.truth(first) == kSettlingResult ? first : passOn(in, operands[1], "test");
}

Value testOpposite(Invocation& in, const Operands& operands) {
  return Value::ofBoolean(!in.truth(passOn(in, operands[0], "test")));
}

constexpr Row kPredicateMethods[] = {
    {"and", composeFunction<testInTurn<false>>},
    {"or", composeFunction<testInTurn<true>>},
    {"negate not", composeFunction<testOpposite>},
    {"test", runComposition},
};

Value acceptInTurn(Invocation& in, const Operands& operands) {
  passOn(in, operands[0], "accept");
  return passOn(in, operands[1], "accept");
}

constexpr Row kConsumerMethods[] = {
    {"andThen", composeFunction<acceptInTurn>},
    {"accept", runComposition},
};

constexpr Row kCaseInsensitiveMethods[] = {
    {"compare", [](Invocation& in) {
       return Value::ofInt(
           compareValues(in, in.send(in[0], "toLowerCase"), in.send(in[1], "toLowerCase")));
     }}};

constexpr Table kFunctionTables[] = {
    {"java.lang.String$CaseInsensitiveComparator", kCaseInsensitiveMethods},
    {"java.util.Comparator java.util.Collections", kComparatorMethods},
    {"java.util.function.UnaryOperator", kUnaryOperatorMethods},
    {"java.util.function.Function java.util.function.BiFunction", kFunctionMethods},
    {"java.util.function.Predicate java.util.function.BiPredicate", kPredicateMethods},
    {"java.util.function.Consumer java.util.function.BiConsumer", kConsumerMethods},
};

}  // namespace

const Area kFunctionArea{kFunctionTables};

}  // namespace joblens::library
