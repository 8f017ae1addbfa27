#include "models/jdk/collections/contents.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include <map>
#include <utility>
#include "models/jdk/collections/hash_order.h"
#include "models/jdk/value_methods.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {
namespace {

// Counts the changes to a map other than a `put` of a certain key. While it is beyond doubt, so is
// an entry whose key and value are.
constexpr std::string_view kKeyChanges = "(key changes)";

// Keys that only a comparator tells apart are searched one by one, and only so many.
constexpr size_t kMostComparedKeys = 512;

Order orderOf(Invocation& in, Value object, Layout layout) {
  const auto isAny = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return in.is(object, name); });
  };
  const std::string& name = in.classes[in.heap.classOf(object)].name;
  if (isAny(
          {"java.util.SortedSet", "java.util.SortedMap", "java.util.EnumMap", "java.util.EnumSet"}))
    return Order::Sorted;
  if (isAny({"java.util.PriorityQueue", "java.util.concurrent.PriorityBlockingQueue",
             "java.util.concurrent.DelayQueue"}))
    return Order::Unspecified;
  if (layout == Layout::List || contains(name, "common.collect.") ||
      isAny({"java.util.LinkedHashMap", "java.util.LinkedHashSet",
             "java.util.concurrent.CopyOnWriteArraySet"}))
    return Order::Insertion;
  if (isAny({"java.util.concurrent.ConcurrentHashMap"}) ||
      (isAny({"java.util.Properties"}) && in.runtime.settings.java > 8))
    return Order::Concurrent;
  return isAny({"java.util.HashMap", "java.util.HashSet"}) ? Order::Hashed : Order::Unspecified;
}

}  // namespace

Container::Container(Invocation& in, Value value) : in_(in) {
  open(value);
  while (!contents_->backing.isNull()) {
    in.read(object_->basis);
    open(in.runtime.restingOn(contents_->backing, value_.basis));
  }
  if (!contents_->viewed.isNull()) followView();
}

void Container::open(Value value) {
  in_.spend(1);
  contents_ = in_.heap.native<Contents>(in_.known(value));
  if (contents_ == nullptr) throw Declined{};
  value_ = value;
  holder_ = contents_->array.isNull() ? value : in_.known(contents_->array);
  object_ = &in_.heap[holder_.object()];
}

// Reading changes nothing, so a view that is out of date is made anew for the time of the call.
void Container::followView() {
  const Container viewed(in_, contents_->viewed);
  in_.read(viewed.object_->basis);
  if (viewed.contents_->changes == contents_->changes && !viewed.object_->basis) return;
  if (!contents_->projection.empty()) {
    const Value fresh = in_.send(contents_->viewed, contents_->projection);
    if (fresh.isObject()) return open(fresh);
    forget(fresh.basis);
  } else if (viewed.contents_->changes != contents_->changes && !contents_->doubt) {
    forget(assumeUnknownResult(in_));
  }
}

Container Container::initialize(Invocation& in, Value object, Layout layout) {
  if (!in.known(object).isObject()) throw Declined{};
  Contents& contents = in.attach<Contents>(object);
  contents.layout = layout;
  contents.order = orderOf(in, object, layout);
  return {in, object};
}

Value Container::create(Invocation& in, std::string_view className, Layout layout,
                        const Values& items) {
  const Value made = in.make(className);
  Container container = initialize(in, made, layout);
  for (size_t i = 0; i + container.width() <= items.size(); i += container.width()) {
    if (layout == Layout::Map) {
      container.put(items[i], items[i + 1]);
    } else {
      container.add(items[i]);
    }
  }
  return made;
}

void Container::readAll() {
  in_.read(object_->basis);
  if (contents_->doubt) throw Declined{};
  for (const OutsideSource& source : contents_->sources) in_.read(assumeNoMoreKeys(in_, source));
}

size_t Container::size() {
  readAll();
  return object_->elements.size() / width();
}

