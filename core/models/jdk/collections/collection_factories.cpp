// The factories of collections: the interfaces' own, Collections, Arrays.asList and Guava's.

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {
namespace {

Layout layoutOfClass(Invocation& in, std::string_view className) {
  const ClassId type = in.classes.require(className);
  if (in.classes.inherits(type, "java.util.Map")) return Layout::Map;
  return in.classes.inherits(type, "java.util.Set") ? Layout::Set : Layout::List;
}

// The class that the factory was seen to return, else the class that it belongs to.
std::string_view factoryClass(Invocation& in) {
  const std::string_view seen = seenResult(in);
  return seen.empty() ? in.ownerName() : seen;
}

Value fillCollection(Invocation& in, std::string_view className, const Values& items) {
  return Container::create(in, className, layoutOfClass(in, className), items);
}

// A copy has its own class, even where what it copies is not known.
Value copyInto(Invocation& in, std::string_view className, Value original) {
  const Value copy = fillCollection(in, className, {});
  Container container(in, copy);
  try {
    if (container.contents().layout == Layout::Map) {
      container.putAll(original);
    } else {
      for (const Value element : elementsOf(in, original)) container.add(element);
    }
  } catch (const Declined&) {
    container.forget(reasonToDecline(in));
    if (couldFail(in, original)) markAsSketch(in, copy);
  }
  container.restOn(std::exchange(in.basis, {}));
  return copy;
}

Value collectionOf(Invocation& in) {
  if (in.count() == 1 && in.mayBeSpread(in[0])) return copyInto(in, factoryClass(in), in[0]);
  return fillCollection(in, factoryClass(in), in.rest(0));
}

// A list without random access gets the superclass of the wrapper that was seen.
Value makeWrapper(Invocation& in) {
  const Value seen = in.makeResult("java.util.Collections$UnmodifiableCollection");
  if (!in.is(seen, "java.util.RandomAccess") || !in[0].isObject() ||
      in.is(in[0], "java.util.RandomAccess"))
    return seen;
  const Value wrapper = in.heap.create(in.classes[in.heap.classOf(seen)].superclass, in.location);
  in.store(wrapper, "list", in[0]);
  return wrapper;
}

template <Layout kLayout>
Value wrapCollection(Invocation& in) {
  constexpr bool kIsMap = kLayout == Layout::Map;
  const Value wrapper = makeWrapper(in);
  const Value backing =
      in.heap.native<Contents>(in[0]) == nullptr
          ? copyInto(in, kIsMap ? "java.util.HashMap" : "java.util.ArrayList", in[0])
          : in[0];
  in.attach<Contents>(wrapper).backing = backing;
  const Value wrapped = in[0].isObject() ? in[0] : backing;
  if (in.classes[in.classes[in.heap.classOf(wrapper)].superclass].name == "java.lang.Object") {
    in.store(wrapper, kIsMap ? "m" : "c", wrapped);
  } else {
    keepHidden(in, wrapper, kIsMap ? "m" : "c", wrapped);
  }
  return wrapper;
}

Value setFromMap(Invocation& in) {
  const Value set = fillCollection(in, factoryClass(in), {});
  in.store(set, "m", in[0]);
  if (in.heap.native<Contents>(in[0]) == nullptr) return set;
  const Contents& table = Container(in, in[0]).contents();
  Contents& keys = Container(in, set).setUp();
  keys.order = table.order;
  keys.buckets = table.buckets;
  keys.comparator = table.comparator;
  keys.mirror = in[0];
  return set;
}

// The cleaner goes into these, since they keep their elements in fields.
Value singletonOf(Invocation& in) {
  const Value made =
      fillCollection(in, factoryClass(in), {in.call.arguments.begin(), in.call.arguments.end()});
  in.store(made, in.count() == 2 ? "k" : "element", in[0]);
  if (in.count() == 2) in.store(made, "v", in[1]);
  return made;
}

template <Extreme kExtreme>
Value extremeElement(Invocation& in) {
  const Values elements = elementsOf(in, in[0]);
  in.mayThrow("java.util.NoSuchElementException");
  if (elements.empty()) in.fail(in.risk);
  return extremeOf(in, elements, in[1], kExtreme);
}

constexpr Row kImmutableFactories[] = {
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

constexpr Row kCollectionsMethods[] = {
    {"emptyList emptySet emptyMap", collectionOf},
    {"singleton singletonList singletonMap", singletonOf},
    {"unmodifiableCollection unmodifiableList unmodifiableSet unmodifiableSortedSet "
     "unmodifiableNavigableSet "
     "synchronizedCollection synchronizedList synchronizedSet synchronizedSortedSet "
     "synchronizedNavigableSet "
     "checkedCollection checkedList checkedSet checkedSortedSet checkedNavigableSet checkedQueue",
     wrapCollection<Layout::List>},
    {"unmodifiableMap unmodifiableSortedMap unmodifiableNavigableMap "
     "synchronizedMap synchronizedSortedMap synchronizedNavigableMap "
     "checkedMap checkedSortedMap checkedNavigableMap",
     wrapCollection<Layout::Map>},
    {"newSetFromMap", setFromMap},
    {"nCopies",
     [](Invocation& in) {
       const size_t copies =
           in.amount(in[0], "java.lang.IllegalArgumentException", "List length = ");
       enforce(limits::kElements, copies, in.location);
       return fillCollection(in, factoryClass(in), Values(copies, in[1]));
     }},
    {"addAll",
     [](Invocation& in) {
       const bool isUnknownArray = in.count() == 2 && in.mayBeSpread(in[1]);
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
    {"min", extremeElement<Extreme::Least>},
    {"max", extremeElement<Extreme::Greatest>},
};

Value guavaCollection(Invocation& in, std::string_view className) {
  if (in.count() == 1 && (in.is(in[0], "java.lang.Iterable") || in.is(in[0], "java.util.Map")))
    return copyInto(in, className, in[0]);
  // These give an order, or elements that are not modelled.
  if (in.is(in[0], "java.util.Comparator") || in.is(in[0], "java.util.Iterator") ||
      (in.count() == 1 && contains(className, "Tree")))
    throw Declined{};
  return fillCollection(in, className, in.rest(0));
}

constexpr Row kGuavaFactories[] = {
    {"newArrayList", [](Invocation& in) { return guavaCollection(in, "java.util.ArrayList"); }},
    {"newLinkedList", [](Invocation& in) { return guavaCollection(in, "java.util.LinkedList"); }},
    {"newHashSet", [](Invocation& in) { return guavaCollection(in, "java.util.HashSet"); }},
    {"newLinkedHashSet",
     [](Invocation& in) { return guavaCollection(in, "java.util.LinkedHashSet"); }},
    {"newTreeSet", [](Invocation& in) { return guavaCollection(in, "java.util.TreeSet"); }},
    {"newHashMap", [](Invocation& in) { return guavaCollection(in, "java.util.HashMap"); }},
    {"newLinkedHashMap",
     [](Invocation& in) { return guavaCollection(in, "java.util.LinkedHashMap"); }},
    {"newTreeMap", [](Invocation& in) { return guavaCollection(in, "java.util.TreeMap"); }},
    {"newArrayListWithCapacity newArrayListWithExpectedSize",
     [](Invocation& in) { return fillCollection(in, "java.util.ArrayList", {}); }},
    {"newHashMapWithExpectedSize",
     [](Invocation& in) { return fillCollection(in, "java.util.HashMap", {}); }},
    {"newConcurrentMap",
     [](Invocation& in) {
       return fillCollection(in, "java.util.concurrent.ConcurrentHashMap", {});
     }},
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

Value tellBuilder(Invocation& in, std::string_view method, std::initializer_list<Value> arguments) {
  in.send(builderContents(in), method, arguments);
  return in.self;
}

constexpr Row kGuavaBuilderMethods[] = {
    {"add", [](Invocation& in) { return tellBuilder(in, "addAll", {makeList(in, in.rest(0))}); }},
    {"addAll", [](Invocation& in) { return tellBuilder(in, "addAll", {in[0]}); }},
    {"put",
     [](Invocation& in) {
       if (in.count() == 2) return tellBuilder(in, "put", {in[0], in[1]});
       return tellBuilder(in, "put", {in.send(in[0], "getKey"), in.send(in[0], "getValue")});
     }},
    {"putAll", [](Invocation& in) { return tellBuilder(in, "putAll", {in[0]}); }},
    {"build buildOrThrow",
     [](Invocation& in) {
       const std::string_view builder = in.ownerName();
       return copyInto(in, builder.substr(0, builder.rfind('$')), builderContents(in));
     }},
};

constexpr Row kAsList[] = {{"asList", [](Invocation& in) {
                              const Value list = collectionOf(in);
                              if (Container(in, list).contents().doubt) return list;
                              const bool isGivenArray =
                                  in.count() == 1 && in.isArray(in[0]) &&
                                  in.classes[in.heap.classOf(in[0])].name.size() > 2;
                              const Value array =
                                  isGivenArray ? in[0] : makeArrayLike(in, {}, in.rest(0));
                              in.store(list, "a", array);
                              if (isGivenArray) Container(in, list).setUp().array = array;
                              return list;
                            }}};

constexpr Table kCollectionFactoryTables[] = {
    {"java.util.List java.util.Set java.util.Map", kImmutableFactories},
    {"java.util.Collections", kCollectionsMethods},
    {"java.util.Arrays", kAsList},
    {".collect.ImmutableList$Builder .collect.ImmutableSet$Builder .collect.ImmutableMap$Builder",
     kGuavaBuilderMethods},
    {".common.collect.Lists .common.collect.Sets .common.collect.Maps", kGuavaFactories},
};

}  // namespace

const Area kCollectionFactoryArea{kCollectionFactoryTables};

}  // namespace joblens::library
