#pragma once

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/name_index.h"
#include "frontend/java/names/program.h"
#include "runtime/runtime.h"

namespace joblens::java {

using jvm::Answer;
using jvm::ClassId;
using jvm::FieldId;
using jvm::Kind;
using jvm::Value;

// A static type, erased. The default is one that is not known.
struct Type {
  enum class Form : uint8_t {
    // The real static type is `base` or a subtype, as for the result of a generic method.
    Vague,
    Exact,
    Primitive,
    // A type variable, whose bound is `base`.
    Variable,
    Null,
    // A lambda or a method reference.
    Function,
  };

  Form form = Form::Vague;
  // What holds its values, for a primitive, a box or String. Otherwise Kind::Object.
  Kind kind = Kind::Object;
  uint8_t dimensions = 0;
  // A lambda's number of parameters, or -1.
  int8_t arity = -1;
  // A primitive's box, and an array's innermost element class.
  ClassId base;
  // The last type argument, which is what a collection or a map holds.
  ClassId argument;
  // The last type argument that is an interface, which is what a lambda inside it implements.
  ClassId heldInterface;

  bool is(Form other) const { return form == other; }
  bool holds(Kind other) const { return kind == other && dimensions == 0; }
};

struct ClassInfo;

// Members that the compiler or Lombok writes.
enum class Generated : uint8_t {
  No,
  Getter,
  Setter,
  With,
  Constructor,
  NewBuilder,
  ToBuilder,
  AddOne,
  Build,
  ToString,
  Equals,
  EnumValues,
  EnumValueOf,
  EnumName,
  EnumOrdinal,
};

struct Method {
  std::string name;
  ClassInfo* owner = nullptr;
  // Null for a generated one.
  const Node* node = nullptr;
  std::vector<Type> parameters;
  Type returns;
  bool isStatic = false;
  bool isPrivate = false;
  bool isVarargs = false;
  Generated generated = Generated::No;
  // The fields that a generated method reads or sets.
  std::vector<FieldId> fields;
  // The constructor or static method that a builder's build() calls, if @Builder is on one.
  const Method* maker = nullptr;
  uint32_t slots = 0;

  bool hasCode() const { return node == nullptr || static_cast<bool>((*node)[part::kBody]); }
};

struct FieldInfo {
  FieldId id;
  ClassInfo* owner = nullptr;
  // A Variable or an EnumConstant. Null for a generated field.
  const Node* node = nullptr;
  Type type;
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
  std::deque<Method> methods;
  FieldId outerField;
  ClassInfo* builder = nullptr;
  // The complete classes that inherit from it.
  std::vector<const ClassInfo*> subclasses;

  // Set by binding.
  enum class Binding : uint8_t { Pending, Running, Done } binding = Binding::Pending;
  std::vector<Capture> captures;
  uint32_t initializerSlots = 0;
  std::vector<jvm::MethodFacts> facts;

  bool isInitialized = false;
  std::unordered_map<std::string_view, ClassId> typesByName;
  mutable NameIndex memberIndex;
  mutable NameIndex methodIndex;

  const Unit& unit() const { return *top->unit; }
  std::span<const Node> members() const {
    return node != nullptr ? (*node)[part::kMembers].children : std::span<const Node>();
  }
  // Positions in members() and in `methods`.
  std::vector<uint32_t> findMembers(std::string_view name) const {
    const std::span<const Node> all = members();
    return memberIndex.find(name, all.size(), [&](size_t at) { return all[at].text; });
  }
  std::vector<uint32_t> findMethods(std::string_view name) const {
    return methodIndex.find(name, methods.size(),
                            [&](size_t at) -> std::string_view { return methods[at].name; });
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
  // What a lambda that it returns implements, as in Supplier<Runnable>.
  ClassId resultInterface;
  std::vector<jvm::MethodFacts> facts;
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
  // What constants make of && or ||, although an operand is no constant.
  std::optional<bool> settledTruth;
  Type type;
  Access access;
  Value constant;
  // The class that is named, created or called.
  ClassId owner;
  // Null where only the arguments' values can choose, or the method is a library's.
  const Method* method = nullptr;
  std::vector<Type> argumentTypes;
  // The locals that a new object or lambda captures, as the creating code reaches them.
  std::vector<std::pair<const Local*, Access>> captured;
  Closure* closure = nullptr;

  bool is(Meaning other) const { return meaning == other; }
};

// Null where the list has no annotation of this simple name.
inline const Node* findAnnotation(const Node& annotations, std::string_view name) {
  for (const Node& annotation : annotations.children) {
    if (annotation.text == name) return &annotation;
  }
  return nullptr;
}

}  // namespace joblens::java
