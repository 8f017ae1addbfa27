#include "models/jdk/holders.h"

#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/conversions.h"

// Classes that hold one value: Optional, the atomics and ThreadLocal.
namespace joblens::library {
namespace {

Value heldValue(Invocation& in) {
  if (in.object(in.self).opaque) throw Declined{};
  return in.heap.get(in.self.object(), "value");
}

bool isPresent(Invocation& in) { return !in.known(heldValue(in)).isNull(); }

// An unknown is taken to be present, so that it goes through a chain of calls as it is.
bool mayBePresent(Invocation& in) {
  in.read(heldValue(in).basis);
  return !heldValue(in).isNull();
}

Value requireHeld(Invocation& in) {
  in.mayThrow("java.util.NoSuchElementException");
  if (mayBePresent(in)) return heldValue(in);
  if (in.count() == 1 && !in.basis) throw jvm::Thrown{in.send(in[0], "get")};
  in.fail("java.util.NoSuchElementException", "No value present");
}

Value runIfPresent(Invocation& in) {
  const bool present = mayBePresent(in);

  if (present) return in.send(in[0], "accept", {heldValue(in)});
  return in.count() == 2 ? in.send(in[1], "run") : Value();
}

Value mapHeld(Invocation& in) {
  if (!mayBePresent(in)) return in.self;
  const Value mapped = in.send(in[0], "apply", {heldValue(in)});
  return in.named("map") ? makeOptional(in, mapped) : mapped;
}

constexpr Method kOptionalMethods[] = {
    {"of ofNullable empty", [](Invocation& in) { return makeOptional(in, in[0], in.ownerName()); }},
    {"isPresent isEmpty",
     [](Invocation& in) { return Value::ofBoolean(isPresent(in) == in.named("isPresent")); }},
    {"get getAsInt getAsLong getAsDouble orElseThrow", requireHeld},
    {"orElse",
     [](Invocation& in) { return mayBePresent(in) ? in.choose(heldValue(in), in[0]) : in[0]; }},
    {"orElseGet",
     [](Invocation& in) { return mayBePresent(in) ? heldValue(in) : in.send(in[0], "get"); }},
    {"or", [](Invocation& in) { return mayBePresent(in) ? in.self : in.send(in[0], "get"); }},
    {"map flatMap", mapHeld},
    {"filter",
     [](Invocation& in) {
       return !mayBePresent(in) || in.truth(in.send(in[0], "test", {heldValue(in)}))
                  ? in.self
                  : makeOptional(in, {});
     }},
    {"ifPresent ifPresentOrElse", runIfPresent},
    {"toString",
     [](Invocation& in) {
       return in.string(isPresent(in) ? concat({"Optional[", textOf(in, heldValue(in)), "]"})
                                      : "Optional.empty");
     }},
};

Value atomicZero(Invocation& in) {
  if (in.is(in.self, "java.util.concurrent.atomic.AtomicBoolean")) return Value::ofBoolean(false);
  if (!in.is(in.self, "java.lang.Number")) return {};
  return in.is(in.self, "java.util.concurrent.atomic.AtomicLong") ? Value::ofLong(0)
                                                                  : Value::ofInt(0);
}

Value setAtomic(Invocation& in, Value value) {
  const Value earlier = heldValue(in);
  in.store(in.self, "value",
           in.runtime.restingOn(jvm::convertNumber(value, atomicZero(in).kind), in.basis));
  return in.call.name.starts_with("getAnd") ? earlier : heldValue(in);
}

Value addToAtomic(Invocation& in) {
  const Value step =
      in.count() == 1 ? in[0] : Value::ofInt(contains(in.call.name, "ncrement") ? 1 : -1);
  return setAtomic(in, in.sendStatic("java.lang.Long", "sum", {heldValue(in), step}));
}

constexpr Method kAtomicMethods[] = {
    {"<init>",
     [](Invocation& in) { return setAtomic(in, in.count() == 1 ? in[0] : atomicZero(in)); }},
    {"get intValue longValue", heldValue},
    {"set lazySet getAndSet", [](Invocation& in) { return setAtomic(in, in[0]); }},
    {"incrementAndGet getAndIncrement decrementAndGet getAndDecrement addAndGet getAndAdd",
     addToAtomic},
    {"updateAndGet getAndUpdate",
     [](Invocation& in) { return setAtomic(in, in.send(in[0], "apply", {heldValue(in)})); }},
    {"accumulateAndGet getAndAccumulate",
     [](Invocation& in) {
       return setAtomic(in, in.send(in[1], "apply", {heldValue(in), in[0]}));
     }},
    {"compareAndSet",
     [](Invocation& in) {
       const bool isExpected = in.known(heldValue(in)).integer == in.known(in[0]).integer &&
                               heldValue(in).isNull() == in[0].isNull();
       setAtomic(in,
                 isExpected ? in.choose(in[1], heldValue(in)) : in.choose(heldValue(in), in[1]));
       return Value::ofBoolean(isExpected);
     }},
    {"toString", [](Invocation& in) { return in.string(textOf(in, heldValue(in))); }},
};

constexpr Method kThreadLocalMethods[] = {
    {"withInitial",
     [](Invocation& in) {
       const Value local = in.makeResult(in.ownerName());
       in.store(local, "supplier", in[0]);
       return local;
     }},
};

constexpr Area kHolderAreas[] = {
    {"java.lang.ThreadLocal", kThreadLocalMethods},
    {"java.util.Optional java.util.OptionalInt java.util.OptionalLong java.util.OptionalDouble",
     kOptionalMethods},
    {"java.util.concurrent.atomic.AtomicInteger java.util.concurrent.atomic.AtomicLong "
     "java.util.concurrent.atomic.AtomicBoolean java.util.concurrent.atomic.AtomicReference",
     kAtomicMethods},
};

}  // namespace

Value makeOptional(Invocation& in, Value content, std::string_view className) {
  const Value optional = in.make(className);
  in.store(optional, "value", content);
  return optional;
}

std::span<const Area> holderAreas() { return kHolderAreas; }

}  // namespace joblens::library
