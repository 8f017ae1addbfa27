#include "models/jdk/collections/collectors.h"

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

struct Recipe;
using Collect = Value (*)(Invocation& in, const Recipe& recipe, const Values& elements);

// The call that made a collector.
struct Recipe final : jvm::NativeState<Recipe> {
  Collect collect = nullptr;
  Values arguments;

  Value operator[](size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
};

// The collection that a collector fills. A doubted supplier might give another.
Value supply(Invocation& in, Value supplier) {
  const Value supplied = in.send(supplier, "get");
  for (const Value rival : in.runtime.rivalsOf(supplied)) {
    if (in.heap.native<Contents>(rival) != nullptr)
      Container(in, rival).mightChange(in.runtime.assumptions.withoutRivals(supplied.basis));
  }
  return supplied;
}

Value newMap(Invocation& in, Value supplier) {
  return supplier.isNull() ? Container::create(in, "java.util.HashMap", Layout::Map, {})
                           : supply(in, supplier);
}

Value collectToMap(Invocation& in, const Recipe& recipe, const Values& elements) {
  const Value map = newMap(in, recipe[3]);
  for (const Value element : elements) {
    const Value key = in.send(recipe[0], "apply", {element});
    in.send(map, "merge", {key, in.send(recipe[1], "apply", {element}), recipe[2]});
  }
  return map;
}

Value collectGroups(Invocation& in, const Recipe& recipe, const Values& elements) {
  const Value map = newMap(in, recipe.arguments.size() == 3 ? recipe[1] : Value());
  Container groups(in, map);
  for (const Value element : elements) {
    const Value key = in.send(recipe[0], "apply", {element});
    if (const std::optional<Value> group = groups.get(key)) {
      Container(in, *group).add(element);
    } else {
      groups.put(key, makeList(in, {element}));
    }
  }
  if (recipe.arguments.size() == 1) return map;
  const Values items = groups.items();
  for (size_t i = 0; i + 1 < items.size(); i += 2)
    groups.put(items[i], collectValues(in, recipe.arguments.back(), elementsOf(in, items[i + 1])));
  return map;
}

Value collectToList(Invocation& in, const Recipe& /*recipe*/, const Values& elements) {
  return makeList(in, elements);
}

Value collectToFixedList(Invocation& in, const Recipe& /*recipe*/, const Values& elements) {
  return in.sendStatic("java.util.List", "copyOf", {makeList(in, elements)});
}

Value collectToSet(Invocation& in, const Recipe& /*recipe*/, const Values& elements) {
  return Container::create(in, "java.util.HashSet", Layout::Set, elements);
}

Value collectToSupplied(Invocation& in, const Recipe& recipe, const Values& elements) {
  const Value collection = supply(in, recipe[0]);
  in.send(collection, "addAll", {makeList(in, elements)});
  return collection;
}

Value collectCount(Invocation& /*in*/, const Recipe& /*recipe*/, const Values& elements) {
  return Value::ofLong(std::ssize(elements));
}

Value collectMapped(Invocation& in, const Recipe& recipe, const Values& elements) {
  Values mapped;
  for (const Value element : elements) mapped.push_back(in.send(recipe[0], "apply", {element}));
  return collectValues(in, recipe[1], mapped);
}

Value collectText(Invocation& in, const Recipe& recipe, const Values& elements) {
  const auto part = [&](size_t index) {
    return recipe[index].isNull() ? "" : in.text(recipe[index]);
  };
  return in.string(concat({part(1), joinValues(in, elements, part(0)), part(2)}));
}

template <Collect kCollect>
Value makeCollector(Invocation& in) {
  const Value collector = in.make("java.util.stream.Collectors$CollectorImpl");
  Recipe& recipe = in.attach<Recipe>(collector);
  recipe.collect = kCollect;
  recipe.arguments.assign(in.call.arguments.begin(), in.call.arguments.end());
  return collector;
}

constexpr Row kCollectorMethods[] = {
    {"toList", makeCollector<collectToList>},
    {"toUnmodifiableList", makeCollector<collectToFixedList>},
    {"toSet", makeCollector<collectToSet>},
    {"toCollection", makeCollector<collectToSupplied>},
    {"toMap", makeCollector<collectToMap>},
    {"joining", makeCollector<collectText>},
    {"groupingBy", makeCollector<collectGroups>},
    {"counting", makeCollector<collectCount>},
    {"mapping", makeCollector<collectMapped>},
};

constexpr Table kCollectorTables[] = {{"java.util.stream.Collectors", kCollectorMethods}};

}  // namespace

Value collectValues(Invocation& in, Value collector, const Values& elements) {
  const DepthGuard guard(in.memory.depth, limits::kNesting, in.location);
  const Recipe& recipe = in.native<Recipe>(collector);
  return recipe.collect(in, recipe, elements);
}

void mayCollect(Invocation& in, Value collector) {
  const DepthGuard guard(in.memory.depth, limits::kNesting, in.location);
  const Recipe* recipe = in.heap.native<Recipe>(collector);
  if (recipe == nullptr) return in.mayCall(collector);
  for (const Value argument : recipe->arguments) mayCollect(in, argument);
}

const Area kCollectorArea{kCollectorTables};

}  // namespace joblens::library