std::vector<size_t> Container::iterationOrder() {
  std::vector<size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  if (order.size() < 2 || contents_->order == Order::Insertion) return order;
  const auto keyAt = [&](size_t position) { return object_->elements[position * width()]; };
  if (contents_->order == Order::Sorted) {
    Values keys;
    for (const size_t position : order) keys.push_back(keyAt(position));
    sortValues(in_, keys, contents_->comparator);
    const auto identity = [](Value key) { return std::pair(key.kind, key.integer); };
    std::map<std::pair<Kind, int64_t>, size_t> ranks;
    for (size_t i = 0; i < keys.size(); ++i) ranks[identity(keys[i])] = i;
    if (size() != order.size()) throw Declined{};
    std::ranges::stable_sort(order, {}, [&](size_t at) { return ranks[identity(keyAt(at))]; });
  } else if (contents_->order != Order::Unspecified && std::ranges::all_of(order, [&](size_t at) {
               return hashOf(in_, keyAt(at)).has_value();
             })) {
    std::vector<int32_t> hashes;
    for (const Contents::Key& key : contents_->keys) hashes.push_back(key.hash);
    return contents_->order == Order::Hashed ? hashMapOrder(hashes, contents_->buckets)
                                             : concurrentMapOrder(hashes);
  } else {
    in_.read(in_.runtime.assumptions.add(
        {.id = in_.runtime.placeId("order", object_->location),
         .message = Message("library.assume-order", {{"class", in_.classes[object_->type].name}}),
         .location = object_->location,
         .assumed = "insertion",
         .choices = {"insertion"}}));
  }
  return order;
}

Values Container::items() {
  Values found;
  for (const size_t position : iterationOrder()) {
    // A comparator or hashCode of the user's may have removed elements.
    for (size_t i = position * width();
         i < (position + 1) * width() && i < object_->elements.size(); ++i)
      found.push_back(object_->elements[i]);
  }
  in_.spend(found.size());
  return found;
}

const Values& Container::readList() {
  if (contents_->layout != Layout::List || contents_->order != Order::Insertion) throw Declined{};
  readAll();
  return object_->elements;
}

Values& Container::changeList() {
  readList();
  change(in_.basis);
  return elements();
}

int32_t Container::keyHash(Value key) {
  if (const std::optional<int32_t> hash = hashOf(in_, key)) return *hash;
  // Library objects may be equal without being the same.
  const jvm::Object& object = in_.heap[key.object()];
  const jvm::Class& type = in_.classes[object.type];
  const bool isByIdentity = type.origin == jvm::Origin::User && type.kind != jvm::ClassKind::Record;
  return static_cast<int32_t>(isByIdentity ? key.integer : object.type.index);
}

// A sorted set or map takes keys as the same where its order does, whatever `equals` says.
bool Container::comparesKeys(Value key) {
  return contents_->order == Order::Sorted &&
         (!contents_->comparator.isNull() || (key.isObject() && !in_.is(key, "java.lang.Enum")));
}

std::optional<size_t> Container::find(Value key) {
  const Values& elements = object_->elements;
  if (contents_->layout == Layout::List) {
    readAll();
    for (size_t i = 0; i < elements.size(); ++i) {
      in_.spend(1);
      if (areEqual(in_, key, elements[i])) return i;
    }
    return std::nullopt;
  }
  if (comparesKeys(key)) {
    in_.read(object_->basis);
    if (contents_->keys.size() > kMostComparedKeys) throw Declined{};
    for (size_t position = 0; position < contents_->keys.size(); ++position) {
      if (compareValues(in_, key, elements[position * width()], contents_->comparator) == 0)
        return position < contents_->keys.size() ? std::optional(position) : std::nullopt;
    }
    return std::nullopt;
  }
  const auto [first, last] = contents_->positions.equal_range(keyHash(key));
  std::vector<size_t> candidates;
  for (auto next = first; next != last; ++next) candidates.push_back(next->second);
  in_.spend(candidates.size());
  for (const size_t position : candidates) {
    if (position * width() < elements.size() && areEqual(in_, key, elements[position * width()]) &&
        position < contents_->keys.size())
      return position;
  }
  return std::nullopt;
}

Contents& Container::change(Basis basis) {
  // The array behind a list may be older than the branch that the list was made in.
  restOn(merge(basis, merge(guard(), in_.runtime.guardOf(holder_))));
  if (!contents_->viewed.isNull())
    Container(in_, contents_->viewed).forget(assumeUnknownResult(in_));
  Contents& changed = setUp();
  ++changed.changes;
  return changed;
}

void Container::unsettleKeys(Basis basis) {
  if (contents_->layout != Layout::Map) return;
  const Value count = readNote(in_.runtime, value_, kKeyChanges);
  writeNote(in_.runtime, value_, kKeyChanges,
            in_.runtime.restingOn(Value::ofInt(count.integer + 1), merge(count.basis, basis)));
}

Basis Container::basisOfKeys() { return readNote(in_.runtime, value_, kKeyChanges).basis; }

