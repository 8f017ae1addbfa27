#pragma once

// One object of the simulated JVM: its fields, its elements, and a model's own state for it.

#include <memory>
#include <string>
#include <vector>

#include "runtime/value.h"

namespace joblens::jvm {

// A library model's own state for an object, such as the text of a StringBuilder. It can be copied,
// so that a change to it can be undone. Derive from NativeState.
struct Native {
  virtual ~Native() = default;
  virtual std::unique_ptr<Native> clone() const = 0;
  // False where `other` is of another type.
  virtual bool trySwap(Native& other) = 0;
};

template <typename State>
struct NativeState : Native {
  std::unique_ptr<Native> clone() const override {
    return std::make_unique<State>(static_cast<const State&>(*this));
  }
  bool trySwap(Native& other) override {
    auto* same = dynamic_cast<State*>(&other);
    if (same != nullptr) std::swap(static_cast<State&>(*this), *same);
    return same != nullptr;
  }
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
  // In the order of their IDs. A field with no slot is null or zero.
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
  // A library object that may hold more than it shows, or be of another class than `type`. Models
  // answer for it all the same, but a verdict that reaches it is in doubt.
  bool isSketch = false;
  // How many nulls or zeros of an array follow `elements`. They take no room until they are set.
  uint32_t unsetElements = 0;
  // The branches around its creation. They need not be held against what is written to it there.
  Basis createdUnder;
  std::unique_ptr<Native> native;

  size_t length() const { return elements.size() + unsetElements; }
  // Null where the field has never been set.
  const Slot* slot(FieldId field) const;
  Object copy() const;
};

}  // namespace joblens::jvm
