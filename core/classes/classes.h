#pragma once

// The classes of one run, and its class path. A class is loaded on first use: from the input's
// loaders in their order, and else from the built-in table. A job therefore costs about the same in
// a large project as alone.

#include <array>
#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/name_index.h"
#include "base/text.h"
#include "classes/members.h"
#include "classes/table/class_table.h"

namespace joblens::jvm {

enum class Answer : uint8_t { No, Yes, Unknown };

// A front end, as a place where classes come from. Each step is taken once, when it is needed.
class ClassLoader {
 public:
  virtual ~ClassLoader() = default;

  // Adds the class with its supertypes. No ID where it has none of this binary name.
  virtual ClassId load(std::string_view name) = 0;
  // Gives it and its supertypes their declared fields and methods.
  virtual void loadMembers(ClassId id) = 0;
  // Adds what only its code shows, such as the fields for captured values.
  virtual void link(ClassId id) = 0;
  // For a member that was added with its erased types alone.
  virtual Signature readSignature(const Method& /*method*/) { return {}; }
  virtual Type readType(const Field& /*field*/) { return {}; }
};

using Methods = std::vector<const Method*>;

class Classes {
 public:
  explicit Classes(const Release& release) : release_(release) {}

  void addLoader(ClassLoader& loader) { loaders_.push_back(&loader); }

  // References stay valid as classes and members are added.
  Class& operator[](ClassId id) { return classes_[id.index]; }
  const Class& operator[](ClassId id) const { return classes_[id.index]; }
  Field& operator[](FieldId id) { return fields_[id.index]; }
  const Field& operator[](FieldId id) const { return fields_[id.index]; }
  const Class& withMembers(ClassId id);
  const Class& linked(ClassId id);
  // With its type parameters and generic supertypes, wherever it comes from.
  const Class& withGenerics(ClassId id);
  const Type& genericTypeOf(FieldId id);

  ClassId add(Class definition);
  // Each appends it to its owner's. The method's erased types are taken from the signature.
  FieldId addField(Field field);
  Method& addMethod(Method method, Signature signature);
  Method& addMethod(Method method);
  // Copies that last as long as the classes do.
  std::string_view keep(std::string_view text) { return *texts_.emplace(text).first; }
  const std::vector<Type>* keep(std::vector<Type> types) {
    return &typeLists_.emplace_back(std::move(types));
  }

  // No ID where the class path has no such class.
  ClassId find(std::string_view name);
  // As find, but makes an Unknown class where there is none.
  ClassId require(std::string_view name, Location firstUse = {});
  // A primitive's box, or String. No ID for any other kind.
  ClassId classOf(Kind kind);
  // `element` is a binary name or a primitive, with "[]" for each further dimension.
  ClassId arrayOf(std::string_view element);

  // For a lambda, whose target type shows only once it is passed or assigned.
  void setInterfaces(ClassId id, std::vector<ClassId> interfaces);
  // The class and all its supertypes: superclasses nearest first, then interfaces. Kept after the
  // first call, so the supertypes must be set by then.
  const std::vector<ClassId>& ancestors(ClassId id);
  // Whether a known supertype, or the class itself, has this name.
  bool inherits(ClassId id, std::string_view name);
  bool inherits(ClassId id, ClassId supertype);
  // The first ancestor that is Unknown, if any.
  ClassId unknownAncestor(ClassId id);

  // For a class whose hidden fields get their order once all are known.
  void setFields(ClassId id, std::vector<FieldId> fields);
  FieldId findOwnField(ClassId id, std::string_view name);
  // Looks in superclasses and interfaces too.
  FieldId findField(ClassId id, std::string_view name);

  // The methods with this name that the class itself declares so far.
  Methods ownMethods(ClassId id, std::string_view name);
  // Those that it declares or inherits, nearest first: from the input's classes, which have code,
  // and from library classes, which have models. Constructors are not inherited.
  const Methods& userMethods(ClassId id, std::string_view name);
  const Methods& libraryMethods(ClassId id, std::string_view name);
  // The nearest of userMethods whose parameters have just these erased types, or null.
  const Method* userMethodTaking(ClassId id, std::string_view name, std::span<const Type> types);
  const Signature& signatureOf(const Method& method);
  // The abstract method of an interface, which a lambda implements. Null where none is known.
  const Method* functionalMethod(ClassId id);

  // As Class.getSimpleName: empty for an anonymous class.
  std::string_view simpleName(ClassId id) const;

 private:
  template <typename T>
  using ByName = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

  struct Memo {
    std::vector<ClassId> ancestors;
    ByName<Methods> userMethods;
    // By name, then by parameters.
    ByName<ByName<const Method*>> overloads;
    ByName<Methods> libraryMethods;
    ByName<Methods> tableMethods;
    bool hasGenerics = false;
    std::optional<const Method*> functionalMethod;
    NameIndex fieldIndex;
    NameIndex methodIndex;
  };

  ClassId load(const LibraryClass& facts);
  const Methods& tableMethods(ClassId id, std::string_view name);

  const Release& release_;
  std::vector<ClassLoader*> loaders_;
  std::deque<Class> classes_;
  std::deque<Memo> memos_;
  std::deque<Field> fields_;
  std::deque<Method> methods_;
  std::deque<std::vector<Type>> typeLists_;
  std::unordered_set<std::string> texts_;
  ByName<ClassId> byName_;
  std::array<ClassId, static_cast<size_t>(Kind::Object)> byKind_;
};

}  // namespace joblens::jvm
