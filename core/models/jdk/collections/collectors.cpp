#include "models/jdk/collections/collectors.h"

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/conversions.h"

namespace joblens::library {
namespace {

// The call that made a collector.
struct Recipe final : jvm::NativeState<Recipe> {
  std::string name;
  Values arguments;

  Value operator[](size_t index) const {
    return index < arguments.size() ? arguments[index] : Value();
  }
};

Value newMap(Invocation& in, Value supplier) {
  return supplier.isNull() ? Container::create(in, "java.util.HashMap", Shape::Map, {})
                           : in.send(supplier, "get");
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

constexpr Method kCollectorMethods[] = {
    {"toList toUnmodifiableList toSet toCollection toMap joining groupingBy counting mapping",
     [](Invocation& in) {
       const Value collector = in.make("java.util.stream.Collectors$CollectorImpl");
       Recipe& recipe = in.attach<Recipe>(collector);
       recipe.name = in.call.name;
       recipe.arguments.assign(in.call.arguments.begin(), in.call.arguments.end());
       return collector;
     }},
};

constexpr Area kCollectorAreas[] = {{"java.util.stream.Collectors", kCollectorMethods}};

}  // namespace

Value collectValues(Invocation& in, Value collector, const Values& elements) {
  const DepthGuard guard(in.state.depth, limits::kNesting, in.location);
  const Recipe& recipe = in.native<Recipe>(collector);
  if (recipe.name.ends_with("List")) return makeList(in, elements);
  if (recipe.name == "toSet")
    return Container::create(in, "java.util.HashSet", Shape::Set, elements);
  if (recipe.name == "toMap") return collectToMap(in, recipe, elements);
  if (recipe.name == "groupingBy") return collectGroups(in, recipe, elements);
  if (recipe.name == "counting") return Value::ofLong(static_cast<int64_t>(elements.size()));
  if (recipe.name == "mapping") {
    Values mapped;
    for (const Value element : elements) mapped.push_back(in.send(recipe[0], "apply", {element}));
    return collectValues(in, recipe[1], mapped);
  }
  if (recipe.name == "joining") {
    const auto part = [&](size_t index) {
      return recipe[index].isNull() ? "" : in.text(recipe[index]);
    };
    return in.string(concat({part(1), joinValues(in, elements, part(0)), part(2)}));
  }
  const Value collection = in.send(recipe[0], "get");
  in.send(collection, "addAll", {makeList(in, elements)});
  return collection;
}

void mayCollect(Invocation& in, Value collector) {
  const DepthGuard guard(in.state.depth, limits::kNesting, in.location);
  const Recipe* recipe = in.heap.native<Recipe>(collector);
  if (recipe == nullptr) return in.mayCall(collector);
  for (const Value argument : recipe->arguments) mayCollect(in, argument);
}

std::span<const Area> collectorAreas() { return kCollectorAreas; }

}  // namespace joblens::library
