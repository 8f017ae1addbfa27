#include "models/jdk/holders.h"

#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/value_methods.h"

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
  return makeOptional(in, mayBePresent(in) ? in.send(in[0], "apply", {heldValue(in)}) : Value());
}

constexpr Row kOptionalMethods[] = {
    {"of ofNullable empty", [](Invocation& in) { return makeOptional(in, in[0], in.ownerName()); }},
    {"isPresent", [](Invocation& in) { return Value::ofBoolean(isPresent(in)); }},
    {"isEmpty", [](Invocation& in) { return Value::ofBoolean(!isPresent(in)); }},
    {"get getAsInt getAsLong getAsDouble orElseThrow", requireHeld},
    {"orElse",
     [](Invocation& in) { return mayBePresent(in) ? in.choose(heldValue(in), in[0]) : in[0]; }},
    {"orElseGet",
     [](Invocation& in) { return mayBePresent(in) ? heldValue(in) : in.send(in[0], "get"); }},
    {"or", [](Invocation& in) { return mayBePresent(in) ? in.self : in.send(in[0], "get"); }},
    {"map", mapHeld},
    {"flatMap",
     [](Invocation& in) {
       return mayBePresent(in) ? in.send(in[0], "apply", {heldValue(in)}) : in.self;
     }},
    {"filter",
     [](Invocation& in) {
       return !mayBePresent(in) || in.truth(in.send(in[0], "test", {heldValue(in)}))
                  ? in.self
                  : makeOptional(in, in.choose({}, heldValue(in)));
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

// Gives the earlier value.
Value setAtomic(Invocation& in, Value value) {
  const Value earlier = heldValue(in);
  in.store(in.self, "value",
           in.runtime.restingOn(jvm::convertNumber(value, atomicZero(in).kind), in.basis));
  return earlier;
}

Value sumWith(Invocation& in, Value step) {
  return in.sendStatic("java.lang.Long", "sum", {heldValue(in), step});
}

Value incremented(Invocation& in) { return sumWith(in, Value::ofInt(1)); }
Value decremented(Invocation& in) { return sumWith(in, Value::ofInt(-1)); }
Value added(Invocation& in) { return sumWith(in, in[0]); }
Value updated(Invocation& in) { return in.send(in[0], "apply", {heldValue(in)}); }
Value accumulated(Invocation& in) { return in.send(in[1], "apply", {heldValue(in), in[0]}); }

template <Value (*kNext)(Invocation& in)>
Value getAndChange(Invocation& in) {
  return setAtomic(in, kNext(in));
}

template <Value (*kNext)(Invocation& in)>
Value changeAndGet(Invocation& in) {
  setAtomic(in, kNext(in));
  return heldValue(in);
}

constexpr Row kAtomicMethods[] = {
    {"<init>",
     [](Invocation& in) { return setAtomic(in, in.count() == 1 ? in[0] : atomicZero(in)); }},
    {"get getPlain getOpaque getAcquire", heldValue},
    {"intValue", [](Invocation& in) { return jvm::convertNumber(heldValue(in), Kind::Int); }},
    {"longValue", [](Invocation& in) { return jvm::convertNumber(heldValue(in), Kind::Long); }},
    {"set lazySet setPlain setOpaque setRelease getAndSet", getAndChange<returnArgument>},
    {"getAndIncrement", getAndChange<incremented>},
    {"incrementAndGet", changeAndGet<incremented>},
    {"getAndDecrement", getAndChange<decremented>},
    {"decrementAndGet", changeAndGet<decremented>},
    {"getAndAdd", getAndChange<added>},
    {"addAndGet", changeAndGet<added>},
    {"getAndUpdate", getAndChange<updated>},
    {"updateAndGet", changeAndGet<updated>},
    {"getAndAccumulate", getAndChange<accumulated>},
    {"accumulateAndGet", changeAndGet<accumulated>},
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

constexpr Row kThreadLocalMethods[] = {
    {"withInitial",
     [](Invocation& in) {
       const Value local = in.makeResult(in.ownerName());
       in.store(local, "supplier", in[0]);
       return local;
     }},
};

// Nothing is collected while a job is built.
constexpr Row kReferenceMethods[] = {
    {"<init>",
     [](Invocation& in) {
       in.store(in.self, "referent", in[0]);
       return Value();
     }},
    {"get",
     [](Invocation& in) {
       in.object(in.self);
       return in.heap.get(in.self.object(), "referent");
     }},
};

constexpr Table kHolderTables[] = {
    {"java.lang.ref.WeakReference java.lang.ref.SoftReference", kReferenceMethods},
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

const Area kHolderArea{kHolderTables};

}  // namespace joblens::library
