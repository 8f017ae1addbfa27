#pragma once

// What the Java front end knows beyond the class model: the syntax behind each class and member,
// and what each node means. Declarations owns all of it.

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/name_index.h"
#include "frontend/java/names/program.h"
#include "frontend/java/syntax/views.h"
#include "ir/operators.h"
#include "runtime/runtime.h"

namespace joblens::java {

using jvm::Answer;
using jvm::ClassId;
using jvm::FieldId;
using jvm::Kind;
using jvm::Type;
using jvm::Value;

struct ClassInfo;

// Members that the compiler or Lombok writes.
enum class Generated : uint8_t {
  No,
  Getter,
  Setter,
  With,
  Constructor,
  LazyGetter,
  // Computes a field's initialiser, which Lombok has moved out of the constructors.
  FieldValue,
  // builder() and toBuilder(), then a builder's own methods.
  NewBuilder,
  SetOne,
  AddOne,
  AddAll,
  Clear,
  Build,
  BuildLineage,
  ToString,
  Equals,
  HashCode,
  EnumValues,
  EnumValueOf,
  StaticInitializer,
  FieldInitializer,
};

// One thing that a builder collects.
struct BuilderProperty {
  Type type;
  // The built class's field. A parameter may have none.
  FieldId field;
  // The builder's own fields. Only a property with a default has the second.
  FieldId holder;
  FieldId isSet;
  bool isSingular = false;
  bool isMap = false;
};

struct MethodInfo {
  const jvm::Method* method = nullptr;
  ClassInfo* owner = nullptr;
  // Null for a generated one.
  const Node* node = nullptr;
  Generated generated = Generated::No;
  // The fields that a generated method reads or sets.
  std::vector<FieldId> fields;
  // The constructor or static method that a builder's build() calls, if @Builder is on one.
  const jvm::Method* maker = nullptr;
  std::vector<BuilderProperty> properties;
  uint32_t slots = 0;
};

struct FieldInfo {
  FieldId id;
  ClassInfo* owner = nullptr;
  // A Variable or an EnumConstant. Null for a generated field.
  const Node* node = nullptr;
  // What its initialiser gives. Only a lazy field itself has another type.
  Type valueType;
  bool isLogger = false;
  bool triedAsConstant = false;
  std::optional<Value> constant;
};

struct Local {
  std::string_view name;
  Type type;
  uint32_t slot = 0;
  // Which of the binder's contexts declares it.
  size_t level = 0;
  std::optional<Value> constant;
};

// How running code reaches a local: in its own frame, or in a val$x field `hops` objects outwards.
struct Access {
  uint32_t slot = 0;
  FieldId field;
  uint32_t hops = 0;
};

struct Capture {
  const Local* local = nullptr;
  Location firstUse;
  FieldId field;
  // Its slot in a lambda's frame.
  uint32_t slot = 0;
};

// Where a type's name is looked up.
struct TypeScope {
  ClassInfo* owner = nullptr;
  const Node* method = nullptr;
  std::span<ClassInfo* const> localClasses;
};

struct ClassInfo {
  ClassId id;
  const TopLevelClass* top = nullptr;
  // Null for a Lombok builder.
  const Node* node = nullptr;
  ClassInfo* enclosing = nullptr;
  // For a class declared in code: the method, and the local classes that it can see.
  bool isLocal = false;
  const Node* enclosingMethod = nullptr;
  std::vector<ClassInfo*> visibleLocalClasses;
  bool hasOuter = false;

  // Set by Declarations::complete.
  bool isComplete = false;
  std::deque<FieldInfo> fields;
  std::deque<MethodInfo> methods;
  FieldId outerField;
  ClassInfo* builder = nullptr;

  // Set by binding.
  enum class Binding : uint8_t { Pending, Running, Done } binding = Binding::Pending;
  std::vector<Capture> captures;
  uint32_t initializerSlots = 0;

  std::unordered_map<std::string_view, ClassId> typesByName;
  mutable NameIndex memberIndex;

  const Unit& unit() const { return *top->unit; }
  std::span<const Node> members() const {
    return node != nullptr ? ClassSyntax(*node).members : std::span<const Node>();
  }
  // Positions in members().
  std::vector<uint32_t> findMembers(std::string_view name) const {
    const std::span<const Node> all = members();
    return memberIndex.find(name, all.size(), [&](size_t at) { return all[at].text; });
  }
};

// A lambda or a method reference.
struct Closure {
  ClassId id;
  const Node* node = nullptr;
  ClassInfo* enclosing = nullptr;
  bool capturesThis = false;
  // Holds `this`, or a method reference's receiver.
  FieldId receiverField;
  std::vector<Capture> captures;
  uint32_t slots = 0;
  // The types of the values that it returns, and of its parameters where they are written out.
  std::vector<Type> results;
  std::vector<Type> writtenParameters;
  // A method reference for which javac writes no lambda of its own.
  bool namesItsMethod = false;
};

// What a node means.
struct Binding {
  enum class Meaning : uint8_t {
    None,
    Constant,
    Local,
    // A field of `this` or of an enclosing object, val$x included.
    OwnField,
    StaticField,
    // A static field that is not in the input.
    LibraryStatic,
    // A field of the value before it.
    Member,
    Class,
    Package,
    Undeclared,
    StaticCall,
    // On the value before it, or with `onSelf` on `this` or an enclosing object.
    VirtualCall,
    SuperCall,
  };

  Meaning meaning = Meaning::None;
  bool onSelf = false;
  // A local class creates another of itself, so the captured values are its own.
  bool copiesCaptures = false;
  // How far out the outer object is that an anonymous class hands to its inner superclass.
  std::optional<uint32_t> superOuterHops;
  Type type;
  Access access;
  Value constant;
  // The class that is named, created or called.
  ClassId owner;
  // Null where only the arguments' values can choose.
  const jvm::Method* method = nullptr;
  std::vector<Type> argumentTypes;
  // The locals that a new object or lambda captures, as the creating code reaches them.
  std::vector<std::pair<const Local*, Access>> captured;
  Closure* closure = nullptr;

  bool is(Meaning other) const { return meaning == other; }
};

inline bool isLogical(const Node& operand) { return operand.text == "&&" || operand.text == "||"; }

// Of an Operand or a compound Assign. `&&` and `||` give And and Or.
inline ir::BinaryOperator operatorOf(const Node& node) {
  return ir::findBinaryOperator(node.text).value_or(ir::BinaryOperator::Add);
}

// Null where the list has no annotation of this simple name.
inline const Node* findAnnotation(NodeSpan annotations, std::string_view name) {
  for (const Node& annotation : annotations) {
    if (annotation.text == name) return &annotation;
  }
  return nullptr;
}

}  // namespace joblens::java