// In a table that does not serialize, such as a WeakHashMap, the cleaner may fail on an entry.
void Container::doubtInsides() {
  const auto doubt = [&](Value table) {
    if (in_.heap.native<Contents>(table) != nullptr && !in_.is(table, "java.io.Serializable"))
      markAsSketch(in_, table);
  };
  doubt(value_);
  doubt(contents_->mirror);
}

void Container::append(Value key, std::initializer_list<Value> items) {
  if (object_->elements.empty()) doubtInsides();
  const bool isKeyed = contents_->layout != Layout::List;
  const int32_t hash = !isKeyed || key.isUnknown() ? 0 : keyHash(key);
  Contents& changed = change({});
  if (isKeyed) {
    mightChange(key.basis);
    if (key.isUnknown()) {
      forget(key.basis ? key.basis : assumeUnknownResult(in_));
    } else {
      changed.positions.emplace(hash, changed.keys.size());
    }
    changed.keys.push_back({hash, true, in_.location});
    if (changed.keys.size() * 4 > changed.buckets * 3) changed.buckets *= 2;
  }
  in_.heap.reserveElements(items.size(), in_.location);
  for (const Value item : items) {
    // Another answer would put nothing here.
    elements().push_back(item.isObject() ? in_.runtime.either(item, {}, guard())
                                         : in_.runtime.restingOn(item, guard()));
  }
}

bool Container::add(Value element) {
  if (contents_->layout == Layout::Map) throw Declined{};
  if (contents_->layout == Layout::Set) {
    in_.read(object_->basis);
    if (!element.isUnknown() && find(element)) {
      mightChange(in_.runtime.withRivalsFrom(element.basis, element));
      return false;
    }
  }
  append(element, {element});
  return true;
}

void Container::removeAt(size_t position) {
  if (position * width() >= object_->elements.size()) return;
  const Value removed = object_->elements[(position + 1) * width() - 1];
  Contents& changed = change(in_.runtime.withRivalsFrom(merge(in_.basis, guard()), removed));
  unsettleKeys(in_.basis);
  Values& own = elements();
  const auto first = own.begin() + static_cast<ptrdiff_t>(position * width());
  in_.spend(static_cast<size_t>(own.end() - first) / 64);
  own.erase(first, first + static_cast<ptrdiff_t>(width()));
  if (changed.layout == Layout::List) return;
  in_.spend(own.size() / 8);
  changed.keys.erase(changed.keys.begin() + static_cast<ptrdiff_t>(position));
  std::erase_if(changed.positions, [&](const auto& entry) { return entry.second == position; });
  for (auto& entry : changed.positions) entry.second -= entry.second > position ? 1 : 0;
}

void Container::clear() {
  Basis basis = merge(in_.basis, guard());
  for (const Value removed : object_->elements) basis = in_.runtime.withRivalsFrom(basis, removed);
  Contents& changed = change(basis);
  unsettleKeys({});
  elements().clear();
  changed.keys.clear();
  changed.positions.clear();
  changed.sources.clear();
  changed.doubt = {};
}

std::optional<Value> Container::get(Value key) {
  if (contents_->layout != Layout::Map) throw Declined{};
  in_.read(basisOfKeys());
  const std::optional<size_t> position = find(key);
  if (key.isString() && !(position && contents_->keys[*position].isFinal)) {
    for (size_t i = contents_->sources.size(); i-- > 0;) {
      const OutsideSource source = contents_->sources[i];
      const std::optional<Value> given = askOutside(in_, source, in_.text(key));
      if (given && given->isObject()) put(key, *given);
      if (given) return given;
    }
  }
  if (position) {
    in_.read(object_->elements[*position * 2].basis);
    return object_->elements[*position * 2 + 1];
  }
  in_.read(object_->basis);
  if (contents_->doubt) throw Declined{};
  return std::nullopt;
}

Value Container::put(Value key, Value value) {
  if (contents_->layout != Layout::Map) throw Declined{};
  // Under another key, it would replace some other value.
  mightChange(in_.runtime.withRivalsFrom(key.basis, value));
  const std::optional<size_t> position = key.isUnknown() ? std::nullopt : find(key);
  if (!position) {
    const Value earlier{.basis = object_->basis};
    append(key, {key, value});
    return earlier;
  }
  const bool wasFinal = contents_->keys[*position].isFinal;
  Contents::Key& entry = change({}).keys[*position];
  entry.isFinal = true;
  entry.location = in_.location;
  if (!wasFinal) unsettleKeys({});
  Value& own = elements()[*position * 2 + 1];
  return std::exchange(own, in_.runtime.either(value, own, merge(guard(), key.basis)));
}

