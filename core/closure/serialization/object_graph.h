#pragma once

// A function's objects, copied out of the heap. The cleaner, the serializer and the report work on
// this copy alone.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classes/classes.h"
#include "runtime/value.h"

namespace joblens::jvm {

// An index into an ObjectGraph.
using GraphId = Id<struct GraphTag>;

// Written: handed to the stream by writeObject or writeExternal, or returned by writeReplace.
enum class LinkKind : uint8_t { Field, Outer, Captured, Element, Written };

struct GraphLink {
  // "rate", "this$0", "[3]" or "writeObject()".
  std::string name;
  LinkKind kind = LinkKind::Field;
  // A field of the run-time class itself, not an inherited one.
  bool isDeclared = false;
  bool isTransient = false;
  // No ID for null, for plain values, and for what a transient field holds. They have a `value`.
  GraphId target;
  std::string value;
  // What the source calls a captured value.
  std::string sourceName;
  // The field's declaration or the captured value's first use, else where the value was stored.
  Location location;
  // These two mean something only while the runtime lives.
  FieldId field;
  Basis basis;
};

// What an object would write as well or instead, were an assumption answered otherwise.
struct Alternative {
  // Null for a value that nothing shows.
  Value value;
  Basis basis;
  // It would be in a field that the cleaner enters.
  bool mayBeEntered = false;
};

struct GraphClass {
  std::string name;
  Origin origin = Origin::User;
  ClassKind kind = ClassKind::Class;
  // Direct supertypes.
  std::string superclass;
  std::vector<std::string> interfaces;
  // It declares writeObject or writeReplace, or is Externalizable.
  bool customSerialization = false;
  bool readsOuter = false;
  Location outerRead;
  Location location;
};

// A field of an object that is not followed.
struct FieldGlimpse {
  std::string name;
  // A plain value as text, or an object's class.
  std::string content;
  bool isSerializable = true;
};

struct GraphObject {
  std::shared_ptr<const GraphClass> type;
  // Unknown is taken as Yes, and makes the verdict "unknown".
  Answer serializable = Answer::Yes;
  // Set where this stands for an exception that a hook throws: the class that it names, if any.
  std::optional<std::string> refusal;
  // Its own fields in declaration order, then inherited ones, elements, and what hooks write.
  std::vector<GraphLink> links;
  // Indexes of the links that serialization follows, in its order. Each has a target.
  std::vector<uint32_t> written;
  // In place of links, for an enclosing object that is read but cannot be serialized. A fix that
  // copies its fields is checked against these.
  std::vector<FieldGlimpse> glimpses;
  // Its toString(), where an exception's message needed it.
  std::string text;
  Location location;
  // These four mean something only while the runtime lives.
  Value value;
  Basis basis;
  // What blaming it rests on, where the cleaner enters it.
  Basis insideBasis;
  // Each matters only if it would trouble the verdict: see closure/alternatives.h.
  std::vector<Alternative> alternatives;
};

struct LinkRef {
  GraphId object;
  uint32_t link = 0;

  auto operator<=>(const LinkRef&) const = default;
};

// All that one value reaches, as it was at one moment. It outlives the runtime that it came from.
struct ObjectGraph {
  static constexpr GraphId kRoot{0};

  std::vector<GraphObject> objects;

  GraphObject& operator[](GraphId id) { return objects[id.index]; }
  const GraphObject& operator[](GraphId id) const { return objects[id.index]; }
  const GraphLink& operator[](LinkRef ref) const { return (*this)[ref.object].links[ref.link]; }
};

}  // namespace joblens::jvm
