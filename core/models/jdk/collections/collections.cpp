// Lists, sets, queues and their iterators.

#include <algorithm>
#include <bit>

#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {
namespace {

// An iterator goes over a copy, its own elements, so changing the collection does not disturb it.
struct Cursor final : jvm::NativeState<Cursor> {
  Value collection;
  size_t next = 0;
  size_t removed = 0;
  bool hasGoneBack = false;
};

Container ownElements(Invocation& in) { return {in, in.self}; }

// A subclass of AbstractCollection does, and inherits methods that are written in terms of its own.
bool keepsElementsItself(Invocation& in) {
  return in.known(in.self).isObject() && in.heap.native<Contents>(in.self) == nullptr &&
         in.classes[in.heap.classOf(in.self)].origin == jvm::Origin::User;
}

Value isEmptyCollection(Invocation& in) {
  return Value::ofBoolean(keepsElementsItself(in) ? in.integer(in.send(in.self, "size")) == 0
                                                  : ownElements(in).size() == 0);
}

bool addEach(Container& target, const Values& elements) {
  bool changed = false;
  for (const Value element : elements) changed = target.add(element) || changed;
  return changed;
}

Value constructCollection(Invocation& in) {
  // A subclass of AbstractList keeps its elements itself.
  if (in.classes[in.call.owner].isAbstract) return {};
  Container made = Container::initialize(
      in, in.self, in.is(in.self, "java.util.Set") ? Layout::Set : Layout::List);
  // An ArrayBlockingQueue takes its elements after its capacity and fairness.
  if (!applySizeOrOrder(in, made) && in.count() != 3) return {};

  const Values elements = elementsOf(in, in[in.count() - 1]);
  made.setUp().buckets = std::bit_ceil(std::max<size_t>(elements.size() * 4 / 3 + 1, 16));
  addEach(made, elements);
  made.restOn(in.basis);
  return {};
}

Value insertAt(Invocation& in, std::optional<size_t> at, const Values& elements) {
  Container list = ownElements(in);
  const size_t position = at ? *at : in.position(in[0], static_cast<int64_t>(list.size()));
  in.heap.reserveElements(elements.size(), in.location);
  in.spend(list.size() / 64);
  Values& target = list.changeList();
  target.insert(target.begin() + static_cast<ptrdiff_t>(position), elements.begin(),
                elements.end());
  return Value::ofBoolean(!elements.empty());
}

Value addAllElements(Invocation& in) {
  const Values elements = elementsOf(in, in[in.count() - 1]);
  if (in.count() == 2) return insertAt(in, std::nullopt, elements);
  if (keepsElementsItself(in)) {
    bool changed = false;
    for (const Value element : elements) changed |= in.truth(in.send(in.self, "add", {element}));
    return Value::ofBoolean(changed);
  }
  Container target = ownElements(in);
  target.restOn(in.basis);
  return Value::ofBoolean(addEach(target, elements));
}

enum class End : uint8_t { First, Last };
enum class Taking : uint8_t { Looks, Removes };
enum class IfEmpty : uint8_t { GivesNull, Throws };

template <End kEnd, Taking kTaking, IfEmpty kIfEmpty>
Value takeEnd(Invocation& in) {
  constexpr bool kIsLast = kEnd == End::Last;
  constexpr bool kRemoves = kTaking == Taking::Removes;
  Container queue = ownElements(in);
  if (kIfEmpty == IfEmpty::Throws) {
    in.mayThrow(in.is(in.self, "java.util.Stack") ? "java.util.EmptyStackException"
                                                  : "java.util.NoSuchElementException");
  }
  if (queue.size() == 0) {
    if (kRemoves) queue.mightChange(in.basis);
    if (kIfEmpty == IfEmpty::GivesNull) return {};
    in.fail(in.risk);
  }
  if (queue.contents().order == Order::Insertion && queue.contents().layout == Layout::List) {
    const size_t position = kIsLast ? queue.size() - 1 : 0;
    const Value element = queue.readList()[position];
    if (kRemoves) queue.removeAt(position);
    return element;
  }
  Values items = queue.items();
  if (queue.contents().layout == Layout::List) sortValues(in, items, queue.contents().comparator);
  if (items.empty()) throw Declined{};
  const Value element = kIsLast ? items.back() : items.front();
  if (const auto position = kRemoves ? queue.find(element) : std::nullopt)
    queue.removeAt(*position);
  return element;
}

Value elementAt(Invocation& in) {
  const Values& list = ownElements(in).readList();
  return list[in.position(in[0], static_cast<int64_t>(list.size()) - 1)];
}

// Null unless the receiver is a map's keySet().
Value mapBehindKeys(Invocation& in) {
  const Contents* contents = in.heap.native<Contents>(in.self);
  if (contents == nullptr || contents->projection != "keySet") return {};
  return in.runtime.restingOn(contents->viewed,
                              in.runtime.assumptions.withoutRivals(in.self.basis));
}

Value removeElement(Invocation& in) {
  if (in.count() == 0) return takeEnd<End::First, Taking::Removes, IfEmpty::Throws>(in);
  if (const Value map = mapBehindKeys(in); map.isObject()) {
    const Value wasThere = in.send(map, "containsKey", {in[0]});
    in.send(map, "remove", {in[0]});
    return wasThere;
  }
  Container collection = ownElements(in);
  // An Integer and an int are one kind of value, so only the overload tells them apart.
  if (in.call.signature != nullptr ? in.declares(0, "int")
                                   : in[0].kind == Kind::Int && in.is(in.self, "java.util.List")) {
    const Value element = elementAt(in);
    collection.removeAt(static_cast<size_t>(in[0].integer));
    return element;
  }
  const std::optional<size_t> position = collection.find(in[0]);
  if (collection.contents().layout == Layout::Set) collection.size();
  collection.mightChange(in.basis);
  if (position) collection.removeAt(*position);
  return Value::ofBoolean(position.has_value());
}

Value removeMatching(Invocation& in, std::string_view test, bool keepsMatches) {
  Container collection = ownElements(in);
  const Values before = collection.items();
  Values kept;
  for (const Value element : before) {
    if (in.truth(in.send(in[0], test, {element})) == keepsMatches) kept.push_back(element);
  }
  collection.clear();
  addEach(collection, kept);
  collection.restOn(in.basis);
  return Value::ofBoolean(kept.size() != before.size());
}

bool holdsElement(Invocation& in, Value element) {
  if (keepsElementsItself(in)) {
    return std::ranges::any_of(elementsOf(in, in.self),
                               [&](Value own) { return areEqual(in, element, own); });
  }
  Container collection = ownElements(in);
  if (collection.contents().layout == Layout::Set) collection.size();
  return collection.find(element).has_value();
}

Value replaceList(Invocation& in, Values elements) {
  Container list = ownElements(in);
  list.changeList() = std::move(elements);
  return {};
}

Value copyToArray(Invocation& in) {
  const Values elements = elementsOf(in, in.self);
  const Value like =
      in[0].isNull() || in.isArray(in[0]) ? in[0] : in.send(in[0], "apply", {Value::ofInt(0)});
  if (in.count() == 1 && in.isArray(in[0]) && in.object(like).elements.size() >= elements.size()) {
    Values& target = in.heap.change(like.object()).elements;
    const auto end = std::ranges::copy(elements, target.begin()).out;
    if (end != target.end()) *end = {};
    in.doubt(like, in.runtime.assumptions.merge(in.basis, in.runtime.guardOf(like)));
    return like;
  }
  return makeArrayLike(in, like, elements);
}

Value collectionsEqual(Invocation& in) {
  const bool isSet = in.is(in.self, "java.util.Set");
  if (!in.is(in.known(in[0]), isSet ? "java.util.Set" : "java.util.List"))
    return Value::ofBoolean(false);
  const Values own = elementsOf(in, in.self);
  const Values other = elementsOf(in, in[0]);
  return Value::ofBoolean(std::ranges::equal(own, other, [&](Value left, Value right) {
    return isSet ? holdsElement(in, right) : areEqual(in, left, right);
  }));
}

Value makeListIterator(Invocation& in) {
  const Value iterator = makeIterator(in, in.self);
  if (in.count() == 1) {
    in.heap.changeNative<Cursor>(iterator.object()).next =
        in.position(in[0], std::ssize(in.heap[iterator.object()].elements));
  }
  return iterator;
}

Value previousElement(Invocation& in) {
  const Values& items = in.object(in.self).elements;
  in.mayThrow("java.util.NoSuchElementException");
  if (in.native<Cursor>(in.self).next == 0) in.fail(in.risk);
  Cursor& cursor = in.changeNative<Cursor>(in.self);
  if (cursor.removed > 0) throw Declined{};
  cursor.hasGoneBack = true;
  return items[--cursor.next];
}

template <int kOffset>
Value cursorIndex(Invocation& in) {
  const Cursor& cursor = in.native<Cursor>(in.self);
  return Value::ofInt(static_cast<int64_t>(cursor.next - cursor.removed) + kOffset);
}

// Its place is in its copy, which a change through it would leave behind.
Value changeThroughCursor(Invocation& in) {
  Container(in, in.native<Cursor>(in.self).collection).forget(assumeUnknownResult(in));
  throw Declined{};
}

Value refuseChange(Invocation& in) {
  in.mayThrow("java.lang.UnsupportedOperationException");
  in.fail(in.risk);
}

constexpr Row kReadOnlyMethods[] = {
    {"add addAll remove removeIf removeAll retainAll clear set sort replaceAll put putAll "
     "putIfAbsent compute computeIfAbsent computeIfPresent merge replace",
     refuseChange}};
constexpr Row kFixedSizeMethods[] = {{"add put", refuseChange}};

constexpr Row kCollectionMethods[] = {
    {"<init>", constructCollection},
    {"size",
     [](Invocation& in) { return Value::ofInt(static_cast<int64_t>(ownElements(in).size())); }},
    {"isEmpty empty", isEmptyCollection},
    {"add addLast offer offerLast addElement put putLast",
     [](Invocation& in) {
       return in.count() == 2 ? insertAt(in, std::nullopt, {in[1]})
                              : Value::ofBoolean(ownElements(in).add(in[0]));
     }},
    {"addFirst offerFirst putFirst push", [](Invocation& in) { return insertAt(in, 0, {in[0]}); }},
    {"addAll", addAllElements},
    {"get elementAt", elementAt},
    {"set",
     [](Invocation& in) {
       const Value earlier = elementAt(in);
       const Basis guard = in.runtime.assumptions.merge(in.basis, in.runtime.control);
       ownElements(in).changeList()[static_cast<size_t>(in[0].integer)] =
           in.runtime.either(in[1], earlier, guard);
       return earlier;
     }},
    {"first getFirst element firstElement", takeEnd<End::First, Taking::Looks, IfEmpty::Throws>},
    {"last getLast lastElement", takeEnd<End::Last, Taking::Looks, IfEmpty::Throws>},
    {"peek peekFirst", takeEnd<End::First, Taking::Looks, IfEmpty::GivesNull>},
    {"peekLast", takeEnd<End::Last, Taking::Looks, IfEmpty::GivesNull>},
    {"poll pollFirst", takeEnd<End::First, Taking::Removes, IfEmpty::GivesNull>},
    {"pollLast", takeEnd<End::Last, Taking::Removes, IfEmpty::GivesNull>},
    {"pop removeFirst", takeEnd<End::First, Taking::Removes, IfEmpty::Throws>},
    {"removeLast", takeEnd<End::Last, Taking::Removes, IfEmpty::Throws>},
    {"remove", removeElement},
    {"removeIf", [](Invocation& in) { return removeMatching(in, "test", false); }},
    {"removeAll", [](Invocation& in) { return removeMatching(in, "contains", false); }},
    {"retainAll", [](Invocation& in) { return removeMatching(in, "contains", true); }},
    {"clear",
     [](Invocation& in) {
       ownElements(in).clear();
       return Value();
     }},
    {"contains", [](Invocation& in) { return Value::ofBoolean(holdsElement(in, in[0])); }},
    {"containsAll",
     [](Invocation& in) {
       return Value::ofBoolean(std::ranges::all_of(
           elementsOf(in, in[0]), [&](Value element) { return holdsElement(in, element); }));
     }},
    {"indexOf",
     [](Invocation& in) {
       if (in.count() != 1) throw Declined{};
       const std::optional<size_t> position = ownElements(in).find(in[0]);
       return Value::ofInt(position ? static_cast<int64_t>(*position) : -1);
     }},
    {"sort",
     [](Invocation& in) {
       Values sorted = ownElements(in).readList();
       sortValues(in, sorted, in[0]);
       return replaceList(in, std::move(sorted));
     }},
    {"replaceAll",
     [](Invocation& in) {
       Values replaced = ownElements(in).readList();
       for (Value& element : replaced) element = in.send(in[0], "apply", {element});
       return replaceList(in, std::move(replaced));
     }},
    {"subList",
     [](Invocation& in) {
       const Values& list = ownElements(in).readList();
       const auto end =
           static_cast<ptrdiff_t>(in.position(in[1], static_cast<int64_t>(list.size())));
       const auto begin = static_cast<ptrdiff_t>(in.position(in[0], end));
       return makeView(in, "java.util.ArrayList$SubList", Layout::List,
                       {list.begin() + begin, list.begin() + end});
     }},
    {"iterator", [](Invocation& in) { return makeIterator(in, in.self); }},
    {"listIterator", makeListIterator},
    {"toArray", copyToArray},
    {"clone",
     [](Invocation& in) {
       const Value copy =
           Container::create(in, in.ownerName(), ownElements(in).contents().layout, {});
       Container elements(in, copy);
       copyOrder(in, elements, in.self);
       addEach(elements, elementsOf(in, in.self));
       return copy;
     }},
    {"ensureCapacity trimToSize", returnNothing},
    {"equals", collectionsEqual},
    {"toString",
     [](Invocation& in) {
       return in.string(concat({"[", joinValues(in, elementsOf(in, in.self), ", "), "]"}));
     }},
};

constexpr Row kStackMethods[] = {
    {"push",
     [](Invocation& in) {
       ownElements(in).add(in[0]);
       return in[0];
     }},
    {"peek", takeEnd<End::Last, Taking::Looks, IfEmpty::Throws>},
    {"pop", takeEnd<End::Last, Taking::Removes, IfEmpty::Throws>},
};

constexpr Row kIterableMethods[] = {
    {"forEach",
     [](Invocation& in) {
       return visitEach(in, 1, [](Invocation& in) { return elementsOf(in, in.self); });
     }},
};

Values takeRemaining(Invocation& in) {
  const Values items = in.object(in.self).elements;
  const size_t next = std::exchange(in.changeNative<Cursor>(in.self).next, items.size());
  return {items.begin() + static_cast<ptrdiff_t>(next), items.end()};
}

constexpr Row kIteratorMethods[] = {
    {"forEachRemaining",
     [](Invocation& in) {
       if (in.heap.native<Cursor>(in.self) == nullptr) return callUnmodelled(in);
       return visitEach(in, 1, takeRemaining);
     }},
    {"hasNext hasMoreElements",
     [](Invocation& in) {
       const Cursor& cursor = in.native<Cursor>(in.self);
       return Value::ofBoolean(cursor.next < in.object(in.self).elements.size());
     }},
    {"next nextElement",
     [](Invocation& in) {
       const Values& items = in.object(in.self).elements;
       in.mayThrow("java.util.NoSuchElementException");
       if (in.native<Cursor>(in.self).next == items.size()) in.fail(in.risk);
       return items[in.changeNative<Cursor>(in.self).next++];
     }},
    {"hasPrevious",
     [](Invocation& in) { return Value::ofBoolean(cursorIndex<0>(in).integer > 0); }},
    {"previous", previousElement},
    {"nextIndex", cursorIndex<0>},
    {"previousIndex", cursorIndex<-1>},
    {"set add", changeThroughCursor},
    {"remove",
     [](Invocation& in) {
       if (in.native<Cursor>(in.self).hasGoneBack) return changeThroughCursor(in);
       const Values& items = in.object(in.self).elements;
       Cursor& cursor = in.changeNative<Cursor>(in.self);
       if (cursor.next == cursor.removed) in.fail("java.lang.IllegalStateException");
       Container collection(in, cursor.collection);
       const std::optional<size_t> position = collection.contents().layout == Layout::List
                                                  ? cursor.next - ++cursor.removed
                                                  : collection.find(items[cursor.next - 1]);
       if (position) collection.removeAt(*position);
       return Value();
     }},
};

constexpr Table kCollectionTables[] = {
    {"java.util.Collections$UnmodifiableCollection java.util.Collections$UnmodifiableMap "
     "java.util.ImmutableCollections$AbstractImmutableCollection "
     "java.util.ImmutableCollections$AbstractImmutableMap",
     kReadOnlyMethods},
    {"java.util.Arrays$ArrayList java.util.Collections$EmptyList java.util.Collections$EmptySet "
     "java.util.Collections$EmptyMap java.util.Collections$SingletonList "
     "java.util.Collections$SingletonSet java.util.Collections$SingletonMap",
     kFixedSizeMethods},
    {"java.util.Stack", kStackMethods},
    {"java.util.Collection", kCollectionMethods},
    {"java.lang.Iterable", kIterableMethods},
    {"java.util.Iterator java.util.Enumeration", kIteratorMethods},
};

}  // namespace

Value makeIterator(Invocation& in, Value collection) {
  const Value iterator = in.makeResult("java.util.ArrayList$Itr");
  Values items = elementsOf(in, collection);
  in.heap.reserveElements(items.size(), in.location);
  Cursor& cursor = in.attach<Cursor>(iterator);
  linkToOwner(in, iterator);
  if (mouldedClass(in).empty() && couldFail(in, collection)) markAsSketch(in, iterator);
  cursor.collection = collection;
  in.heap.change(iterator.object()).elements = std::move(items);
  return iterator;
}

const Area kCollectionArea{kCollectionTables};

}  // namespace joblens::library
