#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "classes/classes.h"
#include "runtime/value.h"

namespace joblens::jvm {

// A library model's own state for an object, such as the transformation behind a DataStream.
struct Native {
  virtual ~Native() = default;
};

struct Slot {
  FieldId field;
  Value value;
  // Where it was last assigned.
  Location location;
};

struct Object {
  ClassId type;
  // Where it was created.
  Location location;
  // A field with no slot is null or zero.
  std::vector<Slot> slots;
  // An array's or collection's contents; a map's keys and values in turn; for any other library
  // object, what it was given and is taken to keep. They are serialized, but never cleaned.
  std::vector<Value> elements;
  // An enum constant's name, a Class object's class name, or a toString() that is known.
  std::string label;
  // The assumptions that its contents rest on, such as an unknown number of elements.
  Basis basis;
  // Only its declared type is known, as for what an unmodelled library method returns: the real
  // class may be a subclass of `type`.
  bool opaque = false;
  // A model knows that a JVM would have an object of just this library class, so a cast can fail.
  bool isExact = false;
  std::unique_ptr<Native> native;
};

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

class Heap {
 public:
  explicit Heap(Classes& classes) : classes_(classes) {}

  // References stay valid as objects and strings are added.
  Object& operator[](ObjectId id) { return objects_[id.index]; }
  const Object& operator[](ObjectId id) const { return objects_[id.index]; }
  size_t size() const { return objects_.size(); }

  Value create(ClassId type, Location location);
  Value create(std::string_view className, Location location);
  Value createArray(std::string_view element, std::vector<Value> elements, Location location);
  // Counts elements against their limit. Call it before an array or a collection grows.
  void reserveElements(size_t count, Location location);
  Value string(std::string text, Basis basis = {});
  Value unknown(Unknown facts, Basis basis);
  // The one Class object of a class, and the one object of a library enum's constant.
  Value classObject(ClassId type);
  Value enumConstant(ClassId type, std::string_view name);

  const std::string& text(Value string) const {
    return strings_[static_cast<size_t>(string.integer)];
  }
  const Unknown& facts(Value unknown) const {
    return unknowns_[static_cast<size_t>(unknown.integer)];
  }
  // The run-time class, or an unknown's declared type. No ID for null.
  ClassId classOf(Value value);
  bool isInstance(Value value, std::string_view className);

  const Slot* slot(ObjectId object, FieldId field) const;
  Value get(ObjectId object, FieldId field) const;
  void set(ObjectId object, FieldId field, Value value, Location location);
  // By name, for library models. Setting a field that the class lacks adds it to the class.
  Value get(ObjectId object, std::string_view field);
  void set(ObjectId object, std::string_view field, Value value, Location location);
  // Changes whenever a field of any object does, so that walks can keep their results.
  uint64_t version() const { return version_; }

  // The object's native state if it is a T, else null.
  template <typename T>
  T* native(Value value) {
    return value.isObject() ? dynamic_cast<T*>(objects_[value.object().index].native.get())
                            : nullptr;
  }

 private:
  FieldId libraryField(ObjectId object, std::string_view name);
  ClassId libraryBase(ObjectId object);

  Classes& classes_;
  std::deque<Object> objects_;
  std::deque<std::string> strings_;
  std::deque<Unknown> unknowns_;
  std::unordered_map<std::string, Value> singletons_;
  size_t stringBytes_ = 0;
  size_t elementCount_ = 0;
  uint64_t version_ = 0;
};

// Null, false or zero, as a new field or array element of this type holds.
Value defaultValue(std::string_view type);

}  // namespace joblens::jvm
