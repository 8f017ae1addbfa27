#include <algorithm>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/views.h"
#include "models/jdk/conversions.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

Shape shapeOfClass(Invocation& in, std::string_view className) {
  const ClassId type = in.classes.require(className);
  if (in.classes.inherits(type, "java.util.Map")) return Shape::Map;
  return in.classes.inherits(type, "java.util.Set") ? Shape::Set : Shape::List;
}

// The class that the factory was seen to return, else the class that it belongs to.
std::string_view factoryClass(Invocation& in) {
  const std::string_view seen = seenResult(in);
  return seen.empty() ? in.ownerName() : seen;
}

Value fillCollection(Invocation& in, std::string_view className, const Values& items) {
  return Container::create(in, className, shapeOfClass(in, className), items);
}

Value collectionOf(Invocation& in) { return fillCollection(in, factoryClass(in), in.rest(0)); }

// A copy has its own class, even where what it copies is not known.
Value copyInto(Invocation& in, std::string_view className, Value original) {
  const Value copy = fillCollection(in, className, {});
  Container container(in, copy);
  try {
    if (container.contents().shape == Shape::Map) {
      container.putAll(original);
    } else {
      for (const Value element : elementsOf(in, original)) container.add(element);
    }
  } catch (const Declined&) {
    container.forget(reasonToDecline(in));
  }
  container.restOn(std::exchange(in.basis, {}));
  return copy;
}

Value wrapCollection(Invocation& in) {
  const Value wrapper = in.makeResult("java.util.Collections$UnmodifiableCollection");
  const bool isMap = contains(in.call.name, "Map");
  const Value backing =
      in.heap.native<Contents>(in[0]) == nullptr
          ? copyInto(in, isMap ? "java.util.HashMap" : "java.util.ArrayList", in[0])
          : in[0];
  in.attach<Contents>(wrapper).backing = backing;
  in.store(wrapper, isMap ? "m" : "c", in[0].isObject() ? in[0] : backing);
  return wrapper;
}

// The cleaner goes into these, since they keep their elements in fields.
Value singletonOf(Invocation& in) {
  const Value made =
      fillCollection(in, factoryClass(in), {in.call.arguments.begin(), in.call.arguments.end()});
  in.store(made, in.count() == 2 ? "k" : "element", in[0]);
  if (in.count() == 2) in.store(made, "v", in[1]);
  return made;
}

Value extremeOf(Invocation& in) {
  Values sorted = elementsOf(in, in[0]);
  if (sorted.empty()) in.fail("java.util.NoSuchElementException");
  sortValues(in, sorted, in[1]);
  return in.named("min") ? sorted.front() : sorted.back();
}

constexpr Method kImmutableFactories[] = {
    {"of", collectionOf},
    {"copyOf", [](Invocation& in) { return copyInto(in, factoryClass(in), in[0]); }},
    {"ofEntries",
     [](Invocation& in) {
       Values items;
       for (const Value entry : in.rest(0))
         items.insert(items.end(), {in.send(entry, "getKey"), in.send(entry, "getValue")});
       return fillCollection(in, factoryClass(in), items);
     }},
    {"noneOf newKeySet", [](Invocation& in) { return fillCollection(in, factoryClass(in), {}); }},
    {"allOf",
     [](Invocation& in) {
       return copyInto(in, factoryClass(in), in.send(in[0], "getEnumConstants"));
     }},
};

