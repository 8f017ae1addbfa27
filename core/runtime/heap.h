#pragma once

// The objects, strings and unknowns of one run. An object is changed only through this class, which
// can therefore tell what any piece of code has written, and undo it.

#include <deque>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "classes/classes.h"
#include "runtime/object.h"

namespace joblens::jvm {

// What is known about an unknown value.
struct Unknown {
  // Where it came from, for messages: "DorisSink.builder()".
  std::string label;
  Location location;
  // Its declared type, if any. Primitives have their boxes.
  ClassId type;
  // The class whose member gave it, such as DorisSink for the end of a builder chain.
  ClassId source;
};

// Another state of an object than the one that it has.
struct Variant {
  ObjectId id;
  Object object;
  bool differsInNative = false;
};

class Heap {
 public:
  Heap(Classes& classes, const Basis& control) : classes_(classes), control_(control) {}

  // References stay valid as objects and strings are added.
  const Object& operator[](ObjectId id) const { return cells_[id.index].object; }
  // The reference is for now: ask again after any of the user's code has run.
  Object& change(ObjectId id);
  size_t size() const { return cells_.size(); }

  Value create(ClassId type, Location location);
  Value create(std::string_view className, Location location);
  Value createArray(std::string_view element, std::vector<Value> elements, Location location);
  // Counts elements against their limit. Call it before an array or a collection grows.
  void reserveElements(size_t count, Location location);
  // Gives an array's first `count` elements room, so that `elements` has them.
  void fillArray(ObjectId array, size_t count, Location location);
  // What an element of the array is until it is set.
  Value unsetElement(ObjectId array) const;
  Value string(std::string text, Basis basis = {});
  Value unknown(Unknown facts, Basis basis);
  // The one Class object of a class, and the one object of a library enum's constant.
  Value classObject(ClassId type);
  Value enumConstant(ClassId type, std::string_view name);
  // For an object that is made on first use and then kept, though the JVM has it from the start.
  // What is written to it from now on can be undone, whenever it was made.
  Value keepForGood(Value object);

  const std::string& text(Value string) const {
    return strings_[static_cast<size_t>(string.integer)];
  }
  const Unknown& facts(Value unknown) const {
    return unknowns_[static_cast<size_t>(unknown.integer)];
  }
  // The run-time class, or an unknown's declared type. No ID for null.
  ClassId classOf(Value value);
  bool isInstance(Value value, std::string_view className);

  const Slot* slot(ObjectId object, FieldId field) const { return (*this)[object].slot(field); }
  Value get(ObjectId object, FieldId field) const;
  // For a new object. Runtime::store is for one that other code may see.
  void set(ObjectId object, FieldId field, Value value, Location location);
  // By name, for library models. Setting a field that the class lacks adds it to the class.
  Value get(ObjectId object, std::string_view field);
  void set(ObjectId object, std::string_view field, Value value, Location location);
  FieldId requireField(ObjectId object, std::string_view name);

  // The object's native state if it is a T, else null.
  template <typename T>
  const T* native(Value value) const {
    return value.isObject() ? dynamic_cast<const T*>((*this)[value.object()].native.get())
                            : nullptr;
  }
  // The object must have a T. The address stays the same when a change is undone.
  template <typename T>
  T& changeNative(ObjectId id) {
    return static_cast<T&>(*changeWithNative(id).native);
  }
  template <typename T>
  T& attach(ObjectId id, T state = {}) {
    changeWithNative(id).native = std::make_unique<T>(std::move(state));
    return changeNative<T>(id);
  }

  // Journals nest. Each notes the changes to the objects that there were when it was opened.
  void openJournal();
  // Each closes the innermost one. They give the states that were undone, or that were replaced.
  std::vector<Variant> undoJournal();
  std::vector<Variant> keepJournal();
  // Grows with each write.
  size_t changeCount() const { return changeCount_; }
  // How many fields and elements journals have copied since the last call.
  size_t takeCopiedCount() { return std::exchange(copied_, 0); }

 private:
  // The journal that has an object's earlier state, or in which it was created, and where.
  struct Mark {
    uint32_t journal = 0;
    uint32_t entry = Basis::kNone;
  };
  struct Cell {
    Object object;
    Mark mark;
  };
  struct Journal {
    uint32_t number = 0;
    std::vector<Variant> before;
    std::vector<Mark> marks;
  };

  Object& changeWithNative(ObjectId id);
  Journal closeJournal();
  FieldId libraryField(ObjectId object, std::string_view name);
  ClassId libraryBase(ObjectId object);

  Classes& classes_;
  const Basis& control_;
  std::deque<Cell> cells_;
  std::deque<std::string> strings_;
  std::deque<Unknown> unknowns_;
  std::unordered_map<std::string, Value> singletons_;
  std::vector<Journal> journals_;
  uint32_t journalCount_ = 0;
  size_t copied_ = 0;
  size_t changeCount_ = 0;
  size_t stringBytes_ = 0;
  size_t elementCount_ = 0;
};

// Null, false or zero, as a new field or array element of this type holds.
Value defaultValue(std::string_view type);

}  // namespace joblens::jvm
