#pragma once

// The contents of a collection or a map, and the one class through which models read and change
// them. It keeps the JDK's order of iteration, and makes each answer rest on what could change it.

#include "models/invocation.h"

namespace joblens::library {

enum class Layout : uint8_t { List, Set, Map };
// Unspecified differs between runs of the JVM, or is not modelled.
enum class Order : uint8_t { Insertion, Hashed, Concurrent, Sorted, Unspecified };
// Where a map may have keys from that the input does not show.
enum class Outside : uint8_t { Argument, Property, Environment, PropertyGroup };

struct OutsideSource {
  Outside kind;
  // Goes before each key in its assumption's ID.
  std::string prefix;
  // The file that would have the keys, where the input lacks it.
  std::string file;
};

// What there is to know about a collection or a map besides its object's elements.
struct Contents final : jvm::NativeState<Contents> {
  struct Key {
    int32_t hash = 0;
    // It was put after every outside source was merged in, so none of them can replace it.
    bool isFinal = true;
    Location location;
  };

  Layout layout = Layout::List;
  Order order = Order::Insertion;
  Value comparator;
  // A wrapper's contents are those of this object.
  Value backing;
  // What Arrays.asList gives has the elements of this array.
  Value array;
  // What Collections.newSetFromMap gives keeps its elements in this map too.
  Value mirror;
  // A view is a copy of part of this object.
  Value viewed;
  // The method that made the view, and makes it anew when that object has changed.
  std::string projection;
  // How often it has changed. For a view, how often what it views had.
  size_t changes = 0;
  // Set where it may hold more, or other, elements than it shows.
  Basis doubt;
  std::vector<OutsideSource> sources;
  // The size of a hash table, which decides the order.
  size_t buckets = 16;
  std::vector<Key> keys;
  std::unordered_multimap<int32_t, size_t> positions;
};

// A collection or a map, for the time of one call. Every method declines rather than guess.
class Container {
 public:
  Container(Invocation& in, Value value);
  // Makes an object an empty one of the layout and order that its class has.
  static Container initialize(Invocation& in, Value object, Layout layout);
  static Value create(Invocation& in, std::string_view className, Layout layout,
                      const Values& items);

  const Contents& contents() const { return *contents_; }
  // For one that is being made.
  Contents& setUp() { return in_.heap.changeNative<Contents>(value_.object()); }
  size_t size();
  // In the order of iteration. A map's keys and values come in turn.
  Values items();
  // A list's own elements, to be read or to be changed. A change rests on what has been read.
  const Values& readList();
  Values& changeList();

  // The position of an element, or of a map's key among the keys.
  std::optional<size_t> find(Value key);
  bool add(Value element);
  void removeAt(size_t position);
  void clear();

  // Empty where the key is absent. The result of the call then rests on that.
  std::optional<Value> get(Value key);
  // Gives the earlier value.
  Value put(Value key, Value value);
  void putAll(Value other);
  void addSource(OutsideSource source);
  void orderBy(Value comparator);

  // Its contents rest on this from now on.
  void restOn(Basis basis);
  // Another answer for this could add, remove or replace any of its contents.
  void mightChange(Basis basis);
  // Its contents are no longer known, because of this.
  void forget(Basis basis);
  // What it rests on that a map's keys are changed by nothing but a `put` of a certain key.
  Basis basisOfKeys();

 private:
  size_t width() const { return contents_->layout == Layout::Map ? 2 : 1; }
  Basis merge(Basis left, Basis right) { return in_.runtime.assumptions.merge(left, right); }
  Basis guard() { return in_.runtime.guardOf(value_); }
  Values& elements() { return in_.heap.change(holder_.object()).elements; }
  void open(Value value);
  bool comparesKeys(Value key);
  void doubtInsides();
  void followView();
  void readAll();
  Contents& change(Basis basis);
  void unsettleKeys(Basis basis);
  int32_t keyHash(Value key);
  void append(Value key, std::initializer_list<Value> items);
  std::vector<size_t> iterationOrder();

  Invocation& in_;
  Value value_;
  // The object that has the elements, and its state.
  Value holder_;
  const jvm::Object* object_ = nullptr;
  const Contents* contents_ = nullptr;
};

// What a for-each loop over an array, a collection or any other Iterable visits.
Values elementsOf(Invocation& in, Value iterable);
Value makeList(Invocation& in, const Values& elements);

// The user's answer for a key of an outside source. Where there is none the key is assumed to be
// absent, and the result of the call rests on that.
std::optional<Value> askOutside(Invocation& in, const OutsideSource& source, std::string_view key);
// The assumption that an outside source has no keys but those that the user gave.
Basis assumeNoMoreKeys(Invocation& in, const OutsideSource& source);

}  // namespace joblens::library
