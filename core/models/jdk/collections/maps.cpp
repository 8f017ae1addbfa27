// Maps, Properties and their entries.

#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"
#include "models/notes.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {
namespace {

Container ownEntries(Invocation& in) { return {in, in.self}; }

Value constructMap(Invocation& in) {
  if (in.classes[in.call.owner].isAbstract) return {};
  Container made = Container::initialize(in, in.self, Layout::Map);
  // A LinkedHashMap in the order of access.
  if (in.count() == 3 && in[2].isBoolean() && in.truth(in[2]))
    made.setUp().order = Order::Unspecified;
  if (!applySizeOrOrder(in, made)) return {};
  // Its mould shows the entries of one sample.
  if (!in.is(in.self, "java.io.Serializable")) markAsSketch(in, in.self);
  made.putAll(in[0]);
  return {};
}

Value makeEntry(Invocation& in, std::string_view className, Value key, Value value) {
  const Value entry = in.make(className);
  in.store(entry, "key", key);
  in.store(entry, "value", value);
  return entry;
}

// Names the map that an entry is part of.
constexpr std::string_view kEntryMap = "map";

Values everyOther(Invocation& in, size_t first) {
  const Values items = ownEntries(in).items();
  Values chosen;
  for (size_t i = first; i < items.size(); i += 2) chosen.push_back(items[i]);
  return chosen;
}

Values keysOf(Invocation& in) { return everyOther(in, 0); }
Values valuesOf(Invocation& in) { return everyOther(in, 1); }

// Each kind of map has entries of its own class, which lead on to other entries.
Values entriesOf(Invocation& in) {
  const Values items = ownEntries(in).items();
  Values entries;
  for (size_t i = 0; i + 1 < items.size(); i += 2) {
    entries.push_back(makeEntry(in, "java.util.HashMap$Node", items[i], items[i + 1]));
    writeNote(in.runtime, entries.back(), kEntryMap, in.self);
    markAsSketch(in, entries.back());
  }
  return entries;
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

constexpr Row kMapMethods[] = {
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
           valuesOf(in), [&](Value value) { return areEqual(in, in[0], value); }));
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
    {"compute",
     [](Invocation& in) {
       return putOrRemove(in, in.send(in[1], "apply", {in[0], decidingValue(in)}));
     }},
    {"computeIfPresent",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       return earlier.isNull() ? earlier
                               : putOrRemove(in, in.send(in[1], "apply", {in[0], earlier}));
     }},
    {"replace",
     [](Invocation& in) {
       if (in.count() != 2 || in[1].isNull()) throw Declined{};
       const Value earlier = decidingValue(in);
       if (ownEntries(in).get(in[0])) putOrRemove(in, in[1]);
       return earlier;
     }},
    {"merge",
     [](Invocation& in) {
       const Value earlier = decidingValue(in);
       return putOrRemove(in, earlier.isNull() ? in[1] : in.send(in[2], "apply", {earlier, in[1]}));
     }},
    {"remove",
     [](Invocation& in) {
       if (in.count() != 1) throw Declined{};
       return removeKey(in);
     }},
    {"clear",
     [](Invocation& in) {
       ownEntries(in).clear();
       return Value();
     }},
    {"keySet",
     [](Invocation& in) {
       return makeView(in, "java.util.HashMap$KeySet", Layout::Set, keysOf(in));
     }},
    {"values",
     [](Invocation& in) {
       return makeView(in, "java.util.HashMap$Values", Layout::List, valuesOf(in));
     }},
    {"entrySet",
     [](Invocation& in) {
       return makeView(in, "java.util.HashMap$EntrySet", Layout::List, entriesOf(in));
     }},
    {"stringPropertyNames",
     [](Invocation& in) {
       return Container::create(in, "java.util.HashSet", Layout::Set, keysOf(in));
     }},
    {"keys propertyNames",
     [](Invocation& in) { return makeIterator(in, makeList(in, keysOf(in))); }},
    {"forEach",
     [](Invocation& in) {
       return visitEach(in, 2, [](Invocation& in) { return ownEntries(in).items(); });
     }},
    {"clone",
     [](Invocation& in) {
       const Value copy = in.make(in.ownerName());
       Container entries = Container::initialize(in, copy, Layout::Map);
       copyOrder(in, entries, in.self);
       entries.putAll(in.self);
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

constexpr Row kEntryMethods[] = {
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
    {"setValue",
     [](Invocation& in) {
       const Value earlier = entryPart(in, "value");
       in.store(in.self, "value", in[0]);
       if (const Value map = readNote(in.runtime, in.self, kEntryMap); !map.isNull())
         in.send(map, "put", {entryPart(in, "key"), in[0]});
       return earlier;
     }},
};

constexpr Table kMapTables[] = {
    {"java.util.Map", kMapMethods},
    {"java.util.Map$Entry", kEntryMethods},
};

}  // namespace

const Area kMapArea{kMapTables};

}  // namespace joblens::library