void Container::putAll(Value other) {
  // Nothing is known of what an unknown map holds, so its keys are assumed as a file's are.
  if (other.isUnknown() && !in_.is(in_.self, "java.util.HashMap")) {
    addSource({Outside::Property});
    return;
  }
  Container from(in_, other);
  if (from.contents_->layout != Layout::Map) throw Declined{};
  const Values entries = from.object_->elements;
  const std::vector<Contents::Key> keys = from.contents_->keys;
  for (const OutsideSource& source : std::vector(from.contents_->sources)) addSource(source);
  in_.spend(entries.size());
  // A table that is filled at once is sized for what it gets.
  if (contents_->order == Order::Concurrent) setUp().order = Order::Unspecified;
  if (contents_->keys.empty() && contents_->buckets == 16 && !keys.empty())
    setUp().buckets = std::bit_ceil(keys.size() * 4 / 3 + 1);
  const bool keepsOrder = from.contents_->order != Order::Unspecified && !from.contents_->doubt &&
                          from.contents_->sources.empty();
  std::vector<size_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  if (keepsOrder && contents_->order != Order::Unspecified) order = from.iterationOrder();
  for (const size_t i : order) {
    put(entries[2 * i], entries[2 * i + 1]);
    if (const auto position = entries[2 * i].isUnknown() ? std::nullopt : find(entries[2 * i]))
      setUp().keys[*position] = keys[i];
  }
  const Basis copied = merge(other.basis, from.object_->basis);
  change(copied);
  unsettleKeys(copied);
  if (from.contents_->doubt) forget(from.contents_->doubt);
}

void Container::addSource(OutsideSource source) {
  in_.spend(contents_->keys.size());
  Contents& changed = change({});
  unsettleKeys({});
  for (Contents::Key& key : changed.keys) key.isFinal = false;
  std::erase_if(changed.sources, [&](const OutsideSource& earlier) {
    return earlier.kind == source.kind && earlier.prefix == source.prefix;
  });
  changed.sources.push_back(std::move(source));
}

void Container::orderBy(Value comparator) {
  if (comparator.isNull()) return;
  setUp().comparator = comparator;
  // It keeps its comparator in a map of its own.
  if (in_.is(value_, "java.util.concurrent.ConcurrentSkipListSet")) {
    if (couldFail(in_, comparator)) markAsSketch(in_, value_);
    return;
  }
  in_.store(value_, "comparator", comparator);
}

void Container::restOn(Basis basis) { in_.doubt(holder_, basis); }

void Container::mightChange(Basis basis) {
  if (!basis) return;
  restOn(basis);
  unsettleKeys(basis);
  if (!contents_->viewed.isNull()) Container(in_, contents_->viewed).mightChange(basis);
}

void Container::forget(Basis basis) {
  basis = merge(basis, guard());
  mightChange(basis);
  setUp().doubt = merge(contents_->doubt, basis);
}

Values elementsOf(Invocation& in, Value iterable) {
  const jvm::Object& object = in.object(iterable);
  if (in.isArray(iterable)) {
    in.spend(object.elements.size());
    return object.elements;
  }
  if (in.heap.native<Contents>(iterable) != nullptr) return Container(in, iterable).items();
  if (in.classes[object.type].origin != jvm::Origin::User && !object.native) throw Declined{};
  Values found;
  if (in.is(iterable, "java.util.AbstractList") &&
      !in.is(iterable, "java.util.AbstractSequentialList")) {
    const int64_t size = in.integer(in.send(iterable, "size"));
    for (int64_t i = 0; i < size; ++i) {
      in.heap.reserveElements(1, in.location);
      found.push_back(in.send(iterable, "get", {Value::ofInt(i)}));
    }
    return found;
  }
  // Such as a JsonNode. A collection's iterator would come back here.
  const bool hasOwnModel = object.native && in.is(iterable, "java.lang.Iterable") &&
                           !in.is(iterable, "java.util.Collection");
  if (!hasOwnModel &&
      (in.runtime.invoker == nullptr || !in.runtime.invoker->overrides(object.type, "iterator")))
    throw Declined{};
  const Value iterator = in.send(iterable, "iterator");
  while (in.truth(in.send(iterator, "hasNext"))) {
    in.heap.reserveElements(1, in.location);
    found.push_back(in.send(iterator, "next"));
  }
  return found;
}

Value makeList(Invocation& in, const Values& elements) {
  return Container::create(in, "java.util.ArrayList", Layout::List, elements);
}

}  // namespace joblens::library
