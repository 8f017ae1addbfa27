#include <algorithm>

#include "models/areas.h"
#include "models/helpers/watermark_notes.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"
#include "models/library.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/kept_arguments.h"

// Tuples, tags, and the wrappers that Flink puts around the user's functions.
namespace joblens::library {
namespace {

size_t tupleArity(Invocation& in, ClassId tuple) {
  for (const ClassId type : in.classes.ancestors(tuple)) {
    const std::string_view name = in.classes[type].name;
    if (!name.starts_with("org.apache.flink.api.java.tuple.Tuple")) continue;
    if (const auto arity = parseInteger(afterLast(name, "e"))) return static_cast<size_t>(*arity);
  }
  throw Declined{};
}

std::string tupleField(size_t index) { return "f" + std::to_string(index); }

Values tupleValues(Invocation& in, Value tuple) {
  if (in.object(tuple).opaque) throw Declined{};
  Values values(tupleArity(in, in.object(tuple).type));
  for (size_t i = 0; i < values.size(); ++i) values[i] = in.heap.get(tuple.object(), tupleField(i));
  return values;
}

Value fillTuple(Invocation& in, Value tuple) {
  in.object(tuple);
  for (size_t i = 0; i < in.count(); ++i) in.store(tuple, tupleField(i), in[i]);
  return tuple;
}

size_t tuplePosition(Invocation& in, Value index) {
  return in.position(index, static_cast<int64_t>(tupleValues(in, in.self).size()) - 1);
}

constexpr Row kTupleMethods[] = {
    {"<init> setFields", [](Invocation& in) { return fillTuple(in, in.self); }},
    {"of", [](Invocation& in) { return fillTuple(in, in.make(in.ownerName())); }},
    {"getArity",
     [](Invocation& in) {
       return Value::ofInt(static_cast<int64_t>(tupleArity(in, in.call.owner)));
     }},
    {"getField", [](Invocation& in) { return tupleValues(in, in.self)[tuplePosition(in, in[0])]; }},
    {"setField",
     [](Invocation& in) {
       in.store(in.self, tupleField(tuplePosition(in, in[1])), in[0]);
       in.doubt(in.self, in[1].basis);
       return Value();
     }},
    {"toString",
     [](Invocation& in) {
       return in.string(concat({"(", joinValues(in, tupleValues(in, in.self), ","), ")"}));
     }},
    {"equals",
     [](Invocation& in) {
       if (!in.is(in.known(in[0]), "org.apache.flink.api.java.tuple.Tuple"))
         return Value::ofBoolean(false);
       return in.send(makeList(in, tupleValues(in, in.self)), "equals",
                      {makeList(in, tupleValues(in, in[0]))});
     }},
    {"hashCode",
     [](Invocation& in) {
       uint32_t hash = 0;
       for (const Value value : tupleValues(in, in.self)) {
         const Value part = value.isNull() ? Value::ofInt(0) : in.send(value, "hashCode");
         hash = hash * 31 + static_cast<uint32_t>(in.integer(part));
       }
       return Value::ofInt(hash);
     }},
};

std::string eventTimeClass(std::string_view name) {
  return concat({"org.apache.flink.api.common.eventtime.", name});
}

Value wrapStrategy(Invocation& in, std::string_view wrapper, std::string_view baseField) {
  const Value made = in.make(eventTimeClass(wrapper));
  in.store(made, baseField, in.self);
  return made;
}

Value supplierOf(Invocation& in) {
  if (in.is(in[0], eventTimeClass("TimestampAssignerSupplier"))) return in[0];
  const Value supplier = in.make(
      eventTimeClass("TimestampAssignerSupplier$SupplierFromSerializableTimestampAssigner"));
  in.heap.set(supplier.object(), "assigner", in[0], in.call.locationOf(0));
  return supplier;
}

template <bool kIsSilent>
Value makeStrategy(Invocation& in) {
  const std::string strategy = eventTimeClass("WatermarkStrategy");
  const Value made = in.makeLambda(strategy, strategy, true, in.call.arguments);
  writeNote(in.runtime, made, kEmitsNoWatermarks, Value::ofBoolean(kIsSilent));
  return made;
}

constexpr Row kWatermarkMethods[] = {
    {"noWatermarks", makeStrategy<true>},
    {"forMonotonousTimestamps forBoundedOutOfOrderness forGenerator", makeStrategy<false>},
    {"withTimestampAssigner",
     [](Invocation& in) {
       const Value made =
           wrapStrategy(in, "WatermarkStrategyWithTimestampAssigner", "baseStrategy");
       in.store(made, "timestampAssigner", supplierOf(in));
       return made;
     }},
    {"withIdleness",
     [](Invocation& in) {
       const Value timeout = millisecondsOf(in.runtime, in[0]);
       if (timeout.isIntegral() && !timeout.basis && timeout.integer <= 0)
         in.fail("java.lang.IllegalArgumentException", "idleTimeout must be greater than zero");
       return wrapStrategy(in, "WatermarkStrategyWithIdleness", "baseStrategy");
     }},
    {"withWatermarkAlignment",
     [](Invocation& in) {
       return wrapStrategy(in, "WatermarksWithWatermarkAlignment", "strategy");
     }},
};

constexpr Row kAssignerSupplierMethods[] = {{"of", supplierOf}};

constexpr Row kRowMethods[] = {
    {"of",
     [](Invocation& in) {
       const Value row = in.make(in.ownerName());
       in.store(row, "fieldByPosition",
                in.heap.createArray("java.lang.Object", in.rest(0), in.location));
       return row;
     }},
};

constexpr Row kTagMethods[] = {
    {"getId", [](Invocation& in) { return in.heap.get(in.known(in.self).object(), "id"); }},
};

constexpr Row kConditionMethods[] = {
    {"of",
     [](Invocation& in) {
       const Value condition = in.make(in.ownerName() + "$1");
       in.store(condition, "val$filters", in[0]);
       return condition;
     }},
};

Value keepPredicate(Invocation& in, std::string_view field) {
  in.store(in.self, field, in[0]);
  return in.self;
}

// A builder and the strategy that it builds have the same two fields.
constexpr Row kRetryMethods[] = {
    {"ifResult", [](Invocation& in) { return keepPredicate(in, "resultPredicate"); }},
    {"ifException", [](Invocation& in) { return keepPredicate(in, "exceptionPredicate"); }},
    {"build",
     [](Invocation& in) {
       const std::string& builder = in.ownerName();
       const Value strategy = in.make(builder.substr(0, builder.rfind("Builder")));
       for (const char* field : {"resultPredicate", "exceptionPredicate"})
         in.store(strategy, field, in.heap.get(in.known(in.self).object(), field));
       return strategy;
     }},
};

// The cleaner skips a lambda, but checks the reader factory that holds it.
Value constructGeneratorSource(Invocation& in) {
  callUnmodelled(in);
  const ClassId type = in[0].isObject() ? in.heap.classOf(in[0]) : ClassId();
  if (!type || in.classes[type].kind != jvm::ClassKind::Lambda) return {};
  const Value factory =
      in.make("org.apache.flink.connector.datagen.source.GeneratorSourceReaderFactory");
  in.heap.set(factory.object(), "generatorFunction", in[0], in.call.locationOf(0));
  cleanRecursively(in, factory, in.call.locationOf(0));
  return {};
}

constexpr Row kGeneratorSourceMethods[] = {{"<init>", constructGeneratorSource}};

constexpr Table kFlinkTypeTables[] = {
    {"org.apache.flink.util.OutputTag", kTagMethods},
    {".cep.pattern.conditions.SimpleCondition", kConditionMethods},
    {".AsyncRetryStrategies$FixedDelayRetryStrategyBuilder "
     ".AsyncRetryStrategies$ExponentialBackoffDelayRetryStrategyBuilder",
     kRetryMethods},
    {".connector.datagen.source.DataGeneratorSource", kGeneratorSourceMethods},
    {"org.apache.flink.types.Row", kRowMethods},
    {"org.apache.flink.api.java.tuple.Tuple", kTupleMethods},
    {".eventtime.WatermarkStrategy", kWatermarkMethods},
    {".eventtime.TimestampAssignerSupplier", kAssignerSupplierMethods},
};

}  // namespace

const Area kFlinkTypeArea{kFlinkTypeTables};

}  // namespace joblens::library