constexpr Method kCollectionsMethods[] = {
    {"emptyList emptySet emptyMap", collectionOf},
    {"singleton singletonList singletonMap", singletonOf},
    {"unmodifiableCollection unmodifiableList unmodifiableSet unmodifiableMap synchronizedList "
     "synchronizedSet synchronizedMap",
     wrapCollection},
    {"newSetFromMap", [](Invocation& in) { return fillCollection(in, factoryClass(in), {}); }},
    {"nCopies",
     [](Invocation& in) {
       const size_t copies =
           in.amount(in[0], "java.lang.IllegalArgumentException", "List length = ");
       enforce(limits::kElements, copies, in.location);
       return fillCollection(in, factoryClass(in), Values(copies, in[1]));
     }},
    {"addAll",
     [](Invocation& in) {
       const bool isUnknownArray = in.count() == 2 && in[1].isUnknown() && in.isArray(in[1]);
       return in.send(in[0], "addAll", {isUnknownArray ? in[1] : makeList(in, in.rest(1))});
     }},
    {"sort", [](Invocation& in) { return in.send(in[0], "sort", {in[1]}); }},
    {"reverse",
     [](Invocation& in) {
       Container list(in, in[0]);
       if (list.contents().doubt) return Value();
       in.spend(list.size());
       std::ranges::reverse(list.changeList());
       return Value();
     }},
    {"shuffle swap rotate fill copy replaceAll",
     [](Invocation& in) {
       Container(in, in[0]).forget(assumeUnknownResult(in));
       return Value();
     }},
    {"min max", extremeOf},
};

// Lists.newArrayList and its kin are named after the class that they make.
Value guavaCollection(Invocation& in) {
  std::string_view name = in.call.name.substr(3);
  name = name.substr(0, name.find("With"));
  const std::string className = name == "ConcurrentMap" ? "java.util.concurrent.ConcurrentHashMap"
                                                        : concat({"java.util.", name});
  if (in.count() == 1 && (in.is(in[0], "java.lang.Iterable") || in.is(in[0], "java.util.Map")))
    return copyInto(in, className, in[0]);
  return fillCollection(in, className, contains(in.call.name, "With") ? Values() : in.rest(0));
}

constexpr Method kGuavaFactories[] = {
    {"newArrayList newArrayListWithCapacity newArrayListWithExpectedSize newLinkedList newHashSet "
     "newLinkedHashSet newTreeSet newHashMap newHashMapWithExpectedSize newLinkedHashMap "
     "newTreeMap "
     "newConcurrentMap",
     guavaCollection},
};

// What one of Guava's builders has been given so far.
Value builderContents(Invocation& in) {
  in.object(in.self);
  if (in.heap.get(in.self.object(), "contents").isNull()) {
    const bool isMap = contains(in.ownerName(), "Map");
    in.store(in.self, "contents",
             fillCollection(in, isMap ? "java.util.LinkedHashMap" : "java.util.ArrayList", {}));
  }
  return in.heap.get(in.self.object(), "contents");
}

constexpr Method kGuavaBuilderMethods[] = {
    {"add addAll put putAll",
     [](Invocation& in) {
       const Value contents = builderContents(in);
       if (in.named("add")) {
         in.send(contents, "addAll", {makeList(in, in.rest(0))});
       } else if (in.named("put")) {
         in.send(contents, "put",
                 {in.count() == 1 ? in.send(in[0], "getKey") : in[0],
                  in.count() == 1 ? in.send(in[0], "getValue") : in[1]});
       } else {
         in.send(contents, in.call.name, {in[0]});
       }
       return in.self;
     }},
    {"build buildOrThrow",
     [](Invocation& in) {
       const std::string_view builder = in.ownerName();
       return copyInto(in, builder.substr(0, builder.rfind('$')), builderContents(in));
     }},
};

constexpr Method kAsList[] = {
    {"asList", [](Invocation& in) {
       const Value list = collectionOf(in);
       in.store(list, "a",
                in.count() == 1 && in.isArray(in[0]) ? in[0] : makeArrayLike(in, {}, in.rest(0)));
       return list;
     }}};

constexpr Area kCollectionFactoryAreas[] = {
    {"java.util.List java.util.Set java.util.Map", kImmutableFactories},
    {"java.util.Collections", kCollectionsMethods},
    {"java.util.Arrays", kAsList},
    {".collect.ImmutableList$Builder .collect.ImmutableSet$Builder .collect.ImmutableMap$Builder",
     kGuavaBuilderMethods},
    {".common.collect.Lists .common.collect.Sets .common.collect.Maps", kGuavaFactories},
};

}  // namespace

std::span<const Area> collectionFactoryAreas() { return kCollectionFactoryAreas; }

}  // namespace joblens::library
