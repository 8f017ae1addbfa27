#pragma once

// A class and its members, as reflection would show them. They look the same whether they come from
// source or from the built-in table. Names are binary names ("java.util.Map$Entry").

#include <optional>
#include <string>
#include <vector>

#include "base/release.h"
#include "base/source.h"
#include "classes/type.h"

namespace joblens::jvm {

class ClassLoader;

// A compile-time constant. The default is null.
struct Constant {
  Kind kind = Kind::Null;
  int64_t integer = 0;
  double real = 0;
  std::string text;
};

struct Annotation {
  // One for each value: an array gives several of one name.
  struct Element {
    std::string name;
    // A literal, or an enum constant's name.
    std::string text;
    // For a class literal.
    Type type;
    // False where source gives an expression. If that names a constant of the input, `text` is the
    // field and `constantOwner` its class.
    bool isLiteral = true;
    ClassId constantOwner;
  };

  // The simple name, where the class is not known.
  std::string name;
  std::vector<Element> elements;
};

// Outer is javac's this$n. Captured is its val$x, or a lambda's arg$n. Undeclared stands for a name
// that a snippet uses without declaring it.
enum class FieldRole : uint8_t { Declared, Outer, Captured, Undeclared };

struct Field {
  std::string name;
  ClassId owner;
  // Erased: "int", "java.lang.String[]".
  std::string type;
  FieldRole role = FieldRole::Declared;
  bool isStatic = false;
  bool isTransient = false;
  bool isFinal = false;
  bool isPrivate = false;
  bool isPublic = false;
  bool isEnumConstant = false;
  // The declaration, or for a captured value its first use.
  Location location;
  // What the source calls a captured value: the variable, or "this".
  std::string sourceName;
  // Read it through Classes::genericTypeOf, which makes a library field's on first use.
  Type genericType;
  std::vector<Annotation> annotations;
  // Its type as the table or a class file writes it.
  std::string_view tableText;
};

struct Signature {
  std::vector<TypeParameter> typeParameters;
  std::vector<Type> parameters;
  // Vague for void.
  Type returns;
};

struct Parameter {
  std::string_view name;
  Location location;
};

inline constexpr std::string_view kConstructor = "<init>";
inline constexpr std::string_view kStaticInitializer = "<clinit>";
// Runs a class's own field initialisers and instance initialiser blocks. Its constructors call it.
inline constexpr std::string_view kFieldInitializer = "<fields>";
// The one method of a lambda's class.
inline constexpr std::string_view kLambdaBody = "lambda";

struct Method {
  std::string_view name;
  // Erased.
  std::vector<std::string_view> parameters;
  std::string_view returns;
  bool isStatic = false;
  bool isAbstract = false;
  bool isVarargs = false;
  bool isPrivate = false;
  bool isPublic = false;
  // The compiler wrote it to pass a call on to an override with narrower types.
  bool isBridge = false;
  // The Flink releases that have it.
  ReleaseSet releases = kEveryRelease;
  // A library method that runs the closure cleaner on the functions that it is given.
  bool cleans = false;
  ClassId owner;
  Location location;
  // Empty where they are not known.
  std::vector<Parameter> parameterNames;
  std::vector<Annotation> annotations;
  // By parameter. It may be empty where none has any.
  std::vector<std::vector<Annotation>> parameterAnnotations;
  // Read it through Classes::signatureOf, which makes a library method's on first use.
  mutable std::optional<Signature> signature;
  // For a library method: its entry in the table.
  std::string_view tableText;
  // For a method from a class file. An override has just the same.
  std::string_view descriptor;
};

enum class ClassKind : uint8_t { Class, Interface, Enum, Record, Array, Lambda };
// Unknown: in neither the input nor the class table.
enum class Origin : uint8_t { User, Library, Unknown };

// What a class itself declares. Inherited methods do not count.
struct SerializationHooks {
  bool writeObject = false;
  bool writeReplace = false;
  bool readResolve = false;

  // Call it for each method that the class declares.
  void note(const Method& method);
};

struct Class {
  // "a.Job$1", "[La.Rule;". Every lambda of Job is "Job$$Lambda".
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
  bool isPublic = false;
  // A constructor without arguments that subclasses may call, as deserialization needs.
  bool hasDefaultConstructor = true;
  // For a class without code that is said to read its this$n: where that is said.
  std::optional<Location> statedOuterRead;
  // For a lambda: whether it is written with `::`, and its number of parameters otherwise.
  bool isMethodReference = false;
  int8_t arity = -1;
  // For a lambda: the method that its SerializedLambda names, which is what Flink's type extraction
  // sees. A lambda's own is erased, and a method reference's is as declared. A constructor returns
  // its class. Empty, or with vague types, where it is not known.
  std::optional<Signature> implementation;
  // For a lambda in source: its types before erasure, as far as they are known.
  Signature functionType;
  // A lambda that has not yet been converted to an interface.
  bool lacksTarget = false;
  // It does not serialize, and no sample has shown whether something inside it fails first.
  bool hasUnseenParts = false;
  // A library class that Flink's own type extraction was seen to make a generic type of.
  bool isGenericToFlink = false;
  // A class from a JAR, outside the job's own packages.
  bool isThirdParty = false;
  // Such a class that has nothing to do with Flink, so no search for a job looks into it.
  bool isDependency = false;
  // The class whose source contains this one.
  ClassId enclosing;
  ReleaseSet releases = kEveryRelease;
  Location location;
  Location nameLocation;
  // What holds its values, for a box or String. Set by Classes::add.
  Kind valueKind = Kind::Object;

  // Set for a class of the input. Its members, and all below, are there once it has been asked for
  // them: see Classes::withMembers.
  ClassLoader* loader = nullptr;
  std::vector<const Method*> methods;
  std::vector<TypeParameter> typeParameters;
  // The direct supertypes with their type arguments.
  std::vector<Type> genericSupertypes;
  std::vector<Annotation> annotations;
};

}  // namespace joblens::jvm
