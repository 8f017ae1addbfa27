#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/name_index.h"
#include "base/source.h"
#include "base/text.h"
#include "classes/ids.h"
#include "classes/primitives.h"
#include "classes/table/class_table.h"

namespace joblens::jvm {

// Unknown: in neither the input nor the class table.
enum class Origin : uint8_t { User, Library, Unknown };
enum class Answer : uint8_t { No, Yes, Unknown };
// Outer is javac's this$n. Captured is its val$x, or a lambda's arg$n.
enum class FieldRole : uint8_t { Declared, Outer, Captured };

struct Field {
  std::string name;
  ClassId owner;
  // Erased, as in the class table.
  std::string type;
  FieldRole role = FieldRole::Declared;
  bool isStatic = false;
  bool isTransient = false;
  bool isFinal = false;
  bool isPrivate = false;
  // The declaration, or for a captured value its first use.
  Location location;
  // What the source calls a captured value: the variable, or "this".
  std::string sourceName;
};

struct Class {
  // The binary name: "a.Job$1", "[La.Rule;". Every lambda of Job is "Job$$Lambda".
  std::string name;
  ClassKind kind = ClassKind::Class;
  Origin origin = Origin::User;
  ClassId superclass;
  std::vector<ClassId> interfaces;
  // Its own fields in javac's order: declared, val$x by first use, this$n.
  std::vector<FieldId> fields;
  // A serializable lambda declares writeReplace.
  SerializationHooks hooks;
  bool isAbstract = false;
  bool isAnonymous = false;
  bool hasDefaultConstructor = true;
  // Whether the class's own bytecode loads its this$n, and the first expression that does.
  bool readsOuter = false;
  Location outerRead;
  // A constructor uses the outer object, which it has as a parameter.
  bool constructorUsesOuter = false;
  // For a lambda: whether it is written with `::`, and the class of its result expression if that
  // is known, which is what Flink's type extraction sees.
  bool isMethodReference = false;
  std::string resultType;
  // A lambda that has not yet been converted to an interface.
  bool lacksTarget = false;
  // See LibraryClass.
  bool hasUnseenParts = false;
  // The class whose source contains this one.
  ClassId enclosing;
  ReleaseSet releases = kEveryRelease;
  Location location;
  // What holds its values, for a box or String. Set by Classes::add.
  Kind valueKind = Kind::Object;
};

class Classes {
 public:
  explicit Classes(const Release& release) : release_(release) {}

  // References stay valid as classes and fields are added.
  Class& operator[](ClassId id) { return classes_[id.index]; }
  const Class& operator[](ClassId id) const { return classes_[id.index]; }
  Field& operator[](FieldId id) { return fields_[id.index]; }
  const Field& operator[](FieldId id) const { return fields_[id.index]; }

  ClassId add(Class definition);
  // Appends it to its owner's fields.
  FieldId addField(Field field);
  // A class that was added, or one from the class table. No ID where there is neither.
  ClassId find(std::string_view name);
  // As find, but makes an Unknown class where there is none.
  ClassId require(std::string_view name, Location firstUse = {});
  // `element` is a binary name or a primitive, with "[]" for each further dimension.
  ClassId arrayOf(std::string_view element);

  // For a lambda, whose target type shows only once it is passed or assigned.
  void setInterfaces(ClassId id, std::vector<ClassId> interfaces);
  // The class and all its supertypes: superclasses nearest first, then interfaces. Kept after the
  // first call, so the supertypes must be set by then.
  const std::vector<ClassId>& ancestors(ClassId id);
  // Whether a known supertype, or the class itself, has this name.
  bool inherits(ClassId id, std::string_view name);
  // The first ancestor that is Unknown, if any.
  ClassId unknownAncestor(ClassId id);
  // For a class whose hidden fields get their order once all are known.
  void setFields(ClassId id, std::vector<FieldId> fields);
  FieldId findOwnField(ClassId id, std::string_view name);
  // Looks in superclasses and interfaces too.
  FieldId findField(ClassId id, std::string_view name);
  // The library methods with this name that the class declares or inherits, nearest first.
  const std::vector<LibraryMethod>& libraryMethods(ClassId id, std::string_view name);
  // As Class.getSimpleName: empty for an anonymous class.
  std::string_view simpleName(ClassId id) const;

 private:
  template <typename T>
  using ByName = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;
  struct Memo {
    std::vector<ClassId> ancestors;
    ByName<std::vector<LibraryMethod>> methods;
    NameIndex fields;
  };

  ClassId load(const LibraryClass& facts);

  const Release& release_;
  std::deque<Class> classes_;
  std::deque<Memo> memos_;
  std::deque<Field> fields_;
  ByName<ClassId> byName_;
};

}  // namespace joblens::jvm
