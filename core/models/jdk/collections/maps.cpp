#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/views.h"
#include "models/jdk/conversions.h"

namespace joblens::library {
namespace {

Container ownEntries(Invocation& in) { return {in, in.self}; }

Value constructMap(Invocation& in) {
  if (in.classes[in.call.owner].isAbstract) return {};
  Container made = Container::initialize(in, in.self, Shape::Map);
  if (applySizeOrOrder(in, made)) made.putAll(in[0]);
  return {};
}

Value makeEntry(Invocation& in, std::string_view className, Value key, Value value) {
  const Value entry = in.make(className);
  in.store(entry, "key", key);
  in.store(entry, "value", value);
  return entry;
}

// The keys, the values or the entries, as the method's name says.
Values projectEntries(Invocation& in) {
  const Values items = ownEntries(in).items();
  Values projected;
  for (size_t i = 0; i + 1 < items.size(); i += 2) {
    projected.push_back(in.named("entrySet")
                            ? makeEntry(in, "java.util.HashMap$Node", items[i], items[i + 1])
                            : items[contains(in.call.name, "alue") ? i + 1 : i]);
  }
  return projected;
}

Value removeKey(Invocation& in) {
  Container map = ownEntries(in);
  const Value earlier = map.get(in[0]).value_or(Value());
  map.mightChange(in.basis);
  if (const std::optional<size_t> position = map.find(in[0])) map.removeAt(*position);
  return earlier;
}

Value putOrRemove(Invocation& in, Value value) {
  if (value.isNull()) {
    removeKey(in);
  } else {
    const ControlScope scope(in.runtime, in.basis);
    ownEntries(in).put(in[0], value);
  }
  return value;
}

Value presentValue(Invocation& in) { return ownEntries(in).get(in[0]).value_or(Value()); }

// For a method that goes on to put or not to put, as the value is null or not.
Value decidingValue(Invocation& in) {
  const Value value = presentValue(in);
  // A value that rests on an assumption of its own might be null.
  in.read(value.basis);
  ownEntries(in).mightChange(in.runtime.withRivalsFrom(in.basis, in[1]));
  return value;
}

Value mapText(Invocation& in) {
  const Values items = ownEntries(in).items();
  Values entries;
  for (size_t i = 0; i + 1 < items.size(); i += 2)
    entries.push_back(in.string(joinValues(in, std::span(items).subspan(i, 2), "=")));
  return in.string(concat({"{", joinValues(in, entries, ", "), "}"}));
}

constexpr Method kMapMethods[] = {
    {"<init>", constructMap},
    {"size",
     [](Invocation& in) { return Value::ofInt(static_cast<int64_t>(ownEntries(in).size())); }},
    {"isEmpty", [](Invocation& in) { return Value::ofBoolean(ownEntries(in).size() == 0); }},
    {"get getOrDefault",
     [](Invocation& in) {
       const std::optional<Value> value = ownEntries(in).get(in[0]);
       return value ? in.choose(*value, in[1]) : in[1];
     }},
    {"getProperty",
     [](Invocation& in) {
       const Value value = presentValue(in);
       in.read(value.basis);
       return value.isString() || value.isUnknown() ? value : in[1];
     }},
    {"containsKey",
     [](Invocation& in) { return Value::ofBoolean(ownEntries(in).get(in[0]).has_value()); }},
    {"containsValue",
     [](Invocation& in) {
       return Value::ofBoolean(std::ranges::any_of(
           projectEntries(in), [&](Value value) { return areEqual(in, in[0], value); }));
     }},
    {"put setProperty", [](Invocation& in) { return ownEntries(in).put(in[0], in[1]); }},
    {"putAll",
     [](Invocation& in) {
       ownEntries(in).putAll(in[0]);
       return Value();
     }},
    {"putIfAbsent",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       if (earlier.isNull()) putOrRemove(in, in[1]);
       return earlier;
     }},
    {"computeIfAbsent",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       return earlier.isNull() ? putOrRemove(in, in.send(in[1], "apply", {in[0]})) : earlier;
     }},
    {"compute computeIfPresent",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       if (earlier.isNull() && !in.named("compute")) return earlier;
       return putOrRemove(in, in.send(in[1], "apply", {in[0], earlier}));
     }},
    {"merge",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       return putOrRemove(in, earlier.isNull() ? in[1] : in.send(in[2], "apply", {earlier, in[1]}));
     }},
    {"remove", removeKey},
    {"clear",
     [](Invocation& in) {
       ownEntries(in).clear();
       return Value();
     }},
    {"keySet stringPropertyNames",
     [](Invocation& in) {
       if (in.named("keySet"))
         return makeView(in, "java.util.HashMap$KeySet", Shape::Set, projectEntries(in));
       return Container::create(in, "java.util.HashSet", Shape::Set, projectEntries(in));
     }},
    {"values entrySet",
     [](Invocation& in) {
       return makeView(
           in, in.named("values") ? "java.util.HashMap$Values" : "java.util.HashMap$EntrySet",
           Shape::List, projectEntries(in));
     }},
    {"keys propertyNames",
     [](Invocation& in) { return makeIterator(in, makeList(in, projectEntries(in))); }},
    {"forEach",
     [](Invocation& in) {
       return visitEach(in, 2, [](Invocation& in) { return ownEntries(in).items(); });
     }},
    {"clone",
     [](Invocation& in) {
       const Value copy = in.make(in.ownerName());
       Container::initialize(in, copy, Shape::Map).putAll(in.self);
       return copy;
     }},
    {"toString", mapText},
    {"entry",
     [](Invocation& in) { return makeEntry(in, "java.util.KeyValueHolder", in[0], in[1]); }},
};

Value entryPart(Invocation& in, std::string_view field) {
  if (in.object(in.self).opaque) throw Declined{};
  return in.heap.get(in.self.object(), field);
}

constexpr Method kEntryMethods[] = {
    {"<init>",
     [](Invocation& in) {
       in.store(in.self, "key", in.count() == 1 ? in.send(in[0], "getKey") : in[0]);
       in.store(in.self, "value", in.count() == 1 ? in.send(in[0], "getValue") : in[1]);
       return Value();
     }},
    {"getKey", [](Invocation& in) { return entryPart(in, "key"); }},
    {"getValue", [](Invocation& in) { return entryPart(in, "value"); }},
    {"toString",
     [](Invocation& in) {
       return in.string(joinValues(in, Values{entryPart(in, "key"), entryPart(in, "value")}, "="));
     }},
};

constexpr Area kMapAreas[] = {
    {"java.util.Map", kMapMethods},
    {"java.util.Map$Entry", kEntryMethods},
};

}  // namespace

std::span<const Area> mapAreas() { return kMapAreas; }

}  // namespace joblens::library
